//! The one reader of inputs and answers: text in, numbers and their places out.

mod chars;
mod lines;
mod numbers;
mod place;
mod plain;
mod reader;
mod title;

pub use lines::Lines;
pub use place::Place;
pub use reader::{Reader, Record};
