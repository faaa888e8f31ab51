//! Turns the sheets of an `.xlsx` or `.ods` workbook into CSV, which is then read like any other.

mod size;
mod text;

use std::io::Cursor;

use calamine::XlsxFormulaMetadata::Normal;
use calamine::{Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xlsx};

use super::Column;
use super::names::quoted;
use crate::finding::SheetError;
use crate::limits::MAX_INPUT_BYTES;
use size::check_size;
use text::Csv;

const TOO_LARGE: SheetError = SheetError::WorkbookTooLarge { mebibytes: (MAX_INPUT_BYTES >> 20) as u32 };

/// What parts the cells of a worksheet's text.
pub const SEPARATOR: char = ',';

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Worksheet {
    pub name: String,
    pub text: String,
}

/// Those that are not hidden, and hold some cell. There is at least one.
pub fn worksheets(bytes: &[u8]) -> Result<Vec<Worksheet>, SheetError> {
    check_size(bytes)?;
    let (mut sheets, mut used) = (Vec::new(), 0);
    let mut add = |name: String, fill: &mut dyn FnMut(&str, &mut Csv) -> Result<(), SheetError>| {
        let mut csv = Csv::after(used);
        fill(&name, &mut csv)?;
        if let Some(text) = csv.finish() {
            used += text.len();
            sheets.push(Worksheet { name, text });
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
                while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
                    let (row, column) = cell.pos;
                    let value = match (cell.value, cell.formula) {
                        // A program may save a formula with no value. It must not pass for an empty cell.
                        (DataRef::Empty, Some(Normal { formula })) => Data::String(format!("={formula}")),
                        // Nor may the cells that share one pass for one name.
                        (DataRef::Empty, Some(_)) => {
                            Data::String(format!("=… ({}{})", Column(column as usize), u64::from(row) + 1))
                        }
                        (value, _) => value.into(),
                    };
                    csv.add(row, column, &value)?;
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
