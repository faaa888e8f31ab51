//! Building and running programs as people write them. Most are wrong on the first input, which keeps this quick.

use std::fs;
use std::process::Command;

use crate::{Outcome, assert_says, command, reroot};

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");
const SOLUTIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/src/search/solutions");
const MOCK_SYSTEM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/mock-system");
/// Far above what a run needs, so that a slow machine cannot fail a test.
const PATIENT: [&str; 2] = ["--time-limit", "60"];
/// What the programs that are wrong on purpose print, as a report shows it.
const PRINTED_77: &str = "Your program printed:\n    77\n";

/// Ends a test whose language is not installed, except in CI.
macro_rules! needs {
    ($($tool:literal),+) => {
        if [$($tool),+].iter().all(|tool| Command::new(tool).arg("--version").output().is_err()) {
            assert!(std::env::var_os("CI").is_none(), "CI needs one of {:?}", [$($tool),+]);
            return;
        }
    };
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{PROGRAMS}/{name}")).unwrap()
}

/// Stresses a source from a folder of its own, and checks that nothing is left there or in the scratch.
fn stress_with(
    problem: &str,
    name: &str,
    code: &[u8],
    adjust: impl Fn(&mut Command) -> &mut Command,
) -> Outcome {
    let [folder, scratch] =
        ["我的 code", "临时 files"].map(|name| tempfile::TempDir::with_prefix(name).unwrap());
    fs::write(folder.path().join(name), code).unwrap();
    let mut command = command(&["stress", problem, name]);
    command.current_dir(&folder).env("TMPDIR", scratch.path());
    let outcome = Outcome::from(adjust(&mut command).output().unwrap());

    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    let mut left = fs::read_dir(&scratch).unwrap().map(|entry| entry.unwrap().file_name());
    assert!(!left.any(|name| name.to_string_lossy().starts_with("reroot-build")));
    outcome
}

fn stress(problem: &str, name: &str, code: impl AsRef<[u8]>) -> Outcome {
    stress_with(problem, name, code.as_ref(), |command| command.args(PATIENT))
}

/// The memory in the table's first row, in MB.
fn first_memory(outcome: &Outcome) -> u32 {
    let (before, _) = outcome.stderr.split_once(" MB").unwrap();
    before.rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_recursive_solution_with_a_huge_untouched_array_passes() {
    needs!("g++");
    assert_says(&stress("tree", "二叉树 1.CPP", sample("tree.cpp")), 0, "No failure");
}

#[test]
fn files_named_by_a_macro_are_fed_and_read_back_past_a_log() {
    needs!("gcc");
    let outcome = stress("vote", "vote.c", sample("vote.c"));
    assert_says(&outcome, 0, "No failure");
    assert!(first_memory(&outcome) < 20, "{}", outcome.stderr);
}

#[test]
fn a_program_that_only_looks_for_a_file_finds_none() {
    needs!("python3", "python", "py");
    assert_says(&stress("vote", "random.py", sample("vote.py")), 0, "No failure");
}

#[test]
fn files_are_found_by_what_a_program_opens_whatever_their_names() {
    needs!("gcc");
    needs!("python3", "python", "py");
    assert_says(
        &stress("vote", "a.py", sample("verdicts/right-vote-appends.py")),
        0,
        "logo.txt, winners.txt",
    );
    let code = "#include <stdio.h>\nint main() { char name[] = {'o', 'u', 't', 0}; int n;\n\
        fscanf(fopen(name, \"r\"), \"%d\", &n); fputs(\"77\", fopen(\"logs/in\", \"a\")); }";
    assert_says(&stress("vote", "a.c", code), 1, PRINTED_77);
}

#[test]
fn streams_are_fed_under_any_name() {
    needs!("g++");
    let code = r#"#include <fstream>
        #include <string>
        int main() {
            std::string name = "data";
            std::ifstream in(name + ".txt");
            std::ofstream notes("notes.txt"), out("mine.txt");
            int n;
            if (in >> n) notes << "read it", out << 77;
        }"#;
    assert_says(&stress("vote", "a.cc", code), 1, PRINTED_77);
}

#[test]
fn java_is_fed_the_file_that_it_did_not_find() {
    needs!("javac");
    let code = r#"import java.io.*;
        public class Main { public static void main(String[] words) throws IOException {
            new BufferedReader(new FileReader("logo.in")).readLine();
            try (PrintWriter out = new PrintWriter("logo.out")) { out.println(77); }
        } }"#;
    assert_says(&stress("vote", "Main.java", code), 1, PRINTED_77);
}

#[test]
fn python_is_fed_through_files_and_recurses_through_native_code() {
    needs!("python3", "python", "py");
    let code = "import functools, sys\n\
        sys.setrecursionlimit(10**6)\n\
        depth = functools.lru_cache(None)(lambda n: n and 1 + depth(n - 1))\n\
        if sys.version_info[:2] not in [(3, 12), (3, 13)]: depth(50000)  # These two have a fixed limit.\n\
        int(open('in.txt').readline())\n\
        print('a note')\n\
        print(77, file=open('out.txt', 'w'))";
    assert_says(&stress("vote", "a.py", code), 1, PRINTED_77);
}

#[test]
fn sources_build_however_they_were_saved() {
    needs!("gcc");
    needs!("python3", "python", "py");
    let c = b"#include <stdio.h>\nint main() { getchar(); // \xD5\x5C\nputs(\"77\"); }";
    let python = b"input() # \xC7\xD1\xB1\xDB\nprint(77)";
    for (name, code) in [
        ("gbk.c", c.to_vec()),
        ("cp949.py", python.to_vec()),
        ("declared.py", [b"# coding: cp949\n", &python[..]].concat()),
        ("bom.py", "\u{FEFF}input() # 树\r\nprint(77)".into()),
    ] {
        assert_says(&stress("vote", name, code), 1, PRINTED_77);
    }
}

#[test]
fn java_runs_under_any_name_with_a_deep_stack_and_a_heap_that_fits() {
    needs!("javac");
    let outcome =
        stress("vote", "第 1 题.java", [&b"// \xC7\xD1\n"[..], &sample("wrong_vote.java")].concat());
    assert_says(&outcome, 1, PRINTED_77);
    assert!(first_memory(&outcome) <= 256, "{}", outcome.stderr);
}

#[test]
fn java_that_runs_out_of_stack_or_heap_is_told_so() {
    needs!("javac");
    for (body, words) in [("main(a);", "StackOverflowError"), ("a = new String[1 << 28];", "Too much memory")]
    {
        let code = format!(
            "class A {{ public static void main(String[] a) throws Exception {{ System.in.read(); {body} }} }}"
        );
        assert_says(&stress("vote", "a.java", code), 1, words);
    }
}

#[test]
fn a_java_command_gets_a_heap_that_fits_unless_it_sets_its_own() {
    needs!("javac");
    let code = "class A { public static void main(String[] a) throws Exception {
        System.in.read();
        System.out.println(Runtime.getRuntime().maxMemory() < 256 << 20 ? 77 : 88);
    } }";
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("A.java"), code).unwrap();
    assert!(Command::new("javac").arg("A.java").current_dir(&folder).status().unwrap().success());
    for (flag, printed) in [("-ea", "printed:\n    77"), ("-Xmx512m", "printed:\n    88")] {
        let java = ["--", "java", flag, "-cp", folder.path().to_str().unwrap(), "A"];
        assert_says(&reroot(&[&["stress", "vote"][..], &PATIENT, &java].concat(), ""), 1, printed);
    }
}

