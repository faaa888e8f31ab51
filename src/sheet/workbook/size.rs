//! How large a workbook would grow.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{TOO_LARGE, damaged};
use crate::finding::SheetError;
use crate::limits::MAX_INPUT_BYTES;

const LIMIT: u64 = MAX_INPUT_BYTES as u64;
/// What calamine keeps for a cell of an `.ods`, filled or not.
const CELL_BYTES: u64 = 32;

/// Refuses what would grow past the limit, before calamine sets memory aside for it.
pub fn check_size(bytes: &[u8]) -> Result<(), SheetError> {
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
