//! The one reader of inputs and answers: text in, numbers and their places out.

mod answer;
mod chars;
#[cfg(any(test, target_arch = "wasm32"))]
mod lines;
mod numbers;
mod place;
mod plain;
mod reader;
mod title;
mod title_line;

pub use answer::Answer;
#[cfg(target_arch = "wasm32")]
pub use lines::Lines;
pub use place::Place;
pub use reader::{Reader, Record, loose_rows, make_room};
