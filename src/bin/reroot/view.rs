//! Writes the page with an input inside. The format is in `docs/links.md`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::args::Problem;
use crate::remark;

const PAGE: &str = include_str!("../../../pkg/index.html");
const SLOT: &str = r#"<meta name="reroot-saved" content=""#;

pub fn view(problem: Problem, input: &str, answer: Option<&str>, out: Option<PathBuf>) -> Result<()> {
    let answer = answer.map_or(String::new(), |answer| format!("&amp;a={}", pack(answer)));
    let filled = format!("{SLOT}v=1&amp;p={}{answer}&amp;d={}", problem.name(), pack(input));
    let page = PAGE.replacen(SLOT, &filled, 1);
    let write =
        |path: &Path| fs::write(path, &page).with_context(|| format!("cannot write {}", path.display()));
    if let Some(path) = out {
        return write(&path);
    }

    let (_, path) = tempfile::Builder::new().prefix("reroot-").suffix(".html").tempfile()?.keep()?;
    write(&path)?;
    match open::that_detached(&path) {
        Ok(()) => remark(format_args!("Opening {}", path.display())),
        Err(error) => {
            remark(format_args!("No browser could be started ({error}). Open {} yourself.", path.display()))
        }
    }
    Ok(())
}

/// Base64url leaves nothing that HTML could take for markup.
fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 3))
}
