//! Turns the sheets of an `.xlsx` or `.ods` workbook into CSV, which is then read like any other.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::names::quoted;
use super::table::push_cell;
use crate::finding::SheetError;
use crate::limits::{MAX_BALLOTS, MAX_INPUT_BYTES};

const LIMIT: u64 = MAX_INPUT_BYTES as u64;
const TOO_LARGE: SheetError = SheetError::WorkbookTooLarge { mebibytes: (LIMIT >> 20) as u32 };
/// What calamine keeps for a cell of an `.ods`, filled or not.
const CELL_BYTES: u64 = 32;

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Worksheet {
    pub name: String,
    pub text: String,
}

/// Those that are not hidden, and hold some cell. There is at least one.
pub fn worksheets(bytes: &[u8]) -> Result<Vec<Worksheet>, SheetError> {
    check_size(bytes)?;
    let mut sheets = Vec::new();
    let mut room = MAX_INPUT_BYTES;
    let mut add = |name: String, fill: &mut dyn FnMut(&str, &mut Csv) -> Result<(), SheetError>| {
        let mut csv = Csv { room, ..Csv::default() };
        fill(&name, &mut csv)?;
        room = room.saturating_sub(csv.text.len());
        if !csv.text.is_empty() {
            csv.end_row();
            sheets.push(Worksheet { name, text: csv.text });
        }
        Ok(())
    };
    if let Ok(mut book) = Ods::new(Cursor::new(bytes)) {
        for name in shown_names(&book) {
            add(name, &mut |name, csv| {
                let cells = book.worksheet_range(name).map_err(damaged)?;
                let (top, left) = cells.start().unwrap_or_default();
                cells
                    .used_cells()
                    .try_for_each(|(row, at, cell)| csv.add(top + row as u32, left + at as u32, cell))
            })?;
        }
    } else {
        let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        for name in shown_names(&book) {
            // One cell at a time: a whole range would take memory for every empty cell above and beside the last.
            add(name, &mut |name, csv| {
                let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
                while let Some(cell) = cells.next_cell().map_err(damaged)? {
                    let (row, column) = cell.get_position();
                    csv.add(row, column, &cell.get_value().clone().into())?;
                }
                Ok(())
            })?;
        }
    }
    if sheets.is_empty() { Err(SheetError::NoCells) } else { Ok(sheets) }
}

/// The sheet of that name, or the only one.
pub fn choose(mut sheets: Vec<Worksheet>, name: Option<&str>) -> Result<Worksheet, SheetError> {
    let chosen = |sheet: &Worksheet| name.map_or(sheets.len() == 1, |name| sheet.name == name);
    match sheets.iter().position(chosen) {
        Some(index) => Ok(sheets.swap_remove(index)),
        None => {
            let names = Vec::from_iter(sheets.iter().map(|sheet| format!("“{}”", quoted(&sheet.name))));
            Err(SheetError::NoWorksheet { names: names.join(", ") })
        }
    }
}

fn shown_names<'a>(book: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let sheets = book.sheets_metadata().iter();
    let shown =
        sheets.filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    shown.map(|sheet| sheet.name.clone()).collect()
}

fn damaged<E>(_: E) -> SheetError {
    SheetError::BadWorkbook
}

/// Takes cells in reading order.
#[derive(Default)]
struct Csv {
    text: String,
    room: usize,
    row: u32,
    column: u32,
    last_column: u32,
}

impl Csv {
    fn add(&mut self, row: u32, column: u32, cell: &Data) -> Result<(), SheetError> {
        let cell = match cell {
            Data::DateTime(time) if time.is_datetime() => {
                let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
            cell => cell.to_string(),
        };
        if cell.is_empty() {
            return Ok(());
        } else if (row, column) < (self.row, self.column) {
            return Err(SheetError::BadWorkbook);
        } else if row > MAX_BALLOTS || self.text.len() + column as usize + cell.len() > self.room {
            return Err(TOO_LARGE);
        }
        if row > self.row {
            self.end_row();
            self.text.extend((self.row + 1..row).map(|_| '\n'));
            (self.row, self.column) = (row, 0);
        }
        self.text.extend((self.column..column).map(|_| ','));
        push_cell(&mut self.text, &cell);
        (self.column, self.last_column) = (column, self.last_column.max(column));
        Ok(())
    }

    fn end_row(&mut self) {
        self.text.extend((self.column..self.last_column).map(|_| ',').chain(['\n']));
    }
}

/// Refuses what would grow past the limit, before calamine sets memory aside for it.
fn check_size(bytes: &[u8]) -> Result<(), SheetError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.decompressed_size().is_some_and(|stated| stated > LIMIT.into()) {
        return Err(TOO_LARGE);
    }
    // The stated sizes may be false.
    let mut room = LIMIT + 1;
    for index in 0..archive.len() {
        let mut part = BufReader::new(archive.by_index(index).map_err(damaged)?.take(room));
        let is_within = claimed_bytes(&mut part) <= LIMIT;
        io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        room = part.get_ref().limit();
        if room == 0 || !is_within {
            return Err(TOO_LARGE);
        }
    }
    Ok(())
}

/// What a part asks for by its counts: the shared strings of an `.xlsx`, or the repeated cells of an `.ods`.
fn claimed_bytes(part: &mut impl BufRead) -> u64 {
    let count = |tag: &BytesStart, name: &str| tag.try_get_attribute(name).ok()??.value.parse::<u64>().ok();
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(part), Vec::new());
    // The bytes of filled cells, and the area of the sheets so far.
    let (mut bytes, mut area) = (0_u64, 0_u64);
    let (mut rows, mut columns, mut row_repeats, mut cell_repeats) = (0_u64, 0_u64, 1, 1);
    let (mut height, mut width, mut is_ods) = (0_u64, 0_u64, false);
    loop {
        buffer.clear();
        let length = match xml.read_event_into(&mut buffer) {
            Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.local_name().as_ref() {
                "sst" => return count(&tag, "uniqueCount").unwrap_or(0).saturating_mul(CELL_BYTES),
                "document-content" => {
                    is_ods = true;
                    0
                }
                _ if !is_ods => return 0,
                "table" => {
                    area = area.saturating_add(height.saturating_mul(width));
                    (rows, height, width) = (0, 0, 0);
                    0
                }
                "table-row" => {
                    row_repeats = count(&tag, "table:number-rows-repeated").unwrap_or(1);
                    (rows, columns) = (rows.saturating_add(row_repeats), 0);
                    0
                }
                "table-cell" | "covered-table-cell" => {
                    cell_repeats = count(&tag, "table:number-columns-repeated").unwrap_or(1);
                    columns = columns.saturating_add(cell_repeats);
                    let holds = |key: &str| key.ends_with("value") || key.ends_with("formula");
                    let attributes =
                        tag.attributes().flatten().filter(|attribute| holds(attribute.key.as_ref()));
                    attributes.map(|attribute| attribute.value.len() as u64 + 1).sum()
                }
                "s" => count(&tag, "text:c").unwrap_or(1),
                _ => 0,
            },
            Ok(Event::Text(text)) if !text.trim().is_empty() => text.len() as u64,
            Ok(Event::Eof) | Err(_) => break,
            Ok(_) => 0,
        };
        if length > 0 {
            bytes = bytes.saturating_add(length.saturating_mul(row_repeats).saturating_mul(cell_repeats));
            (height, width) = (rows, width.max(columns));
        }
    }
    bytes.max(area.saturating_add(height.saturating_mul(width)).saturating_mul(CELL_BYTES))
}
