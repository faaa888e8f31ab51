//! Guesses from a source's strings which files it opens. A needless guess costs only a copy of the input.

use std::path::{Component, Path};

use regex_lite::Regex;

const MOST_NAMES: usize = 32;

/// The pieces of a language in which a quote does not mean what it seems to.
pub struct Syntax {
    /// Matches a string.
    string: &'static str,
    /// Matches a comment or a character.
    skipped: &'static str,
}

impl Syntax {
    pub const C: Self =
        Self { string: r#""(?:\\.|[^"\\\n])*""#, skipped: r"//.*|/\*(?s:.*?)\*/|'(?:\\.[^'\n]*|[^'\\\n])'" };
    pub const PYTHON: Self = Self {
        string: r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
        skipped: r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''"#,
    };

    /// Matches both, and captures a string.
    pub fn tokens(&self) -> Regex {
        regex(&format!("{}|({})", self.skipped, self.string))
    }
}

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

pub fn file_names(code: &str, syntax: &Syntax) -> Vec<String> {
    let opener =
        regex(r"(?:open|fstream\s*\w*|File\w*|PrintWriter|PrintStream|Path\w*(?:\.\w+)?)\s*[({]\s*r?$");
    let extension = regex(r"\.[A-Za-z]\w*$");
    // What follows a name that is joined on: ".in", "%s.in" or "{name}.in".
    let ending = regex(r"^(?:%s|\{\w*\})?([\w-]*\.[A-Za-z]\w*)$");

    let strings = strings(code, syntax);
    let is_name = |(before, text): &&(&str, String)| extension.is_match(text) || opener.is_match(before);
    let whole = strings.iter().filter(is_name).map(|(_, text)| text.clone());
    let stems =
        strings.iter().map(|(_, text)| text).filter(|text| !text.is_empty() && !extension.is_match(text));
    let endings = strings.iter().filter(|(_, text)| text.starts_with(['.', '%', '{', '_']));
    let endings: Vec<_> =
        endings.filter_map(|(_, text)| Some(ending.captures(text)?.get(1)?.as_str())).collect();
    let joined = stems.flat_map(|stem| endings.iter().map(move |ending| format!("{stem}{ending}")));

    let mut names = Vec::new();
    for name in whole.chain(joined) {
        let name = name.trim_start_matches("./").to_owned();
        if names.len() < MOST_NAMES && stays_in_the_folder(&name) && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// Each string, with the code between it and the last one. Neighbours are joined, as a compiler joins them.
fn strings<'a>(code: &'a str, syntax: &Syntax) -> Vec<(&'a str, String)> {
    let mut strings: Vec<(&str, String)> = Vec::new();
    let mut end = 0;
    for string in syntax.tokens().captures_iter(code).filter_map(|token| token.get(1)) {
        let before = &code[end..string.start()];
        let text = code[string.start() + 1..string.end() - 1].replace(r"\\", r"\");
        match strings.last_mut() {
            Some((_, last)) if before.trim().is_empty() => *last += &text,
            _ => strings.push((before, text)),
        }
        end = string.end();
    }
    strings
}

fn stays_in_the_folder(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).to_ascii_lowercase();
    let is_device =
        cfg!(windows) && ["con", "conin$", "conout$", "nul", "prn", "aux"].contains(&stem.as_str());
    !stem.is_empty()
        && !is_device
        && !name.contains(['%', '{', ':'])
        && Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_found_however_they_are_built() {
        for (code, syntax, expected) in [
            (r#"freopen("tree" ".in", "r", stdin);"#, Syntax::C, "tree.in"),
            (r#"ifstream fin("data"); char quote = '"';"#, Syntax::C, "data"),
            (r#"string name = "a"; ifstream fin(name + ".in");"#, Syntax::C, "a.in"),
            (r#"sprintf(path, "%s.in", "a");"#, Syntax::C, "a.in"),
            (r#"/* "old.in" */ new FileReader("./data/1.txt") // "older.in""#, Syntax::C, "data/1.txt"),
            ("name = 'a' # it's 'b.in'\nopen(f'{name}.in')", Syntax::PYTHON, "a.in"),
        ] {
            assert_eq!(file_names(code, &syntax), [expected], "{code}");
        }
    }

    #[test]
    fn no_name_leads_out_of_the_folder() {
        let code = r#"open("../a.in"); open("/tmp/a.in"); open("D:\\a.in"); open("a/../../a.in"); open("")"#;
        assert_eq!(file_names(code, &Syntax::C), [""; 0]);
    }
}
