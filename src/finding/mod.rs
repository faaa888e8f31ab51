//! All that the core has to say, as data. Its English is in `english`, and the page translates it.
//!
//! A variant stands for one whole sentence, or a fixed group of them, and leaves no choice of wording.
//! Its name is unique across these enums.
//! Ranks, cases, lines and positions count from 1.

mod format_issue;
mod note;
mod refusal;
mod report;
mod request;
mod search;
mod sheet;
mod tree;
mod vote;

pub use format_issue::FormatIssue;
pub use note::Note;
pub use refusal::{Cause, Error, Hint};
pub use report::{AnswerFinding, Explanation, Report, Verdict};
pub use request::{BadEdit, BadRecipe, BadWhatIf};
pub use search::{SearchFinding, Symptom};
pub use sheet::{SheetError, Spoilt};
pub use tree::TreeFinding;
pub use vote::{IdList, VoteFinding};
