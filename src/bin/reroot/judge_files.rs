//! `reroot gen tree --judge`: test files for a coach's own judge.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use reroot::tree::JudgeTest;

use crate::args::Problem;
use crate::eprint_line;
use crate::input::Input;

pub fn write(folder: &Path, seed: u32) -> Result<()> {
    let tests = JudgeTest::all();
    let paths =
        |test: &JudgeTest| ["in", "out"].map(|ending| folder.join(format!("{:02}.{ending}", test.number)));
    for path in tests.iter().flat_map(paths) {
        ensure!(!path.exists(), "{} is there already. Remove it, or name another folder.", path.display());
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    for test in &tests {
        let (text, mut answer) = (test.generate(seed).to_string(), Vec::new());
        Input::parse(Problem::Tree, &text)?.write_answer(&mut answer)?;
        for (path, bytes) in paths(test).iter().zip([text.as_bytes(), &answer]) {
            let written = File::create_new(path).and_then(|mut file| file.write_all(bytes));
            written.with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    eprint_line(format_args!(
        "Wrote 01.in to 20.in, and their answers 01.out to 20.out, in {}.",
        folder.display()
    ));
    Ok(())
}
