//! Reads a file or standard input as text, and shows where it is refused.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use encoding_rs::{CoderResult, UTF_8};
use memmap2::MmapOptions;
use reroot::limits::MAX_INPUT_BYTES;
use reroot::sheet::is_workbook;
use reroot::{Cause, Error, Hint};
use same_file::Handle;
use unicode_width::UnicodeWidthStr;

pub struct Source {
    path: PathBuf,
    pub text: String,
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn name_of(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { path.display().to_string() }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let bytes = read_within_limit(path).with_context(|| format!("cannot read {}", name_of(path)))?;
    bytes.ok_or_else(|| too_long(path))
}

/// A large file of UTF-8, with no copy: getting memory for one would take a sixth of a sheet's count.
pub fn map_large_text(path: &Path) -> Option<&'static str> {
    let size = path.metadata().ok().filter(|file| file.is_file() && !is_stdin(path))?.len();
    let file = File::open(path).ok().filter(|_| (1 << 20..=MAX_INPUT_BYTES as u64).contains(&size))?;
    // SAFETY: it is only read. As for any program that maps a file, nothing else may write to it meanwhile.
    let bytes = Box::leak(Box::new(unsafe { MmapOptions::new().populate().map(&file) }.ok()?));
    let text = simdutf8::basic::from_utf8(bytes).ok().filter(|_| !is_workbook(bytes))?;
    Some(text.trim_start_matches('\u{FEFF}'))
}

fn too_long(path: &Path) -> anyhow::Error {
    anyhow!("{}: {}", name_of(path), Error::at("", 0, Cause::TOO_LONG))
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        Self::decode(path, read_bytes(path)?)
    }

    pub fn decode(path: &Path, bytes: Vec<u8>) -> Result<Self> {
        let text = decode_within_limit(bytes).ok_or_else(|| too_long(path))?;
        Ok(Self { path: path.into(), text })
    }

    /// Whether this was read from `file`, under any of its names.
    pub fn came_from(&self, file: &Path) -> bool {
        // Opening a named pipe to compare it would wait for ever.
        if !file.is_file() {
            return false;
        }
        if self.path.is_file() && !is_stdin(&self.path) {
            return same_file::is_same_file(&self.path, file).unwrap_or(false);
        }
        let is_redirected = is_stdin(&self.path)
            && matches!((Handle::stdin(), Handle::from_path(file)), (Ok(stdin), Ok(file)) if stdin == file);
        // A pipe hides where its text came from, and may change the line ends.
        let has_same_text = |other: Self| other.text.split_whitespace().eq(self.text.split_whitespace());
        is_redirected
            || !self.text.is_empty() && Self::read(&Path::new(".").join(file)).is_ok_and(has_same_text)
    }

    /// The refusal, with its line quoted and a caret under the column.
    pub fn refusal(&self, error: Error) -> anyhow::Error {
        let Error { line, before, after, .. } = &error;
        let gutter = " ".repeat(line.to_string().len());
        let indent = " ".repeat(before.width());
        let advice = match error.hint {
            Some(Hint::TreeInput) => "\nRun the command again with `tree` in place of `vote`.",
            Some(Hint::VoteInput) => "\nRun the command again with `vote` in place of `tree`.",
            _ => "",
        };
        anyhow!("{}: {error}\n {line} | {before}{after}\n {gutter} | {indent}^{advice}", name_of(&self.path))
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

/// UTF-8, or UTF-16 after a byte-order mark. Decoding can triple the length, so it stops at the limit.
fn decode_within_limit(bytes: Vec<u8>) -> Option<String> {
    let bytes = match String::from_utf8(bytes) {
        Ok(text) if !text.starts_with('\u{FEFF}') => return Some(text),
        Ok(text) => text.into_bytes(),
        Err(error) => error.into_bytes(),
    };
    // The decoder wants room for one more character than it writes.
    let mut decoder = UTF_8.new_decoder();
    let mut text =
        String::with_capacity(decoder.max_utf8_buffer_length(bytes.len())?.min(MAX_INPUT_BYTES + 4));
    let (result, ..) = decoder.decode_to_string(&bytes, &mut text, true);
    text.shrink_to_fit();
    (result == CoderResult::InputEmpty).then_some(text)
}
