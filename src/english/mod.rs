//! The English of every finding, as its `Display`: one whole text for each variant. Nothing here decides
//! what is said. It is written for people who read English as a second language.

// Patterns name every field, so a sentence that leaves one out does not compile.
#![deny(unused_variables)]

mod format_issue;
mod note;
mod refusal;
mod report;
mod request;
mod search;
mod sheet;
mod tree;
mod vote;

use std::fmt::{Display, Formatter, Result};

/// `1 node`, `2 nodes`.
struct Counted(u32, &'static str);

impl Display for Counted {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let Self(count, noun) = *self;
        write!(f, "{count} {noun}{}", if count == 1 { "" } else { "s" })
    }
}
