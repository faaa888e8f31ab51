//! What Luogu would refuse in a source that compiles here. The compiler is asked, so comments and `#if` count.

use std::process::Command;

use anyhow::Result;

use super::{Build, Language, regex};

impl Build {
    pub fn luogu_notes(&self) -> Result<Vec<String>> {
        let Language::Native(language) = self.language else { return Ok(Vec::new()) };
        let compile = |flags: &[&str]| {
            self.run(Command::new(&self.compiled_with[0]).args(&self.compiled_with[1..]).args(flags))
        };
        let mut notes = Vec::new();
        if let Some(name) = tuning_pragma(&compile(&["-E"])?.unwrap_or_default()) {
            notes.push(format!(
                "Remove `#pragma GCC {name}` before you submit to Luogu, which may reject it."
            ));
        }
        if language.extension == "cpp" && compile(&["-std=gnu++14", "-fsyntax-only"])?.is_err() {
            notes.push(
                "It does not compile as C++14, which is Luogu's default. Choose another standard there."
                    .into(),
            );
        }
        Ok(notes)
    }
}

/// The system's headers have such pragmas too. A line marker with the flag 3 starts their text.
fn tuning_pragma(preprocessed: &str) -> Option<&str> {
    let (marker, pragma) = (regex(r#"^# \d+ ".*"([ \d]*)$"#), regex(r"^\s*#pragma GCC (optimize|target)\b"));
    let mut is_system = false;
    preprocessed.lines().filter(|line| line.contains('#')).find_map(|line| {
        if let Some(marker) = marker.captures(line) {
            is_system = marker[1].contains('3');
        }
        Some(pragma.captures(line).filter(|_| !is_system)?.get(1)?.as_str())
    })
}

#[test]
fn only_the_programs_own_pragmas_count() {
    let header = "# 1 \"/usr/3/immintrin.h\" 1 3 4\n#pragma GCC target(\"avx\")\n# 3 \"3.cpp\" 2\n";
    assert_eq!(tuning_pragma(header), None);
    assert_eq!(tuning_pragma(&format!("{header}#pragma GCC target (\"avx\")")), Some("target"));
}
