//! Java, whatever the file, its classes and its package are called.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::{Build, how_to_install, regex};
use crate::search::program::Bounds;

/// What the virtual machine itself takes, in MB.
const OVERHEAD: u64 = 56;
const COMMENT_OR_LITERAL: &str = r#"//.*|/\*(?s:.*?)\*/|'(?:\\.[^'\n]*|[^'\\\n])'|"(?:\\.|[^"\\\n])*""#;

pub fn build(build: &mut Build, code: &str) -> Result<Vec<OsString>> {
    let javac = which::which("javac").ok().with_context(|| {
        let windows = "Install a JDK, such as the one from adoptium.net";
        let advice = how_to_install(windows, "brew install --cask temurin", "default-jdk");
        format!("cannot find javac, the Java compiler. {advice}")
    })?;
    let bare = regex(COMMENT_OR_LITERAL).replace_all(code, " ");
    let public = public_class(&bare).unwrap_or("Main");
    build.write_copy(format!("{public}.java"), code)?;
    fs::create_dir(build.path().join("classes"))?;
    let flags = ["-J-Duser.language=en", "-encoding", "UTF-8", "-nowarn", "-d", "classes"];
    let compiled = build.run(Command::new(&javac).args(flags).arg(&build.copy))?;
    compiled.map_err(|complaint| build.does_not_compile(&complaint))?;

    let package = regex(r"\bpackage\s+([^\s;]+)\s*;").captures(&bare).map(|line| format!("{}.", &line[1]));
    let package = package.unwrap_or_default();
    let main = main_class(&build.path().join("classes").join(package.replace('.', "/")), public)
        .with_context(|| format!("{} has no `public static void main`", build.source.display()))?;

    // The first `java` on the PATH may be older than the compiler.
    let java = Some(javac.with_file_name(format!("java{EXE_SUFFIX}"))).filter(|java| java.is_file());
    let mut command = vec![java.map_or("java".into(), OsString::from)];
    command.extend(["-DONLINE_JUDGE=true", "-cp", "../classes", &(package + &main)].map(OsString::from));
    Ok(command)
}

/// Gives a `java` command a judge's heap and stack, unless it sets up the machine itself.
pub fn fit_to_limits(command: &mut Vec<OsString>, bounds: &Bounds) {
    let is_java = Path::new(&command[0]).file_stem().is_some_and(|name| name == "java");
    if is_java && !command.iter().any(|word| word.as_encoded_bytes().starts_with(b"-X")) {
        command.splice(1..1, machine_flags(bounds).map(OsString::from));
    }
}

/// Left alone, the heap grows to a quarter of the machine before garbage is collected.
fn machine_flags(bounds: &Bounds) -> [String; 8] {
    let limit = (bounds.memory >> 20).max(16);
    [
        format!("-Xmx{}m", limit.saturating_sub(OVERHEAD).max(limit / 2)),
        format!("-Xms{}m", limit / 4),
        format!("-Xmn{}m", limit / 8),
        // Half, so that endless recursion ends in a StackOverflowError rather than over the limit.
        format!("-Xss{}m", bounds.stack() >> 21),
        // Looking for a use of these pages in an overflowed stack takes several times its memory.
        "-XX:StackReservedPages=0".into(),
        // Java 8 has no such pages.
        "-XX:+IgnoreUnrecognizedVMOptions".into(),
        "-XX:+UseSerialGC".into(),
        "-XX:-UsePerfData".into(),
    ]
}

/// The one outside all braces, after which the file must be named.
fn public_class(bare_code: &str) -> Option<&str> {
    let declaration = regex(r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([^\s{<(]+)");
    declaration.captures_iter(bare_code).filter_map(|found| found.get(1)).find_map(|name| {
        let before = &bare_code[..name.start()];
        (before.matches('{').count() == before.matches('}').count()).then_some(name.as_str())
    })
}

/// A compiled class lists the names and types of its methods as plain text.
fn main_class(package: &Path, public: &str) -> Option<String> {
    let classes = fs::read_dir(package).ok()?.filter_map(|entry| {
        let path = entry.ok()?.path();
        let (name, bytes) = (path.file_stem()?.to_str()?, fs::read(&path).ok()?);
        let has = |text: &[u8]| bytes.windows(text.len()).any(|window| window == text);
        has(b"\0\x04main").then(|| (has(b"([Ljava/lang/String;)V"), name == public, name.to_owned()))
    });
    classes.max().map(|(.., name)| name)
}
