//! A long bad text is refused in little more memory than the text itself takes.

use std::fs::{self, File};
use std::process::Command;

const LENGTH: usize = 16 << 20;
const CAP_IN_KIB: usize = 96 << 10;

/// Runs `reroot ARGS < text` under the cap, and returns the exit status and all that it printed.
fn capped(args: &str, text: &[u8]) -> (Option<i32>, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    let script = format!("ulimit -v {CAP_IN_KIB} && exec \"$0\" {args} 2>&1");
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
