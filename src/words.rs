//! Small pieces of English shared by the messages.

pub const NO_NUMBERS: &str = "The answer holds no numbers.";

/// `1 node`, `2 nodes`.
pub fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
