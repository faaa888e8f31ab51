//! Keeps a failing input on disk, and says how to open it.

use std::fs;

use anyhow::Result;
use reroot::search::{Failure, Fault};

use crate::args::Problem;
use crate::search::program::Trace;
use crate::shell::{own_name, quoted};

/// Saves the input in a new folder. Wrong numbers are saved too, with the command that draws them.
pub fn save(failure: &Failure<Trace>, input: &str, problem: Problem) -> Result<String> {
    let folder = tempfile::Builder::new().prefix("reroot-").tempdir()?.keep();
    let save = |name: &str, bytes: &[u8]| -> Result<String> {
        let path = folder.join(name);
        fs::write(&path, bytes)?;
        quoted(&path.to_string_lossy())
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
