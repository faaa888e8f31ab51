//! A whole ranking in one cell.

/// Its names, best first.
pub fn names<'a>(cell: &'a str, separator: &str) -> Vec<&'a str> {
    if let Some(mark) = separator.strip_prefix('1') {
        return numbered(cell, mark);
    }
    quoted_list(cell, separator).unwrap_or_else(|| cell.split(separator).collect())
}

/// Programs write a list as `['Oak', "Rockin'"]`. A name ends at its own kind of quote, before a separator.
fn quoted_list<'a>(cell: &'a str, separator: &str) -> Option<Vec<&'a str>> {
    let (mut names, mut rest) = (Vec::new(), cell.trim().strip_prefix('[')?.strip_suffix(']')?.trim());
    loop {
        let quote = rest.chars().next().filter(|quote| matches!(quote, '\'' | '"'))?;
        let next = |end: usize| rest[end + 1..].trim_start().strip_prefix(separator.trim());
        let is_end = |&end: &usize| {
            rest.as_bytes()[end] == quote as u8 && (end + 1 == rest.len() || next(end).is_some())
        };
        let end = (1..rest.len()).find(is_end)?;
        names.push(&rest[1..end]);
        rest = next(end).unwrap_or_default().trim_start();
        if rest.is_empty() {
            return Some(names);
        }
    }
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
