//! C and C++, through GCC or Clang.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use super::{Build, how_to_install};
use crate::search::program::Bounds;

pub struct Language {
    name: &'static str,
    pub extension: &'static str,
    variable: &'static str,
    compilers: [&'static str; 3],
    /// Judges offer a choice, so each is tried in turn. A global named `data`, for one, needs C++14.
    standards: &'static [&'static str],
    /// What new compilers refuse, and judges take.
    pardons: &'static [&'static str],
}

pub const CPP: Language = Language {
    name: "C++",
    extension: "cpp",
    variable: "CXX",
    compilers: ["g++", "clang++", "c++"],
    standards: &["-std=gnu++17", "-std=gnu++14", "-std=gnu++2a", "-std=gnu++11"],
    pardons: &["-Wno-register"],
};

pub const C: Language = Language {
    name: "C",
    extension: "c",
    variable: "CC",
    compilers: ["gcc", "clang", "cc"],
    standards: &["-std=gnu11", "-std=gnu2x"],
    pardons: &["-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-incompatible-pointer-types"],
};

const FLAGS: [&str; 7] = ["-O2", "-DONLINE_JUDGE", "-w", "-include", "gets.h", "-idirafter", "include"];

pub fn build(build: &mut Build, code: &str, language: &Language, bounds: &Bounds) -> Result<Vec<OsString>> {
    let (compiler, own_flags) = find_compiler(language)?;
    build.write_copy(format!("solution.{}", language.extension), code)?;
    build.write("gets.h", include_str!("gets.h"))?;
    build.write("include/bits/stdc++.h", include_str!("stdc++.h"))?;
    let program = format!("solution{EXE_SUFFIX}");

    let mut complaints = Vec::new();
    for standard in language.standards {
        let mut command = Command::new(&compiler);
        // Names are relative, since MinGW cannot open every path.
        command.args(&own_flags).arg(standard).args(FLAGS).args(language.pardons).arg(&build.copy);
        // Only one complaint is shown, so the others need not be finished.
        command
            .args((!complaints.is_empty()).then_some("-Wfatal-errors"))
            .arg("-lm")
            .args(link_flags(bounds.stack()));
        let words =
            Vec::from_iter([command.get_program()].into_iter().chain(command.get_args()).map(OsString::from));
        match build.run(command.args(["-o", &program]))? {
            Ok(_) => {
                build.compiled_with = words;
                return Ok(vec![build.path().join(program).into()]);
            }
            Err(complaint) => complaints.push((complaint.contains(standard), complaint)),
        }
    }
    // An old compiler complains first of the standard itself.
    let (_, complaint) = complaints.iter().min_by_key(|(is_too_new, _)| is_too_new).expect("one was tried");
    let error = build.does_not_compile(complaint);
    if is_apple_clang(&compiler) {
        bail!(
            "{error}\nIf a judge compiles it, the cause is this compiler: Apple's clang refuses some code that GCC \
             takes. Install GCC with `brew install gcc`, and it is used unless {} names another.",
            language.variable
        );
    }
    Err(error)
}

/// On macOS it goes by the names of GCC too.
fn is_apple_clang(compiler: &Path) -> bool {
    let macros = Command::new(compiler).args(["-dM", "-E", "-x", "c", "-"]).output();
    macros.is_ok_and(|macros| String::from_utf8_lossy(&macros.stdout).contains("__apple_build_version__"))
}

/// The variable may hold flags after the compiler.
fn find_compiler(language: &Language) -> Result<(PathBuf, Vec<String>)> {
    let Language { name, variable, compilers: [usual, ..], .. } = language;
    let chosen = env::var(variable).unwrap_or_default();
    let mut words = chosen.split_whitespace();
    if let Some(first) = words.next() {
        let found = which::which(&chosen).map(|compiler| (compiler, Vec::new()));
        let found =
            found.or_else(|_| which::which(first).map(|path| (path, words.map(String::from).collect())));
        return found
            .ok()
            .with_context(|| format!("cannot find the compiler “{chosen}”, which {variable} names"));
    }
    let plain = language.compilers.iter().find_map(|name| which::which(name).ok());
    // Homebrew's GCC has only a name with its version.
    let newest_gcc = || (5..50).rev().find_map(|version| which::which(format!("{usual}-{version}")).ok());
    let compiler = if plain.as_deref().is_none_or(is_apple_clang) { newest_gcc().or(plain) } else { plain };
    let compiler = compiler.with_context(|| {
        let windows = "Add the bin folder of MinGW-w64 to PATH (Dev-C++ and Code::Blocks come with one; \
                       or get it from winlibs.com)";
        let advice = how_to_install(windows, "xcode-select --install", usual);
        format!("cannot find {usual} or another {name} compiler. {advice} Or name one in {variable}.")
    })?;
    Ok((compiler, Vec::new()))
}

/// On Linux the stack is set at launch instead.
fn link_flags(stack: u64) -> Vec<String> {
    if cfg!(windows) {
        // Otherwise it may load the libstdc++ of some other program on the PATH.
        vec![format!("-Wl,--stack,{stack}"), "-static".into()]
    } else if cfg!(target_os = "macos") {
        // The most that Apple's linker takes for Arm.
        vec![format!("-Wl,-stack_size,{:#x}", stack.min(512 << 20))]
    } else {
        vec!["-pthread".into()]
    }
}
