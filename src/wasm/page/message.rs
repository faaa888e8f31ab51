//! Findings as the page gets them: the data to translate from, and the English.

use std::str::Utf8Error;

use serde::{Serialize, Serializer};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Place;
use crate::finding::{
    AnswerFinding, BadEdit, BadRecipe, BadWhatIf, Cause, Error, Explanation, FormatIssue, Hint, Note,
    SheetError, Spoilt, TreeFinding, VoteFinding,
};
use crate::wasm::convert::to_js;

/// @internal Anything that the core says. No two members share a `kind`.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
enum Finding {
    Cause(Cause),
    Hint(Hint),
    Note(Note),
    Recipe(BadRecipe),
    WhatIf(BadWhatIf),
    Edit(BadEdit),
    Answer(AnswerFinding),
    FormatIssue(FormatIssue),
    Tree(TreeFinding),
    Vote(VoteFinding),
    Sheet(SheetError),
    Spoilt(Spoilt),
}

/// @internal
#[derive(Serialize, Tsify)]
pub struct Message {
    finding: Finding,
    /// Whole sentences, except that a refusal's cause has no capital, since it follows its place.
    english: String,
}

impl From<Finding> for Message {
    fn from(finding: Finding) -> Self {
        let english = match &finding {
            Finding::Cause(cause) => format!("{cause}."),
            Finding::Hint(hint) => hint.to_string(),
            Finding::Note(note) => note.to_string(),
            Finding::Recipe(recipe) => recipe.sentence(),
            Finding::WhatIf(what_if) => what_if.to_string(),
            Finding::Edit(edit) => edit.to_string(),
            Finding::Answer(finding) => finding.to_string(),
            Finding::FormatIssue(issue) => issue.to_string(),
            Finding::Tree(finding) => finding.to_string(),
            Finding::Vote(finding) => finding.to_string(),
            Finding::Sheet(error) => error.to_string(),
            Finding::Spoilt(why) => why.to_string(),
        };
        Self { finding, english }
    }
}

impl From<SheetError> for Message {
    fn from(error: SheetError) -> Self {
        Finding::Sheet(error).into()
    }
}

impl From<Spoilt> for Message {
    fn from(why: Spoilt) -> Self {
        Finding::Spoilt(why).into()
    }
}

impl From<Note> for Message {
    fn from(note: Note) -> Self {
        Self::from(match note {
            Note::FormatIssue(issue) => Finding::FormatIssue(issue),
            note => Finding::Note(note),
        })
    }
}

impl From<Explanation> for Message {
    fn from(step: Explanation) -> Self {
        Self::from(match step {
            Explanation::Answer(finding) => Finding::Answer(finding),
            Explanation::FormatIssue(issue) => Finding::FormatIssue(issue),
            Explanation::Tree(finding) => Finding::Tree(finding),
            Explanation::Vote(finding) => Finding::Vote(finding),
        })
    }
}

pub fn messages(findings: &[impl Clone + Into<Message>]) -> Vec<Message> {
    findings.iter().cloned().map(Into::into).collect()
}

pub fn as_messages<S: Serializer>(findings: &[impl Clone + Into<Message>], to: S) -> Result<S::Ok, S::Error> {
    messages(findings).serialize(to)
}

/// @internal The plain object thrown for bad input, or a bad recipe, what-if or edit.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct PageRefusal {
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Place>,
    /// The cause, and then any hint at what lies behind it.
    reasons: Vec<Message>,
    /// The input is a valid one for the other problem.
    fits_other_problem: bool,
}

impl From<Error> for PageRefusal {
    fn from(error: Error) -> Self {
        let fits_other_problem = error.fits_other_problem();
        let Error { line, column, before, after, cause, hint } = error;
        let mut reasons = vec![Finding::Cause(cause).into()];
        reasons.extend(hint.map(|hint| Message::from(Finding::Hint(hint))));
        Self { place: Some(Place { line, column, before, after }), reasons, fits_other_problem }
    }
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        PageRefusal::from(self.clone()).serialize(to)
    }
}

/// What the page's functions throw: a [`PageRefusal`], or an `Error` when the page is at fault.
pub struct PageThrown(JsValue);

impl PageThrown {
    fn without_place(finding: Finding) -> Self {
        Self(to_js(&PageRefusal { place: None, reasons: vec![finding.into()], fits_other_problem: false }))
    }
}

impl From<Error> for PageThrown {
    fn from(error: Error) -> Self {
        Self(to_js(&error))
    }
}

impl From<BadRecipe> for PageThrown {
    fn from(recipe: BadRecipe) -> Self {
        Self::without_place(Finding::Recipe(recipe))
    }
}

impl From<BadWhatIf> for PageThrown {
    fn from(what_if: BadWhatIf) -> Self {
        Self::without_place(Finding::WhatIf(what_if))
    }
}

impl From<BadEdit> for PageThrown {
    fn from(edit: BadEdit) -> Self {
        Self::without_place(Finding::Edit(edit))
    }
}

impl From<SheetError> for PageThrown {
    fn from(error: SheetError) -> Self {
        Self::without_place(Finding::Sheet(error))
    }
}

impl From<Utf8Error> for PageThrown {
    fn from(_: Utf8Error) -> Self {
        Self(js_sys::TypeError::new("expected UTF-8").into())
    }
}

impl From<PageThrown> for JsValue {
    fn from(thrown: PageThrown) -> Self {
        thrown.0
    }
}
