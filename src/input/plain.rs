//! The reader's shortcut for a line spelled exactly as a judge spells it. It never refuses:
//! any other line is left to the general path.

/// Room for `3`, three ids of seven digits, and the line end.
pub const WINDOW: usize = 32;

/// The ids of a line such as `2 17 5`, and the line's length with its end.
#[inline(always)]
pub fn record(window: &[u8; WINDOW]) -> Option<(u32, [u32; 3], usize)> {
    let count = usize::from(window[0].wrapping_sub(b'0'));
    if !(1..=3).contains(&count) {
        return None;
    }
    let mut ids = [0; 3];
    let mut at = 1;
    for id in ids.iter_mut().take(count) {
        let (value, length) = number(*window[at + 1..].first_chunk()?);
        if window[at] != b' ' || value == 0 {
            return None;
        }
        *id = value;
        at += 1 + length;
    }
    let end = match window[at..] {
        [b'\n', ..] => 1,
        [b'\r' | b' ', b'\n', ..] => 2,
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
