//! Python 3.

use std::ffi::OsString;
use std::process::Command;

use anyhow::{Context, Result};

use super::{Build, how_to_install, regex};

/// Python 2 fails at `buffer`.
const TELL_PATH: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
const CHECK_SYNTAX: &str = "\
import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub fn build(build: &mut Build, code: &str) -> Result<Vec<OsString>> {
    let python = find_interpreter()?;
    // The copy is in UTF-8, whatever the source declared.
    let code = regex(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").replace(code, "${1}utf-8");
    let copy = build.write_copy("solution.py".into(), &code)?;
    let checked = build.run(Command::new(&python).args(["-X", "utf8", "-c", CHECK_SYNTAX, &build.copy]))?;
    checked.map_err(|complaint| build.does_not_compile(&complaint))?;

    let mut command = vec![python, "-X".into(), "utf8".into()];
    if !cfg!(target_os = "linux") {
        command.push(build.write("deep_stack.py", include_str!("deep_stack.py"))?.into());
    }
    command.push(copy.into());
    Ok(command)
}

/// The real one: a shim such as pyenv's takes longer to start than Python does, and Windows has one that only
/// points to its store.
fn find_interpreter() -> Result<OsString> {
    let path_of = |name| {
        let output = Command::new(which::which(name).ok()?).args(["-c", TELL_PATH]).output().ok()?;
        String::from_utf8(output.stdout).ok().filter(|path| output.status.success() && !path.is_empty())
    };
    ["python3", "python", "py"].into_iter().find_map(path_of).map(OsString::from).with_context(|| {
        let advice = how_to_install("Install it from python.org", "xcode-select --install", "python3");
        format!("cannot find Python 3 as python3, python or py. {advice}")
    })
}
