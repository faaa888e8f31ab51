//! Small pieces of English shared by the messages.

/// `1 node`, `2 nodes`.
pub fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Ids as they would be printed, cut short when there are many.
pub fn some_ids(ids: &[u32]) -> String {
    const SHOWN: usize = 12;
    let shown: Vec<String> = ids.iter().take(SHOWN).map(u32::to_string).collect();
    shown.join(" ") + if ids.len() > SHOWN { " …" } else { "" }
}
