//! Findings as the page gets them: the data to translate from, and the English.

use std::str::Utf8Error;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::finding::{
    AnswerFinding, BadEdit, BadRecipe, BadWhatIf, Blemish, Cause, Error, Explanation, Note, Report,
    SheetError, Slip, Spoilt, TreeFinding, Verdict, VoteFinding,
};
use crate::wasm::convert::to_js;

/// @internal Anything that the core says. No two members share a `kind`.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
enum Finding {
    Cause(Cause),
    Slip(Slip),
    Note(Note),
    Recipe(BadRecipe),
    WhatIf(BadWhatIf),
    Edit(BadEdit),
    Answer(AnswerFinding),
    Blemish(Blemish),
    Tree(TreeFinding),
    Vote(VoteFinding),
    Sheet(SheetError),
    Spoilt(Spoilt),
}

/// @internal
#[derive(Serialize, Tsify)]
pub struct Told {
    finding: Finding,
    /// Whole sentences, except that a refusal's cause has no capital, since it follows its place.
    english: String,
}

impl From<Finding> for Told {
    fn from(finding: Finding) -> Self {
        let english = match &finding {
            Finding::Cause(cause) => format!("{cause}."),
            Finding::Slip(slip) => slip.to_string(),
            Finding::Note(note) => note.to_string(),
            Finding::Recipe(recipe) => recipe.sentence(),
            Finding::WhatIf(what_if) => what_if.to_string(),
            Finding::Edit(edit) => edit.to_string(),
            Finding::Answer(finding) => finding.to_string(),
            Finding::Blemish(blemish) => blemish.to_string(),
            Finding::Tree(finding) => finding.to_string(),
            Finding::Vote(finding) => finding.to_string(),
            Finding::Sheet(error) => error.to_string(),
            Finding::Spoilt(why) => why.to_string(),
        };
        Self { finding, english }
    }
}

impl From<SheetError> for Told {
    fn from(error: SheetError) -> Self {
        Finding::Sheet(error).into()
    }
}

impl From<Spoilt> for Told {
    fn from(why: Spoilt) -> Self {
        Finding::Spoilt(why).into()
    }
}

pub fn told_notes(notes: &[Note]) -> Vec<Told> {
    let findings = notes.iter().cloned().map(|note| match note {
        Note::Blemish(blemish) => Finding::Blemish(blemish),
        note => Finding::Note(note),
    });
    findings.map(Told::from).collect()
}

/// @internal A position in a text, with the stretch of its line on either side.
#[derive(Serialize, Tsify)]
pub struct Place {
    /// Counted from 1.
    line: usize,
    /// Counted from 1, in characters.
    column: usize,
    before: String,
    after: String,
}

impl From<crate::Place> for Place {
    fn from(crate::Place { line, column, before, after }: crate::Place) -> Self {
        Self { line, column, before, after }
    }
}

/// @internal The plain object thrown for bad input, or a bad recipe, what-if or edit.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct PageRefusal {
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Place>,
    /// The cause, and then any slip that would explain it.
    reasons: Vec<Told>,
    /// The input is a valid one for the other problem.
    fits_other_problem: bool,
}

impl From<Error> for PageRefusal {
    fn from(error: Error) -> Self {
        let fits_other_problem = error.fits_other_problem();
        let Error { line, column, before, after, cause, slip } = error;
        let mut reasons = vec![Finding::Cause(cause).into()];
        reasons.extend(slip.map(|slip| Told::from(Finding::Slip(slip))));
        Self { place: Some(Place { line, column, before, after }), reasons, fits_other_problem }
    }
}

/// @internal
#[derive(Serialize, Tsify)]
pub struct PageReport {
    verdict: Verdict,
    /// The most important first. Empty just when the answer is `unreadable`.
    explanation: Vec<Told>,
    notes: Vec<Told>,
    /// Why the answer's text cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    unreadable: Option<PageRefusal>,
}

impl From<Report> for PageReport {
    fn from(Report { verdict, explanation, notes, unreadable }: Report) -> Self {
        let findings = explanation.into_iter().map(|step| match step {
            Explanation::Answer(finding) => Finding::Answer(finding),
            Explanation::Blemish(blemish) => Finding::Blemish(blemish),
            Explanation::Tree(finding) => Finding::Tree(finding),
            Explanation::Vote(finding) => Finding::Vote(finding),
        });
        Self {
            verdict,
            explanation: findings.map(Told::from).collect(),
            notes: told_notes(&notes),
            unreadable: unreadable.map(PageRefusal::from),
        }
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
        Self(to_js(&PageRefusal::from(error)))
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
