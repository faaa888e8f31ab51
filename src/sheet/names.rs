//! When two cells are one value: they differ only in letter case, Unicode form or runs of spaces.

use string_interner::backend::StringBackend;
use string_interner::symbol::SymbolU32;
use string_interner::{StringInterner, Symbol};

use crate::input::{digit_value, is_invisible};

/// Numbers distinct strings in the order that they come. The empty one is [`EMPTY`].
#[derive(Clone)]
pub struct Interner(StringInterner<StringBackend>);

pub const EMPTY: usize = 0;

impl Interner {
    pub fn with_capacity(capacity: usize) -> Self {
        let mut interner = Self(StringInterner::with_capacity(capacity));
        interner.add("");
        interner
    }

    pub fn add(&mut self, text: &str) -> usize {
        self.0.get_or_intern(text).to_usize()
    }

    pub fn get(&self, id: usize) -> &str {
        SymbolU32::try_from_usize(id)
            .and_then(|symbol| self.0.resolve(symbol))
            .expect("the id came from here")
    }

    /// Adds all of another's strings, and returns their ids here.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn add_all(&mut self, other: &Self) -> Vec<u32> {
        (0..other.len()).map(|id| self.add(other.get(id)) as u32).collect()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Adds the key of each cell, and returns their ids. They are folded all at once, since in wasm that calls
    /// JavaScript.
    pub fn add_keys(&mut self, cells: &mut dyn Iterator<Item = &str>) -> Vec<usize> {
        let mut lines = String::new();
        cells.for_each(|cell| push_tidy_line(&mut lines, cell));
        fold(&lines).split_terminator('\n').map(|key| self.add(key)).collect()
    }
}

/// The short cells that one interner was last given. A vote has few, and this finds them by two comparisons.
pub struct Recent([([u64; 2], u32, u32); 256]);

impl Default for Recent {
    fn default() -> Self {
        Self([([0; 2], 0, EMPTY as u32); 256])
    }
}

impl Recent {
    #[inline]
    pub fn id(&mut self, cell: &[u8], interner: &mut Interner) -> usize {
        let mut add = || interner.add(str::from_utf8(cell).unwrap_or_default());
        // With its length, these two words hold the whole cell.
        let ends = match (cell.first_chunk(), cell.last_chunk()) {
            _ if cell.len() > 16 => return add(),
            (Some(&first), Some(&last)) => [first, last].map(u64::from_le_bytes),
            _ => [cell.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)), 0],
        };
        let slot = &mut self.0
            [((ends[0] ^ ends[1].rotate_left(29)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56) as usize];
        if (slot.0, slot.1) != (ends, cell.len() as u32) {
            *slot = (ends, cell.len() as u32, add() as u32);
        }
        slot.2 as usize
    }
}

/// On one line, and without what would steer a terminal, reorder the text around it or break an SVG.
pub fn tidy(cell: &str) -> String {
    let mut line = String::new();
    push_tidy_line(&mut line, cell);
    line.pop();
    line
}

fn push_tidy_line(lines: &mut String, cell: &str) {
    if cell.bytes().fold(true, |is_plain, byte| is_plain & byte.is_ascii_graphic()) {
        lines.push_str(cell);
    } else {
        // Joiners and variation selectors stay, since they shape Persian words and emoji.
        let shapes = |c| matches!(c, '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}');
        let shows = |&c: &char| (shapes(c) || !is_invisible(c)) && !matches!(c, '\u{FFFE}' | '\u{FFFF}');
        let (start, mut follows_space) = (lines.len(), false);
        for c in cell.chars().filter(shows) {
            let is_space = c.is_whitespace() || c.is_control();
            if !is_space {
                if follows_space && lines.len() > start {
                    lines.push(' ');
                }
                lines.push(c);
            }
            follows_space = is_space;
        }
    }
    lines.push('\n');
}

/// The cells of one column. They are tidied all at once, since most columns need nothing.
#[derive(Default)]
pub struct Cells(Vec<u8>);

impl Cells {
    /// No UTF-8 has this byte.
    const END: u8 = 0xFF;

    #[inline]
    pub fn push(&mut self, cell: &[u8]) {
        self.0.extend_from_slice(cell);
        self.0.push(Self::END);
    }

    pub fn into_tidy_lines(mut self) -> String {
        if self
            .0
            .iter()
            .fold(true, |is_plain, &byte| is_plain & (byte.is_ascii_graphic() | (byte == Self::END)))
        {
            self.0.iter_mut().for_each(|byte| *byte = if *byte == Self::END { b'\n' } else { *byte });
            return String::from_utf8(self.0).unwrap_or_default();
        }
        let mut lines = String::with_capacity(self.0.len());
        for cell in self.0[..self.0.len() - 1].split(|&byte| byte == Self::END) {
            push_tidy_line(&mut lines, str::from_utf8(cell).unwrap_or_default());
        }
        lines
    }
}

/// Tidy, and short enough for a message.
pub fn quoted(cell: &str) -> String {
    shortened(&tidy(cell), 60)
}

pub fn shortened(text: &str, most_characters: usize) -> String {
    text.char_indices().nth(most_characters).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}

/// The key of tidy text: in lower case, decomposed, and with no mark that has no width.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut key = fold_case_and_form(text);
    key.retain(|c| !is_invisible(c));
    key
}

/// It goes through capitals, so that ß meets ss.
#[cfg(not(target_arch = "wasm32"))]
fn fold_case_and_form(text: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    String::from_iter(text.nfkc()).to_uppercase().to_lowercase().nfd().collect()
}

#[cfg(target_arch = "wasm32")]
fn fold_case_and_form(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKC").to_upper_case().to_lower_case().normalize("NFD").into()
}

/// Digits in any script that the core reads. Some tools write 2 as `2.0`.
pub fn whole_number(cell: &str) -> Option<u32> {
    let cell = cell.trim();
    let digits = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| cell.strip_suffix(zeros)).unwrap_or(cell);
    let add = |number: u32, c| number.checked_mul(10)?.checked_add(digit_value(c)?.into());
    digits.chars().try_fold(0, add).filter(|_| !digits.is_empty())
}

/// What candidates are numbered by: numbers by size, and then names by their UTF-16 code units. Links hold
/// those numbers, so this is permanent, and no locale has a say.
pub fn order_of(key: &str) -> (usize, Vec<u16>) {
    let chars = Vec::from_iter(key.chars());
    let is_digit = |at: usize| chars.get(at).is_some_and(|&c| digit_value(c).is_some());
    let mut plain = String::new();
    for (at, &c) in chars.iter().enumerate() {
        match c {
            ' ' if !(is_digit(at.wrapping_sub(1)) && is_digit(at + 1)) => {}
            // Arabic and Persian keyboards give different letters that look the same.
            'ي' if chars.get(at + 1) != Some(&'\u{654}') => plain.push('ی'),
            'ك' => plain.push('ک'),
            _ => plain.push(digit_value(c).map_or(c, |digit| char::from(b'0' + digit))),
        }
    }
    let is_number = plain.bytes().all(|byte| byte.is_ascii_digit());
    let plain = if is_number { plain.trim_start_matches('0') } else { &plain };
    (if is_number { plain.len() } else { usize::MAX }, plain.encode_utf16().collect())
}
