//! What a check says of an answer.

use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Correct,
    /// Not a list of ids of the right form.
    Malformed,
    /// Tree: no root and sides give this order.
    NoSuchHanging,
    /// Tree: a real inorder, but a smaller one exists.
    NotMinimal,
    /// Vote: some case has other winners.
    Wrong,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Correct => "correct",
            Self::Malformed => "malformed",
            Self::NoSuchHanging => "no such hanging",
            Self::NotMinimal => "not minimal",
            Self::Wrong => "wrong",
        })
    }
}

/// A verdict and the sentences that explain it, the most important first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Report {
    pub verdict: Verdict,
    pub explanation: Vec<String>,
    pub notes: Vec<crate::Note>,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.verdict, self.explanation.join("\n"))
    }
}
