//! A valid input of either problem, so that the commands need not tell them apart.

use std::io::{self, Write};

use reroot::output::{push_line, push_numbers};
use reroot::tree::{self, Tree};
use reroot::vote::{self, Votes};
use reroot::{Error, Note, Report};

use crate::args::Problem;

pub enum Input {
    Tree(Tree),
    Votes(Votes),
}

impl Input {
    pub fn parse(problem: Problem, text: &str) -> Result<Self, Error> {
        match problem {
            Problem::Tree => Tree::parse(text).map(Self::Tree),
            Problem::Vote => Votes::parse(text).map(Self::Votes),
        }
    }

    pub fn notes(&self) -> &[Note] {
        match self {
            Self::Tree(tree) => &tree.notes,
            Self::Votes(votes) => &votes.notes,
        }
    }

    pub fn check(&self, answer: &str) -> Report {
        match self {
            Self::Tree(tree) => tree::check(&tree::solve(tree), answer).report,
            Self::Votes(votes) => vote::check(votes, answer).report,
        }
    }

    pub fn write_answer(&self, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Tree(tree) => write_long_line(out, &tree::solve(tree).inorder),
            Self::Votes(votes) => out.write_all(votes.answer().as_bytes()),
        }
    }
}

/// Goes through one small buffer, which stays in the cache.
fn write_long_line(out: &mut impl Write, numbers: &[u32]) -> io::Result<()> {
    let mut buffer = Vec::new();
    let mut chunks = numbers.chunks(1 << 14).peekable();
    while let Some(chunk) = chunks.next() {
        let push = if chunks.peek().is_some() { push_numbers } else { push_line };
        push(&mut buffer, chunk);
        out.write_all(&buffer)?;
        buffer.clear();
    }
    Ok(())
}
