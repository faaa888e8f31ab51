//! Keeps a failing input on disk, and says how to open it.

use std::fs;
use std::path::Path;

use anyhow::Result;
use reroot::search::{Failure, Fault};

use crate::args::Problem;
use crate::program::Trace;

/// Saves the input in a new folder. Wrong numbers are saved too, with the command that draws them.
pub fn save(failure: &Failure<Trace>, input: &str, problem: Problem) -> Result<String> {
    let folder = tempfile::Builder::new().prefix("reroot-").tempdir()?.keep();
    let save = |name: &str, bytes: &[u8]| -> Result<String> {
        let path = folder.join(name);
        fs::write(&path, bytes)?;
        quoted(&path)
    };
    let input = save("input.txt", input.as_bytes())?;
    Ok(match &failure.fault {
        Fault::Rejected(rejection) if rejection.can_be_drawn => {
            let output = save("output.txt", &failure.run.output)?;
            format!("See it drawn:\n    {} view {} {input} --answer {output}", own_name(), problem.name())
        }
        _ => format!("The input is saved in {input}"),
    })
}

/// A downloaded reroot.exe is seldom on the PATH, and PowerShell does not look in the working folder.
fn own_name() -> String {
    let is_here = || same_file::is_same_file(std::env::current_exe().ok()?, "reroot.exe").ok();
    if cfg!(windows) && is_here() == Some(true) { r".\reroot" } else { "reroot" }.into()
}

fn quoted(path: &Path) -> Result<String> {
    let path = path.to_string_lossy();
    Ok(if cfg!(windows) { format!("\"{path}\"") } else { shlex::try_quote(&path)?.into_owned() })
}
