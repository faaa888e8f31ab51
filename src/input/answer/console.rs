//! Recognises what a console adds after a program's output. It shares the last line when the program
//! printed no line end.

/// How Dev-C++, Code::Blocks, CLion, PyCharm, `pause` and shells start their lines.
const OPENINGS: [&str; 13] = [
    "Process exited",
    "Process returned",
    "Process finished",
    "Press ",
    "Exit code",
    "Segmentation fault",
    "PS ",
    "...Program",
    "请按",
    "按任意键",
    "进程已",
    "계속하려면",
    "종료 코드",
];

/// What follows the first word of `C:\a.exe (process 1) exited` and of `me@host:~$`.
const AFTER_A_WORD: [&str; 2] = [":\\", "@"];

/// The start of `line`, up to the console's own text.
pub fn before_console(line: &str) -> &str {
    let openings = OPENINGS.iter().filter_map(|opening| line.find(opening));
    let words = AFTER_A_WORD.iter().filter_map(|mark| line.find(mark));
    let word_starts = words.map(|at| line[..at].trim_end_matches(char::is_alphabetic).len());
    &line[..openings.chain(word_starts).min().unwrap_or(line.len())]
}

/// Whether text without digits is the prompt of `pause`, in any language or in an unknown encoding.
pub fn is_pause(text: &str) -> bool {
    text.trim_end().ends_with(". . .") || text.contains(char::REPLACEMENT_CHARACTER)
}
