//! Writes numbers as the judges do: single spaces, and a line feed at the end.

/// Appends one line of numbers.
pub fn push_line(out: &mut Vec<u8>, numbers: &[u32]) {
    push_numbers(out, numbers);
    if let Some(last_space) = out.last_mut() {
        *last_space = b'\n';
    }
}

/// Appends a line of a count and that many ids. Zeros pad `ids` and are not written.
pub(crate) fn push_record(out: &mut Vec<u8>, ids: [u32; 3]) {
    let count = ids.iter().take_while(|&&id| id != 0).count();
    push_numbers(out, &[count as u32]);
    push_line(out, &ids[..count]);
}

/// Appends each number with a space after it.
pub fn push_numbers(out: &mut Vec<u8>, numbers: &[u32]) {
    for &number in numbers {
        if (1..10_000_000).contains(&number) {
            let (text, length) = spell(number);
            out.extend_from_slice(&text);
            out.truncate(out.len() - 8 + length);
        } else {
            out.extend_from_slice(format!("{number} ").as_bytes());
        }
    }
}

/// Spells up to seven digits and a space in one word, splitting it into halves, pairs and digits at once.
fn spell(number: u32) -> ([u8; 8], usize) {
    let with_space = u64::from(number) * 10;
    let halves = (with_space / 10_000) | (with_space % 10_000) << 32;
    let hundreds = ((halves * 10_486) >> 20) & 0x0000_007F_0000_007F;
    let pairs = hundreds | (halves - hundreds * 100) << 16;
    let tens = ((pairs * 103) >> 10) & 0x000F_000F_000F_000F;
    let digits = tens | (pairs - tens * 10) << 8;
    let leading_zeros = digits.trailing_zeros() / 8;
    let text = (digits | u64::from_le_bytes(*b"0000000 ")) >> (8 * leading_zeros);
    (text.to_le_bytes(), 8 - leading_zeros as usize)
}

pub(crate) fn into_text(out: Vec<u8>) -> String {
    String::from_utf8(out).expect("digits and spaces are ASCII")
}

#[test]
fn numbers_are_spelled_as_the_standard_library_spells_them() {
    for number in (0..20_000).chain((0..10_100_000).step_by(997)).chain([9_999_999, 10_000_000, u32::MAX]) {
        let mut out = Vec::new();
        push_line(&mut out, &[number]);
        assert_eq!(into_text(out), format!("{number}\n"));
    }
}
