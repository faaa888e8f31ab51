//! The clean folder in which one run of a source takes place, and the files that it reads and writes there.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::Path;
use std::sync::LazyLock;

use tempfile::TempDir;

use super::streams::{InputFile, fill, read_at_most, was_accessed, was_written};

/// A log may be far longer than an answer, but must not fill the disk.
const LARGEST_FILE: u64 = 256 << 20;

/// Many disks are set not to record reads.
static READS_SHOW: LazyLock<bool> = LazyLock::new(|| {
    let try_it = || {
        let file = InputFile::new("0")?.share()?;
        read_at_most(&file, 1)?;
        file.metadata()
    };
    try_it().is_ok_and(|file| was_accessed(&file))
});

pub struct Folder<'a> {
    folder: TempDir,
    names: &'a [String],
}

impl<'a> Folder<'a> {
    /// Puts the input under each of the names that may be meant for it.
    pub fn new(parent: &Path, names: &'a [String], input: &str) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("run-").tempdir_in(parent)?;
        for name in names {
            let path = folder.path().join(name);
            // A guess that this system cannot make is one that the program cannot open.
            let _ = path.parent().map(fs::create_dir_all);
            if role(name) == Role::Unknown
                && let Ok(file) = File::create(path)
            {
                fill(&file, input)?;
            }
        }
        Ok(Self { folder, names })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn is_flooded(&self) -> bool {
        self.files().any(|(_, file)| file.len() > LARGEST_FILE)
    }

    pub fn files_read(&self) -> Vec<String> {
        let fed = self.files().filter(|(_, file)| !was_written(file));
        fed.filter(|(_, file)| was_accessed(file) || !*READS_SHOW).map(|(name, _)| name).collect()
    }

    /// The file that holds the answer, and its bytes, unless the answer is what the program printed.
    pub fn answer(&self, has_read_stdin: bool, printed: &[u8], most: usize) -> Option<(String, Vec<u8>)> {
        let is_silent = printed.trim_ascii().is_empty();
        self.files()
            .filter(|(name, file)| {
                let may_be_it = match role(name) {
                    Role::Output => is_silent || !has_read_stdin,
                    Role::Unknown => is_silent,
                    Role::Log => false,
                };
                may_be_it && was_written(file) && file.len() > 0
            })
            .filter_map(|(name, _)| {
                let bytes = read_at_most(&File::open(self.path().join(&name)).ok()?, most).ok()?;
                Some((name, bytes))
            })
            .max_by_key(|(name, bytes)| {
                let is_numbers = bytes.iter().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace());
                (role(name) == Role::Output, is_numbers, name.clone())
            })
    }

    /// Those in the folder itself, and those below it that the source names.
    fn files(&self) -> impl Iterator<Item = (String, Metadata)> {
        let entries = fs::read_dir(self.path()).into_iter().flatten().flatten();
        let below = self.names.iter().filter(|name| name.contains(std::path::is_separator)).cloned();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).chain(below).filter_map(|name| {
            let file = fs::metadata(self.path().join(&name)).ok().filter(Metadata::is_file)?;
            Some((name, file))
        })
    }
}

/// What a file's name says that it is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Role {
    Output,
    Log,
    Unknown,
}

fn role(name: &str) -> Role {
    let name = name.to_ascii_lowercase();
    let has =
        |words: &[&str]| name.split(|c: char| !c.is_ascii_alphabetic()).any(|word| words.contains(&word));
    if has(&["in", "inp", "input"]) && !name.ends_with(".out") && !name.ends_with(".log") {
        Role::Unknown
    } else if has(&["log", "debug", "dbg", "err", "error", "stderr", "trace"]) {
        Role::Log
    } else if has(&["out", "output", "ans", "answer", "result"]) {
        Role::Output
    } else {
        Role::Unknown
    }
}

#[test]
fn a_role_is_told_by_whole_words() {
    let roles = ["logo.out", "debug.out", "route.txt", "answer.in", "output1.txt"].map(role);
    assert_eq!(roles, [Role::Output, Role::Log, Role::Unknown, Role::Unknown, Role::Output]);
}
