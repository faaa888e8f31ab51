//! Recognises what a console adds after a program's output. It shares the last line when the program
//! printed no line end.

use super::text::{has, trim_end};
use crate::input::chars::{is_foreign, is_unseen};

/// How Dev-C++, Code::Blocks, CLion, PyCharm, editors, `pause` and shells start their lines.
const OPENINGS: [&str; 16] = [
    "Process exited",
    "Process returned",
    "Process finished",
    "Process ended",
    "[Finished",
    "[Done]",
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
    let marks = line.char_indices().filter(|&(_, c)| is_foreign(c));
    let start = marks.map(|(at, _)| line.split_at(at)).find_map(|(before, rest)| {
        let starts_with_any = |texts: &[&str]| texts.iter().any(|text| rest.starts_with(text));
        let word_start = || trim_end(before, char::is_alphabetic);
        starts_with_any(&OPENINGS)
            .then_some(before)
            .or_else(|| starts_with_any(&AFTER_A_WORD).then(word_start))
    });
    start.unwrap_or(line)
}

/// Whether text without digits is the prompt of `pause`, in any language or in an unknown encoding.
pub fn is_pause(text: &str) -> bool {
    trim_end(text, is_unseen).ends_with(". . .") || has(text, |c| c == char::REPLACEMENT_CHARACTER)
}
