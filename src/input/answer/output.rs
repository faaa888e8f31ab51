//! A program's own bytes, which get none of the excuses of a copied text.

use std::borrow::Cow;

use super::{Answer, Expected, Opened};

/// Whether `output` is `answer`, but for LF or CRLF, spaces that end a line, and final blank lines.
pub fn judge_accepts(answer: &str, output: &[u8]) -> bool {
    let mut rest =
        answer.lines().try_fold(output, |rest, line| past_line_end(rest.strip_prefix(line.as_bytes())?));
    while let Some(blank_lines @ [_, ..]) = rest {
        rest = past_line_end(blank_lines);
    }
    rest.is_some()
}

fn past_line_end(bytes: &[u8]) -> Option<&[u8]> {
    match &bytes[bytes.iter().take_while(|&&byte| byte == b' ').count()..] {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] | rest @ [] => Some(rest),
        _ => None,
    }
}

/// An output that a judge rejects, as text, to find out why.
pub struct Output<'a> {
    printed: Cow<'a, str>,
    /// With an invisible mark of the same length for each NUL, which a terminal does not show either.
    without_nuls: Option<String>,
}

impl<'a> Output<'a> {
    /// A byte-order mark stays in the text, as the first thing to reject.
    pub fn decode(bytes: &'a [u8]) -> Self {
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let (pairs, odd_byte) = bytes.as_chunks();
            let units = pairs.iter().copied().map(unit).chain(odd_byte.iter().map(|_| 0xFFFD));
            String::from_utf16_lossy(&Vec::from_iter(units)).into()
        };
        let printed: Cow<str> = match bytes {
            [0xFF, 0xFE, ..] => utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] => utf16(u16::from_be_bytes),
            _ => String::from_utf8_lossy(bytes),
        };
        Self { without_nuls: printed.contains('\0').then(|| printed.replace('\0', "\u{1A}")), printed }
    }

    pub fn answer(&self, expected: Expected) -> Opened<'_> {
        let answer = Answer::open(self.without_nuls.as_deref().unwrap_or(&self.printed), expected)?;
        Ok(Answer { printed: Some(&self.printed), ..answer })
    }
}
