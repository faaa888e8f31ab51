//! All that the core has to say, as data. The words for it live at the edges.
//!
//! A variant stands for one whole sentence, or a fixed group of them, and leaves no choice of wording.
//! Its name is unique across these enums, and its fields come in the order that the English names them.
//! Ranks, cases, lines and positions count from 1.

mod blemish;
mod note;
mod refusal;
mod report;
mod request;
mod sheet;
mod tree;
mod vote;

pub use blemish::Blemish;
pub use note::Note;
pub use refusal::{Cause, Error, Slip};
pub use report::{AnswerFinding, Explanation, Report, Verdict};
pub use request::{BadEdit, BadRecipe, BadWhatIf};
pub use sheet::{SheetError, Spoilt};
pub use tree::TreeFinding;
pub use vote::{IdList, VoteFinding};
