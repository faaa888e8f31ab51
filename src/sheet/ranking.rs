//! A whole ranking in one cell.

/// Its names, best first.
pub fn names<'a>(cell: &'a str, separator: &str) -> Vec<&'a str> {
    if let Some(mark) = separator.strip_prefix('1') {
        return numbered(cell, mark);
    }
    list(cell, separator).unwrap_or_else(|| cell.split(separator).collect())
}

/// Programs write a list as `['Oak', "Rockin'", None]`. A name ends at its own kind of quote, before a separator.
fn list<'a>(cell: &'a str, separator: &str) -> Option<Vec<&'a str>> {
    let (mut names, mut rest) = (Vec::new(), cell.trim().strip_prefix('[')?.strip_suffix(']')?.trim());
    while !rest.is_empty() {
        let quote = &rest[..usize::from(rest.starts_with(['\'', '"']))];
        let after = |end: usize| {
            let tail = rest.get(end..)?.strip_prefix(quote)?;
            let next = tail.trim_start().strip_prefix(separator.trim())?;
            (next.len() < tail.len()).then_some((end, next))
        };
        let last = || Some((rest.strip_suffix(quote).filter(|name| !name.is_empty())?.len(), ""));
        let (end, tail) = (quote.len()..rest.len()).find_map(after).or_else(last)?;
        let name = &rest[quote.len()..end];
        // The brackets of `[REC]`, or of `[REC] > Up [UK]`, are the names' own.
        if quote.is_empty() && (name.contains(']') || names.is_empty() && tail.is_empty()) {
            return None;
        }
        names.push(name);
        rest = tail.trim_start();
    }
    Some(names)
}

/// `1. Oak, 2. Elm`, where the mark is the full stop. A place that is skipped gets an empty name.
fn numbered<'a>(cell: &'a str, mark: &str) -> Vec<&'a str> {
    const MOST_SKIPPED: usize = 2;
    let is_between = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '>' | '，' | '；' | '、' | '،');
    let is_digit = |c: char| c.is_ascii_digit();
    let label = |place: usize| format!("{place}{mark}");
    let first = |place| Some((place, cell.trim_start().strip_prefix(&label(place))?));
    let Some((mut place, mut rest)) = (1..=1 + MOST_SKIPPED).find_map(first) else { return vec![cell] };
    // After a spaced first label, `2.0` is part of a name.
    let is_spaced = rest.starts_with(' ');
    let mut names = Vec::new();
    loop {
        let find = |next: usize| {
            let label = label(next);
            let labels = || {
                let all = rest.match_indices(&label).map(|(at, _)| (next, at, &rest[at + label.len()..]));
                // Only a name after it shows that the `5)` of `Dune (part 5)` skips a place.
                all.filter(|&(_, at, tail)| {
                    !rest[..at].ends_with(is_digit) && (next == place + 1 || !tail.trim().is_empty())
                })
            };
            let before_a_number =
                || labels().find(|&(_, at, _)| !is_spaced && rest[..at].ends_with(is_between));
            labels().find(|(.., tail)| !tail.starts_with(is_digit)).or_else(before_a_number)
        };
        let next = (place + 1..=place + 1 + MOST_SKIPPED).find_map(find);
        names.resize(place - 1, "");
        names.push(rest[..next.map_or(rest.len(), |(_, at, _)| at)].trim_end_matches(is_between));
        let Some((next, _, tail)) = next else { return names };
        (place, rest) = (next, tail);
    }
}
