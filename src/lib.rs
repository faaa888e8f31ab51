//! Solves, checks and explains two contest problems. Nothing here does I/O or recurses over the input.
//!
//! ```
//! let best = reroot::min_inorder_with_root("4\n3 2 3 4\n1 1\n1 1\n1 1\n")?;
//! assert_eq!((best.root, best.inorder), (4, vec![2, 1, 3, 4]));
//!
//! let cases = reroot::vote_winners("2\n3 3 2 1\n3 2 3 1\n0\n")?;
//! assert_eq!(cases[0].winners, [2, 3]);
//! # Ok::<(), reroot::Error>(())
//! ```

#![forbid(unsafe_code)]
#![warn(clippy::disallowed_methods, clippy::disallowed_types)]

mod english;
pub mod exercise;
pub mod finding;
mod input;
pub mod limits;
#[cfg(feature = "search")]
pub mod meter;
pub mod output;
mod parallel;
mod parse;
mod random;
pub mod search;
pub mod sheet;
pub mod tree;
pub mod vote;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use finding::{BadRecipe, Cause, Error, Hint, Note, Report, Verdict};
pub use input::Place;
pub use parse::{min_inorder_with_root, vote_winners};
