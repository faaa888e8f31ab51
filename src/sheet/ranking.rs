//! A whole ranking in one cell.

/// Its names, best first.
pub fn names<'a>(cell: &'a str, separator: &str) -> Vec<&'a str> {
    if let Some(mark) = separator.strip_prefix('1') {
        return numbered(cell, mark);
    }
    // Programs write a list as `['Oak', 'Elm']`.
    let list = cell.strip_prefix('[').and_then(|list| list.strip_suffix(']'));
    let list = list.filter(|list| list.starts_with(['\'', '"']));
    let is_quoting = |c| list.is_some() && matches!(c, '\'' | '"' | ' ');
    list.unwrap_or(cell).split(separator).map(|name| name.trim_matches(is_quoting)).collect()
}

/// `1. Oak, 2. Elm`, where the mark is the full stop. A cell that does not start so is one name.
fn numbered<'a>(cell: &'a str, mark: &str) -> Vec<&'a str> {
    let first = cell.trim_start().strip_prefix('1').and_then(|rest| rest.strip_prefix(mark));
    let (mut names, mut rest) = (Vec::new(), first.unwrap_or(cell));
    let is_digit = |c: char| c.is_ascii_digit();
    loop {
        let next = format!("{}{mark}", names.len() as u32 + 2);
        let stands_alone =
            |&at: &usize| !rest[..at].ends_with(is_digit) && !rest[at + next.len()..].starts_with(is_digit);
        let end = rest.match_indices(&next).map(|(at, _)| at).find(stands_alone).filter(|_| first.is_some());
        let is_between =
            |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '>' | '，' | '；' | '、' | '،');
        names.push(rest[..end.unwrap_or(rest.len())].trim_end_matches(is_between));
        let Some(end) = end else { return names };
        rest = &rest[end + next.len()..];
    }
}
