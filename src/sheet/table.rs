//! A sheet's text as rows of cells.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use csv::{ByteRecord, Reader, ReaderBuilder};
use memchr::{memchr, memchr_iter};

use super::names::tidy;
use super::quotes::{self, Mended};
use super::separators;
use crate::finding::SheetError;
use crate::input::{is_workbook_as_text, other_format};
use crate::limits::MAX_SHEET_COLUMNS;
use crate::parallel;

/// Stands in for a separator of several bytes, which the `csv` crate cannot take.
const UNIT_SEPARATOR: &str = "\x1F";
pub const TOP_ROWS: usize = 200;
const TOP_BYTES: usize = 1 << 20;

pub type Text = Arc<Cow<'static, str>>;

pub struct Table {
    text: Text,
    delimiter: u8,
    /// Runs of whole rows, at most one for each core. The first holds all of the top.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "there a table is one piece"))]
    pub pieces: Vec<Range<usize>>,
    pub asked_separator: Option<char>,
    /// The first rows that are not empty.
    pub top: Vec<TopRow>,
    /// Up to the last cell that any of them fills.
    pub width: usize,
    /// How many cells most of them have.
    pub usual_width: usize,
    /// The share of them that have so many, in thousandths.
    pub evenness: usize,
}

/// Its cells are tidy, and as many as the table is wide.
#[derive(Clone)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct TopRow {
    pub number: u32,
    pub cells: Vec<String>,
}

pub struct Row<'a> {
    pub number: u32,
    /// Where it starts in the table's text.
    pub offset: usize,
    pub record: &'a ByteRecord,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        // The text is UTF-8, and is cut only at ASCII.
        str::from_utf8(self.bytes(column)).unwrap_or_default()
    }

    #[inline(always)]
    pub fn bytes(&self, column: usize) -> &[u8] {
        self.record.get(column).unwrap_or_default()
    }

    /// Up to its last cell that is filled.
    pub fn width(&self) -> usize {
        (0..self.record.len())
            .rfind(|&column| !self.bytes(column).trim_ascii().is_empty())
            .map_or(0, |last| last + 1)
    }

    pub fn cells(&self) -> Vec<String> {
        (0..self.width().min(MAX_SHEET_COLUMNS + 1)).map(|column| tidy(self.cell(column))).collect()
    }
}

impl Table {
    pub fn open(text: &Text, separator: Option<char>, transposed: bool) -> Result<Self, SheetError> {
        refuse_other_files(text)?;
        let text = plain(text);
        let (mut table, unclosed) =
            Self::new(&text, separator.unwrap_or_else(|| separators::evenest(&text).1[0]));
        if let Some(line) = unclosed {
            return Err(SheetError::UnclosedQuote { line });
        }
        if transposed {
            table = Self::new(&Arc::new(table.transposed()?.into()), ',').0;
        }
        match table.width {
            0 => Err(SheetError::NoCells),
            1..=MAX_SHEET_COLUMNS => Ok(Self { asked_separator: separator, ..table }),
            _ => Err(SheetError::TOO_MANY_COLUMNS),
        }
    }

    /// With the line of a quote that leaves it in doubt where a cell ends.
    pub fn new(text: &Text, separator: char) -> (Self, Option<u32>) {
        let (text, delimiter) = match u8::try_from(separator) {
            Ok(byte @ ..0x80) => (text.clone(), byte),
            _ => (Arc::new(text.replace(separator, UNIT_SEPARATOR).into()), UNIT_SEPARATOR.as_bytes()[0]),
        };
        let sound = sound_pieces(&text, delimiter);
        let mended = if sound.is_some() { Mended::default() } else { quotes::mend(&text, delimiter) };
        let unclosed = mended.unclosed.filter(|_| separator != '\t').map(|at| 1 + line_ends(&text[..at]));
        let text = mended.text.map_or(text, |text| Arc::new(text.into()));
        let pieces = sound.unwrap_or_else(|| Vec::from([0..text.len(); 1]));

        let (mut top, mut lengths) = (Vec::new(), Vec::new());
        each_row(start_of(&text, TOP_BYTES), 0, delimiter, &mut |row| {
            top.push(TopRow { number: row.number, cells: row.cells() });
            lengths.push(row.record.len());
            top.len() < TOP_ROWS
        });
        let width = top.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        top.iter_mut().for_each(|row| row.cells.resize(width, String::new()));
        let rows_with = |length: usize| lengths.iter().filter(|&&other| other == length && other > 1).count();
        let usual_width = lengths.iter().copied().rev().max_by_key(|&length| rows_with(length)).unwrap_or(1);
        let evenness = 1000 * rows_with(usual_width) / top.len().max(1);
        (Self { text, delimiter, pieces, asked_separator: None, top, width, usual_width, evenness }, unclosed)
    }

    /// Visits the rows that are not empty, until `visit` returns false. From an offset, they count from 1 again.
    pub fn each_row(&self, offset: usize, visit: &mut dyn FnMut(&Row) -> bool) {
        self.each_row_in(offset..self.text.len(), visit);
    }

