//! Writes the page with an input inside. The format is in `docs/links.md`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::args::Problem;
use crate::eprint_line;

const PAGE: &str = include_str!("../../../pkg/index.html");
const SLOT: &str = r#"<meta name="reroot-saved" content=""#;
const PREFIX: &str = "reroot-view-";
const SUFFIX: &str = ".html";
/// A browser may still be opening these, or be asked to reload them.
const OLD_PAGES_KEPT: usize = 2;

pub fn view(problem: Problem, input: &str, answer: Option<&str>, out: Option<PathBuf>) -> Result<()> {
    let answer = answer.map_or(String::new(), |answer| format!("&amp;a={}", pack(answer)));
    let filled = format!("{SLOT}v=1&amp;p={}{answer}&amp;d={}", problem.name(), pack(input));
    let page = PAGE.replacen(SLOT, &filled, 1);
    if let Some(path) = out {
        return fs::write(&path, page).with_context(|| format!("cannot write {}", path.display()));
    }

    let path = page_folder()
        .and_then(|folder| {
            remove_old_pages(&folder);
            keep_in(&folder, &page)
        })
        .or_else(|_| keep_in(&env::temp_dir(), &page))
        .context("cannot write the page; choose a place with --out")?;
    match open::that_detached(&path) {
        Ok(()) => eprint_line(format_args!("Opening {}", path.display())),
        Err(error) => eprint_line(format_args!(
            "No browser could be started ({error}). Open {} yourself.",
            path.display()
        )),
    }
    Ok(())
}

/// Ubuntu's browsers are snaps, which see neither /tmp nor a hidden folder of the home. On Windows and macOS
/// each user has a temporary folder of their own.
fn page_folder() -> io::Result<PathBuf> {
    let parent =
        if cfg!(any(windows, target_os = "macos")) { Some(env::temp_dir()) } else { env::home_dir() };
    let folder = parent.ok_or(io::ErrorKind::NotFound)?.join("reroot-pages");
    if !folder.is_dir() {
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut fs::DirBuilder::new(), 0o700).create(&folder)?;
        #[cfg(not(unix))]
        fs::create_dir(&folder)?;
    }
    Ok(folder)
}

/// Only its owner can read the file.
fn keep_in(folder: &Path, page: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX).tempfile_in(folder)?;
    file.write_all(page.as_bytes())?;
    Ok(file.keep()?.1)
}

fn remove_old_pages(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut pages: Vec<_> = entries
        .filter(|entry| {
            entry.file_name().to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX))
        })
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    pages.sort();
    for (_, path) in pages.iter().rev().skip(OLD_PAGES_KEPT) {
        let _ = fs::remove_file(path);
    }
}

/// Base64url leaves nothing that HTML could take for markup.
fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 3))
}