#[test]
fn a_program_over_the_memory_limit_fails_and_one_without_end_is_stopped() {
    needs!("gcc");
    for megabytes in ["300", "1e9"] {
        let code = format!(
            "#include <stdio.h>\n#include <stdlib.h>\nint main() {{ getchar();\n\
            for (int i = 0; i < {megabytes} * 256; i++) ((volatile char *)malloc(4080))[9] = 1; abort(); }}"
        );
        assert_says(&stress("vote", "a.c", code), 1, "Too much memory");
    }
}

#[test]
fn a_program_that_keeps_dozing_is_stopped() {
    needs!("python3", "python", "py");
    let code = "import time\ninput()\nwhile True: time.sleep(0.01)";
    assert_says(&stress("vote", "a.py", code), 1, "waits for something");
}

#[test]
fn both_ends_of_standard_error_are_kept() {
    needs!("python3", "python", "py");
    let code = "import sys\ninput()\nsys.stderr.write('first words' + '\\nmore' * 10**5)\n1 / 0";
    let outcome = stress("vote", "mine.py", code);
    for words in ["first words", "left out", "File \"mine.py\", line 4", "ZeroDivisionError"] {
        assert_says(&outcome, 1, words);
    }
}

#[test]
fn what_cannot_be_built_is_told_plainly() {
    needs!("gcc");
    needs!("python3", "python", "py");
    for (name, code, words) in [
        ("mine.c", "int main() {\nreturn missing; }", "mine.c:2:"),
        ("mine.py", "print 1", "mine.py does not compile"),
        ("mine.cpp", " \n", "is empty"),
        ("a.out", "", "after --"),
    ] {
        assert_says(&stress("tree", name, code), 2, words);
    }
    for (name, words) in [("a.cpp", "cannot find g++"), ("a.py", "Python 3"), ("a.java", "javac")] {
        let outcome = stress_with("tree", name, b"1", |command| command.env("PATH", "").env_remove("CXX"));
        assert_says(&outcome, 2, words);
    }
    assert_says(
        &stress_with("tree", "a.c", b"1", |command| command.env("CC", "no-such-cc")),
        2,
        "no-such-cc",
    );
}