    pub fn whole(&self) -> Range<usize> {
        0..self.text.len()
    }

    /// The same for a piece. It returns how many rows that has, empty or not.
    pub fn each_row_in(&self, piece: Range<usize>, visit: &mut dyn FnMut(&Row) -> bool) -> u32 {
        each_row(&self.text[..piece.end], piece.start, self.delimiter, visit)
    }

    /// How many lines end between two offsets.
    pub fn lines_between(&self, from: usize, to: usize) -> u32 {
        line_ends(&self.text[from..to])
    }

    fn transposed(&self) -> Result<String, SheetError> {
        // Each line so far, and how many cells it has.
        let mut lines: Vec<(String, u32)> = Vec::new();
        let mut result = Ok(());
        self.each_row(0, &mut |row| {
            // Short rows are filled up with separators, so the text may grow by rows times columns.
            if row.number as usize > MAX_SHEET_COLUMNS || row.width() > 100 * MAX_SHEET_COLUMNS {
                result = Err(SheetError::TOO_MANY_COLUMNS);
                return false;
            }
            lines.resize(lines.len().max(row.width()), (String::new(), 1));
            for (column, (line, cells)) in lines.iter_mut().enumerate().take(row.width()) {
                line.extend((*cells..row.number).map(|_| ','));
                push_cell(line, row.cell(column));
                *cells = row.number;
            }
            true
        });
        result.map(|()| lines.iter().flat_map(|(line, _)| [line, "\n"]).collect())
    }
}

/// Cuts a long text at line ends. That parts no row if the quotes of each piece are sound on their own.
fn sound_pieces(text: &str, delimiter: u8) -> Option<Vec<Range<usize>>> {
    let count = Some(text.len() / TOP_BYTES).filter(|&most| most > 1)?.min(parallel::cores());
    let line_after = |at: usize| memchr(b'\n', &text.as_bytes()[at..]).map_or(text.len(), |end| at + end + 1);
    let cut = |index: usize| {
        if index == 0 { 0 } else { line_after(text.len().min(index * text.len().div_ceil(count))) }
    };
    let pieces = Vec::from_iter((0..count).map(|index| cut(index)..cut(index + 1)));
    let is_sound = |piece| quotes::mend(&text[piece], delimiter).text.is_none();
    (count > 1 && !parallel::map(pieces.clone(), is_sound).contains(&false)).then_some(pieces)
}

/// Writes a cell of a CSV.
pub fn push_cell(text: &mut String, cell: &str) {
    if cell.contains([',', '"', '\n', '\r']) {
        text.extend(["\"", &cell.replace('"', "\"\""), "\""]);
    } else {
        text.push_str(cell);
    }
}

fn each_row(text: &str, start: usize, delimiter: u8, visit: &mut dyn FnMut(&Row) -> bool) -> u32 {
    let bytes = text.as_bytes();
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter).buffer_capacity(1 << 16);
    let (mut reader, mut record, mut number) = (builder.from_reader(&bytes[start..]), ByteRecord::new(), 0);
    loop {
        let mut offset = start + reader.position().byte() as usize;
        // The crate passes over empty lines, which a spreadsheet numbers.
        while let Some(&end @ (b'\r' | b'\n')) = bytes.get(offset) {
            number += u32::from(end == b'\r' || bytes.get(offset.wrapping_sub(1)) != Some(&b'\r'));
            offset += 1;
        }
        if !read_record(&mut reader, &mut record) {
            return number;
        }
        number += 1;
        if !record.as_slice().trim_ascii().is_empty() && !visit(&Row { number, offset, record: &record }) {
            return number;
        }
    }
}

/// Apart from its loop, because a browser optimises a wasm function only between two calls of it.
#[inline(never)]
fn read_record(reader: &mut Reader<&[u8]>, record: &mut ByteRecord) -> bool {
    // Flexible records in memory have no way to fail.
    reader.read_byte_record(record).unwrap_or(false)
}

fn refuse_other_files(text: &str) -> Result<(), SheetError> {
    if is_workbook_as_text(text) {
        return Err(SheetError::WorkbookAsText);
    }
    match other_format(text) {
        Some(format) => Err(SheetError::OtherFormat { format: format.into() }),
        None if memchr(0, start_of(text, TOP_BYTES).as_bytes()).is_some() => Err(SheetError::NotText),
        None => Ok(()),
    }
}

/// With `\n` at the end of each line, and with no byte-order mark or closing Markdown fence.
fn plain(text: &Text) -> Text {
    let rows = text.trim_end().strip_suffix("\n```").unwrap_or(text).trim_start_matches('\u{FEFF}');
    if memchr(b'\n', rows.as_bytes()).is_none() {
        Arc::new(rows.replace('\r', "\n").into())
    } else if rows.len() < text.len() {
        Arc::new(rows.to_owned().into())
    } else {
        text.clone()
    }
}

pub fn start_of(text: &str, bytes: usize) -> &str {
    &text[..(0..=text.len().min(bytes)).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)]
}

fn line_ends(text: &str) -> u32 {
    memchr_iter(b'\n', text.as_bytes()).count() as u32
}
