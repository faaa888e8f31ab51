//! The one reader of inputs and answers: text in, numbers and their places out.

mod answer;
mod chars;
mod format;
mod numbers;
mod place;
mod plain;
mod reader;
mod title;

pub use answer::{Answer, Expected, Opened, Output, judge_accepts};
pub use chars::{digit_runs, digit_value, is_blank, is_foreign, is_invisible, is_line_end, is_list_mark};
pub use format::{is_other_file, is_workbook, is_workbook_as_text, other_format};
pub use place::Place;
pub use reader::{Reader, Record, loose_rows, make_room};
#[cfg(target_arch = "wasm32")]
pub use title::title_of;
