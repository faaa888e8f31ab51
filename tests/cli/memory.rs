//! A long bad text is refused in little more memory than the text itself takes, and too little is a plain error.

use std::fs::{self, File};
use std::process::Command;

const LENGTH: usize = 16 << 20;
const CAP_IN_KIB: usize = 96 << 10;

/// Runs `reroot ARGS < text` under the cap, and returns the exit status and all that it printed.
fn capped(args: &str, text: &[u8]) -> (Option<i32>, String) {
    after(&format!("ulimit -v {CAP_IN_KIB}"), args, text)
}

fn after(setup: &str, args: &str, text: &[u8]) -> (Option<i32>, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    let script = format!("{setup} && exec \"$0\" {args} 2>&1");
    let output = Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_reroot")])
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/as-saved"))
        .stdin(File::open(&file).unwrap())
        .output()
        .unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

fn long(start: &str, filler: &str) -> String {
    start.to_owned() + &filler.repeat(LENGTH / filler.len())
}

#[test]
fn a_long_input_is_refused_at_its_bad_line() {
    for (problem, start, line) in [
        ("tree", "10000000\n9 9\n", 2),
        ("vote", "10000000\n9 9\n", 2),
        ("tree", "2\n1 2\n1 1\n", 4),
        ("vote", "1\n1 1\n0\n", 4),
    ] {
        for filler in ["1\n", "1 "] {
            let (code, printed) = capped(&format!("solve {problem}"), long(start, filler).as_bytes());
            assert!(code == Some(2) && printed.contains(&format!("Line {line},")), "{start:?}: {printed}");
        }
    }
}

#[test]
fn so_is_one_in_another_encoding() {
    let text = long("\u{FEFF}10000000\n9 9\n", "1\n");
    let utf16: Vec<u8> = text.encode_utf16().take(LENGTH / 2).flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, [b"\xD1\xF9\xC0\xFD\n", text.as_bytes()].concat()] {
        let (code, printed) = capped("solve tree", &bytes);
        assert!(code == Some(2) && printed.contains("Line "), "{printed}");
    }
}

#[test]
fn a_long_answer_gets_its_verdict() {
    for args in ["check tree tree-one-line.in", "check vote vote-blank-lines.in"] {
        for filler in ["1\n", "1 ", "[1]", "ans = 1\n"] {
            let (code, printed) = capped(args, long("2\n", filler).as_bytes());
            assert!(code == Some(1) && printed.starts_with("malformed"), "{args}: {printed}");
        }
    }
}

#[test]
fn running_out_of_memory_is_an_error() {
    assert_eq!(capped("gen tree --nodes 10000000", b""), (Some(2), "error: out of memory\n".into()));
}

#[test]
fn so_is_having_none_for_a_thread() {
    let setup = format!("ulimit -v {CAP_IN_KIB} && export RUST_MIN_STACK={}", CAP_IN_KIB << 10);
    let sheet = long("1st,2nd\n", "Oak,Elm\n");
    let (code, printed) = after(&setup, "count --choices A,B", sheet.as_bytes());
    let has_one_core = std::thread::available_parallelism().unwrap().get() == 1;
    assert!(has_one_core || code == Some(2) && printed.starts_with("error: "), "{printed}");
}