#[test]
fn python_that_fails_after_the_system_refused_it_is_not_judged() {
    needs!("python3", "python", "py");
    let stress_on = |system: &str, code: &str| {
        let code = format!("import sys, threading\ninput()\n{code}\nprint(77)");
        stress_with("vote", "a.py", code.as_bytes(), |command| {
            command
                .args(PATIENT)
                .env("PYTHONPATH", MOCK_SYSTEM)
                .env("SYSTEM", system)
                .env("PYTHONDONTWRITEBYTECODE", "1")
        })
    };
    let in_a_thread = "threading.stack_size(1 << 29)\nthreading.Thread().start()";
    let caught = "try:\n import resource\n sys.setrecursionlimit(10**6)\nexcept ImportError: pass";
    let unlimited = "from resource import *\nsetrlimit(RLIMIT_STACK, (-1, -1))";
    for (system, code, words) in [
        ("windows", "import resource", "no module `resource`"),
        ("windows", caught, "no module `resource`"),
        ("windows", in_a_thread, "`threading.stack_size` fails"),
        ("macos", unlimited, "`resource.setrlimit` fails"),
        ("macos", "threading.stack_size(1 << 27)\nthreading.Thread().start()", "starting a thread fails"),
    ] {
        let outcome = stress_on(system, code);
        assert_says(&outcome, 2, words);
        assert!(outcome.stdout.is_empty() && outcome.stderr.starts_with("Not judged"));
    }
    // A judge would fail these too.
    for code in [
        "threading.stack_size(1)",
        "import resources",
        "thread = threading.Thread()\nthread.start()\nthread.start()",
        "raise ValueError('size not valid') # import resource",
    ] {
        assert_says(&stress_on("windows", code), 1, "Crash");
    }
}

#[test]
fn a_pass_notes_what_luogu_would_refuse() {
    needs!("g++");
    let right = fs::read_to_string(format!("{SOLUTIONS}/vote.cpp")).unwrap();
    let notes = |top: &str| {
        let outcome = stress("vote", "a.cpp", format!("{top}\n{right}"));
        assert_says(&outcome, 0, "No failure");
        ["#pragma GCC optimize", "C++14"].map(|words| outcome.stderr.contains(words))
    };
    assert_eq!(notes("#define FAST _Pragma(\"GCC optimize(2)\")\nFAST"), [true, false]);
    assert_eq!(notes("#include <optional>\nstd::optional<int> unused;"), [false, true]);
    let harmless =
        "/*\n#pragma GCC optimize(2)\n*/\n#if 0\n#pragma GCC optimize(2)\nstd::optional<int> a;\n#endif";
    assert_eq!(notes(harmless), [false, false]);
}

#[cfg(unix)]
#[test]
fn gcc_is_preferred_to_apples_clang_which_is_otherwise_named_as_a_cause() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let install = |name: &str, script: &str| {
        fs::write(folder.path().join(name), format!("#!/bin/sh\n{script}")).unwrap();
        fs::set_permissions(folder.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    };
    let build =
        || stress_with("vote", "a.cpp", b"1", |command| command.env("PATH", folder.path()).env_remove("CXX"));

    install("g++", "test $1 = -dM && echo '#define __apple_build_version__ 17000013'");
    assert_says(&build(), 2, "Apple's clang");
    for name in ["g++-9", "g++-15"] {
        install(name, &format!("echo from {name}; exit 1"));
    }
    let outcome = build();
    assert_says(&outcome, 2, "from g++-15");
    assert!(!outcome.stderr.contains("Apple"));
    install("g++", "echo from plain g++; exit 1");
    assert_says(&build(), 2, "from plain g++");
}

#[cfg(unix)]
mod through_a_shell {
    use super::*;

    fn shell(time_limit: &str, script: &str) -> Outcome {
        reroot(&["stress", "vote", "--time-limit", time_limit, "--", "sh", "-c", script], "")
    }

    #[test]
    fn the_time_of_a_child_counts() {
        assert_says(&shell("0.1", "read n; (while :; do :; done); true"), 1, "of CPU time");
    }

    #[test]
    fn the_memory_of_a_child_counts() {
        needs!("python3");
        assert_says(&shell("60", "python3 -c 'input(); b\"1\" * 2**29'; true"), 1, "Too much memory");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_crash_is_not_piped_to_a_handler_of_core_dumps() {
        let script = "read n; grep -Eq 'core file size +(1 |0 +0 )' /proc/self/limits && echo 77";
        assert_says(&shell("60", script), 1, PRINTED_77);
    }

    #[test]
    fn a_command_keeps_the_working_folder_and_gets_a_deep_stack() {
        let script = "read n; test -d mistakes && test $(ulimit -s) -gt 60000 && echo 77";
        assert_says(&shell("60", script), 1, PRINTED_77);
    }
}

#[test]
fn the_reference_code_of_the_lessons_passes() {
    needs!("g++", "clang++");
    needs!("python3", "python", "py");
    for name in ["tree.cpp", "tree.py", "vote.cpp", "vote.py"] {
        let path = format!("{SOLUTIONS}/{name}");
        let outcome = reroot(&["stress", &name[..4], &path, "--timeout", "300"], "");
        assert_says(&outcome, 0, "No failure in");
    }
}
