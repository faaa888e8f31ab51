//! Reads a file or standard input as text, and shows where it is refused.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use reroot::limits::MAX_INPUT_BYTES;
use reroot::{Cause, Error, Slip};
use unicode_width::UnicodeWidthStr;

pub struct Source {
    name: String,
    bytes: Vec<u8>,
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let name = if is_stdin(path) { "standard input".into() } else { path.display().to_string() };
        match read_within_limit(path).with_context(|| format!("cannot read {name}"))? {
            Some(bytes) => Ok(Self { name, bytes }),
            None => bail!("{name}: {}", Error::at("", 0, Cause::TooLong)),
        }
    }

    /// UTF-8, or UTF-16 after a byte-order mark.
    pub fn text(&self) -> Cow<'_, str> {
        encoding_rs::UTF_8.decode(&self.bytes).0
    }

    /// The refusal, with its line quoted and a caret under the column.
    pub fn refusal(&self, error: Error) -> anyhow::Error {
        let Error { line, before, after, .. } = &error;
        let gutter = " ".repeat(line.to_string().len());
        let indent = " ".repeat(before.width());
        let advice = match error.slip {
            Some(Slip::TreeInput) => "\nRun the command again with `tree` in place of `vote`.",
            Some(Slip::VoteInput) => "\nRun the command again with `vote` in place of `tree`.",
            _ => "",
        };
        anyhow!("{}: {error}\n {line} | {before}{after}\n {gutter} | {indent}^{advice}", self.name)
    }
}

fn read_within_limit(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let limit = MAX_INPUT_BYTES as u64;
    let mut bytes = Vec::new();
    if is_stdin(path) {
        // Room for a judge's largest input, so that growing never copies it. Unused pages cost nothing.
        bytes.reserve(20 << 20);
        io::stdin().take(limit + 1).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        if size > limit {
            return Ok(None);
        }
        bytes.reserve(size as usize);
        file.take(limit + 1).read_to_end(&mut bytes)?;
    }
    Ok((bytes.len() <= MAX_INPUT_BYTES).then_some(bytes))
}
