//! A contestant's program for either problem. Its argument names its mistake.

mod solutions;

use std::io::Write;
use std::time::Duration;

fn solve(mistake: &str) {
    let answer = solutions::solve(mistake, &std::io::read_to_string(std::io::stdin()).unwrap());
    match mistake {
        "tree-prints-a-label" => print!("Answer:\n{answer}"),
        "tree-prints-leading-zeros" => print!("0{answer}"),
        "vote-parts-cases-with-blank-lines" => print!("{}", answer.replace('\n', "\n\n")),
        "vote-with-loose-ends" => print!("{}\r\n\r\n", answer.replace('\n', " \r\n")),
        _ => print!("{answer}"),
    }
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    match args[1].as_str() {
        "never-reads" => {}
        "floods" => {
            solve("tree");
            while std::io::stdout().write_all(&[b'1'; 4096]).is_ok() {}
        }
        "aborts" => {
            solve("vote");
            eprintln!("last words \u{1B}[2J");
            std::process::abort()
        }
        "spins-on-four-threads" => {
            solve("tree");
            let spin = || loop {
                std::hint::spin_loop()
            };
            for _ in 0..3 {
                std::thread::spawn(spin);
            }
            spin()
        }
        "sleeps" => std::thread::sleep(Duration::from_secs(60)),
        "hangs-with-a-child" => {
            solve("tree");
            let mut child = std::process::Command::new(&args[0]).arg("sleeps").spawn().unwrap();
            std::fs::write(&args[2], format!("{} {}\n", std::process::id(), child.id())).unwrap();
            child.wait().unwrap();
        }
        mistake => solve(mistake),
    }
}
