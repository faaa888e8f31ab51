//! The clean folder in which one run of a source takes place, and the files that it reads and writes there.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::Path;
use std::sync::LazyLock;

use reroot::search::Files;
use tempfile::TempDir;

use super::build::Opened;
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
    opened: &'a [Opened],
}

impl<'a> Folder<'a> {
    /// Puts the input in each file that the program opens to read.
    pub fn new(parent: &Path, opened: &'a [Opened], input: &str) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("run-").tempdir_in(parent)?;
        for Opened { name, is_read } in opened {
            let path = folder.path().join(name);
            // A file that this system cannot make is one that the program cannot open.
            let _ = path.parent().map(fs::create_dir_all);
            if *is_read && let Ok(file) = File::create(path) {
                fill(&file, input)?;
            }
        }
        Ok(Self { folder, opened })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn is_flooded(&self) -> bool {
        self.files().any(|(_, file)| file.len() > LARGEST_FILE)
    }

    /// What the run did with files, and their names.
    pub fn used(&self, most_bytes: usize) -> (Vec<String>, Files) {
        let (mut names, mut files) = (Vec::new(), Files::default());
        for (name, file) in self.files() {
            if was_written(&file) {
                let bytes =
                    File::open(self.path().join(&name)).and_then(|file| read_at_most(&file, most_bytes));
                files.written.extend(bytes);
            } else if was_accessed(&file) || !*READS_SHOW {
                files.were_read = true;
            } else {
                continue;
            }
            names.push(name);
        }
        names.sort();
        (names, files)
    }

    /// Those in the folder itself, and those below it that the program was seen to open.
    fn files(&self) -> impl Iterator<Item = (String, Metadata)> {
        let entries = fs::read_dir(self.path()).into_iter().flatten().flatten();
        let below = self
            .opened
            .iter()
            .map(|file| file.name.clone())
            .filter(|name| name.contains(std::path::is_separator));
        entries.filter_map(|entry| entry.file_name().into_string().ok()).chain(below).filter_map(|name| {
            let file = fs::metadata(self.path().join(&name)).ok().filter(Metadata::is_file)?;
            Some((name, file))
        })
    }
}
