//! Writes commands for the user to run.

use anyhow::Result;

/// A downloaded reroot.exe is seldom on the PATH, and PowerShell does not look in the working folder.
pub fn own_name() -> String {
    let is_here = || same_file::is_same_file(std::env::current_exe().ok()?, "reroot.exe").ok();
    if cfg!(windows) && is_here() == Some(true) { r".\reroot" } else { "reroot" }.into()
}

/// One argument. On Windows, double quotes serve both cmd and PowerShell, unless either would expand what is in
/// them: then it is written for PowerShell.
pub fn quoted(word: &str) -> Result<String> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.:/".contains(c) || c == ',' && !cfg!(windows);
    Ok(if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if !cfg!(windows) {
        shlex::try_quote(word)?.into_owned()
    } else if word.contains(['"', '$', '`', '%', '“', '”', '„']) {
        let doubled = |c| if "'‘’‚‛".contains(c) { format!("{c}{c}") } else { String::from(c) };
        format!("'{}'", String::from_iter(word.chars().map(doubled)))
    } else {
        format!("\"{word}\"")
    })
}
