//! The reader's shortcut for a record that is spelled in a usual way. It never refuses: any other is left to the
//! general path.

/// Room for `3`, three ids of seven digits with wide gaps, and the line end.
pub const WINDOW: usize = 32;

/// The count and ids of a record such as `2 17 5`, and its length with any line end. If it `shares_line`, it has a
/// space on each side, and ends before the second.
#[inline(always)]
pub fn record(window: &[u8; WINDOW], shares_line: bool) -> Option<(u32, [u32; 3], usize)> {
    let mut at = usize::from(shares_line);
    let count = usize::from(window[at].wrapping_sub(b'0'));
    if !(1..=3).contains(&count) {
        return None;
    }
    let mut ids = [0; 3];
    at += 1;
    for id in ids.iter_mut().take(count) {
        // A processor predicts a branch, and so need not wait for the gap's length.
        let (value, length) = match window[at..] {
            [b' ', ..] => number(*window[at + 1..].first_chunk()?),
            _ if shares_line => return None,
            [b',', b' ', ..] => {
                at += 1;
                number(*window[at + 1..].first_chunk()?)
            }
            // Three digits may be a group of thousands.
            [b',' | b';' | b'\t', ..] => {
                Some(number(*window[at + 1..].first_chunk()?)).filter(|read| read.1 != 3)?
            }
            _ => return None,
        };
        if value == 0 {
            return None;
        }
        *id = value;
        at += 1 + length;
    }
    let end = match window[at..] {
        [b' ', ..] if shares_line && window[0] == b' ' => 0,
        _ if shares_line => return None,
        [b'\n', ..] => 1,
        // A spreadsheet fills a short row with empty cells.
        [b'\r' | b' ' | b',', b'\n', ..] => 2,
        [b',', b'\r' | b',', b'\n', ..] => 3,
        [b',', b',', b'\r', b'\n', ..] => 4,
        _ => return None,
    };
    Some((count as u32, ids, at + end))
}

/// Reads up to seven leading digits at once, and says how many there were.
#[inline(always)]
fn number(bytes: [u8; 8]) -> (u32, usize) {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let word = u64::from_le_bytes(bytes) ^ (ONES * 0x30);
    // A byte is a digit when it is now below 10. Carries only spoil bytes past the first that is not.
    let not_digits = (word | word.wrapping_add(ONES * 0x76)) & (ONES * 0x80);
    let length = (not_digits | 1 << 63).trailing_zeros() / 8;
    let digits = word << 8 << (56 - 8 * length);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let halves = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    ((halves.wrapping_mul(10_000 << 32 | 1) >> 32) as u32, length as usize)
}
