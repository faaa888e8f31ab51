//! What a check says of an answer.

use super::{Error, FormatIssue, Note, TreeFinding, VoteFinding};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
pub enum Verdict {
    Correct,
    /// The right numbers, written in a way that a judge rejects.
    Presentation,
    /// Not a list of ids of the right form.
    Malformed,
    /// Tree: no root and sides give this order.
    NoSuchHanging,
    /// Tree: a real inorder, but a smaller one exists.
    NotMinimal,
    /// Vote: some case has other winners.
    Wrong,
}

/// A verdict and what explains it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", tsify(rename = "CheckReport"))]
pub struct Report {
    pub verdict: Verdict,
    /// The most important first. Empty just when the answer is `unreadable`.
    #[cfg_attr(
        target_arch = "wasm32",
        serde(serialize_with = "crate::wasm::as_messages"),
        tsify(type = "Message[]")
    )]
    pub explanation: Vec<Explanation>,
    #[cfg_attr(
        target_arch = "wasm32",
        serde(serialize_with = "crate::wasm::as_messages"),
        tsify(type = "Message[]")
    )]
    pub notes: Vec<Note>,
    /// Why the answer's text cannot be read.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "PageRefusal | undefined"))]
    pub unreadable: Option<Error>,
}

impl Report {
    pub(crate) fn new(verdict: Verdict, explanation: Vec<Explanation>, notes: Vec<Note>) -> Self {
        Self { verdict, explanation, notes, unreadable: None }
    }

    pub(crate) fn correct(praise: Explanation) -> Self {
        Self::new(Verdict::Correct, vec![praise], Vec::new())
    }

    pub(crate) fn unreadable(error: Error) -> Self {
        Self {
            verdict: Verdict::Malformed,
            explanation: Vec::new(),
            notes: Vec::new(),
            unreadable: Some(error),
        }
    }
}

/// One step of an explanation.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Explanation {
    Answer(AnswerFinding),
    FormatIssue(FormatIssue),
    Tree(TreeFinding),
    Vote(VoteFinding),
}

/// What a check of either problem finds in an answer's text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    target_arch = "wasm32",
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum AnswerFinding {
    NoNumbers,
    RightNumbers,
    TwoAnswers { line: u32, other_line: u32 },
    DigitsPassedOver { line: u32 },
}
