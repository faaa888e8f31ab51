//! The words for what a judge would reject in the way an answer is written.

use std::fmt::{Display, Formatter, Result};

use crate::finding::FormatIssue;

impl Display for FormatIssue {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::StrayText { line, column, text } => {
                write!(
                    f,
                    "Line {line}, column {column}: a judge expects only numbers and spaces, not “{text}”."
                )
            }
            Self::StraySpace { line, column } => write!(
                f,
                "Line {line}, column {column}: a judge expects one plain space between numbers, and none before the first."
            ),
            Self::UnseenCharacter { line, column, code } => {
                write!(f, "Line {line}, column {column}: a judge rejects the invisible character {code}.")
            }
            Self::OddSpelling { line, column, text, number } => {
                write!(f, "Line {line}, column {column}: a judge expects “{text}” to be written as {number}.")
            }
            Self::BlankLine { line } => {
                write!(f, "Line {line} is blank, which a judge allows only at the end.")
            }
            Self::IdsOnSeveralLines { line } => {
                write!(f, "Line {line} has more ids, but a judge expects them all on one line.")
            }
            Self::CasesOnOneLine { line, column } => {
                write!(f, "Line {line}, column {column}: a judge expects the next case on a new line.")
            }
        }
    }
}
