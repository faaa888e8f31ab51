//! Workbooks, as LibreOffice saves them and as they may be made to explode.

use std::io::{Cursor, Write};

use reroot::finding::SheetError;
use reroot::sheet::workbook::{choose, worksheets};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{proposal, scores, sheet};

const TOO_LARGE: SheetError = SheetError::WorkbookTooLarge { mebibytes: 256 };

fn workbook(ending: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/cases/sheets/two-sheets.{ending}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn altered(ending: &str, part: &str, old: &str, new: &str) -> Vec<u8> {
    with_replaced(workbook(ending), part, old, new)
}

/// With the first `old` of one part replaced.
fn with_replaced(book: Vec<u8>, part: &str, old: &str, new: &str) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(book)).unwrap();
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        let file = archive.by_index(index).unwrap();
        if file.name_raw() != part.as_bytes() {
            writer.raw_copy_file(file).unwrap();
            continue;
        }
        let text = std::io::read_to_string(file).unwrap();
        assert!(text.contains(old), "{text}");
        writer.start_file(part, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        writer.write_all(text.replacen(old, new, 1).as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn each_sheet_of_a_workbook_is_read_with_its_rows_and_columns_in_place() {
    for ending in ["xlsx", "ods"] {
        let open = |name| choose(worksheets(&workbook(ending)).unwrap(), name);
        assert_eq!(open(None).err(), Some(SheetError::NoWorksheet { names: "“Logo”, “Mascot”".into() }));
        for (name, first_row, board) in
            [("Logo", 2, "Falcon 8 | Oak, green 5 | 1917 3"), ("Mascot", 4, "Otter 6 | Yak 4")]
        {
            let form = proposal(&mut sheet(&open(Some(name)).unwrap().text));
            assert_eq!((form.reading.first_row, form.is_ready()), (Some(first_row), true), "{ending}");
            assert_eq!(scores(&form.count.unwrap()), board);
        }
        assert!(open(Some("Logo")).unwrap().text.contains("2026-11-02"));
    }
}

#[test]
fn a_workbook_that_would_grow_hugely_is_refused() {
    let row = |rows: u32, cells: u32, text: &str| {
        format!(
            r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell table:number-columns-repeated="{cells}"><text:p>{text}</text:p></table:table-cell></table:table-row></table:table>"#
        )
    };
    let far_row = r#"<row r="10000002"><c><v>1</v></c></row></sheetData>"#;
    let strings = "xl/sharedStrings.xml";
    for bytes in [
        altered("xlsx", strings, "<si>", &" ".repeat(257 << 20)),
        altered("xlsx", strings, r#"uniqueCount=""#, r#"uniqueCount="99999999999"#),
        altered("ods", "content.xml", "</table:table>", &row(1_000_000, 90, "x")),
        altered("ods", "content.xml", "</table:table>", &row(1000, 1000, &"x".repeat(1000))),
        altered("ods", "content.xml", "</table:table>", &row(1, 1, r#"<text:s text:c="9999999999"/>"#)),
        altered("xlsx", "xl/worksheets/sheet1.xml", "</sheetData>", far_row),
    ] {
        assert_eq!(worksheets(&bytes).err(), Some(TOO_LARGE));
    }
}

#[test]
fn a_far_cell_costs_no_memory_and_a_cut_file_is_refused() {
    let far = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>"#;
    let sheets = worksheets(&altered("xlsx", "xl/worksheets/sheet1.xml", "</sheetData>", far)).unwrap();
    assert!(sheets[0].text.len() < 2 << 20);
    assert_eq!(worksheets(&workbook("xlsx")[..900]).err(), Some(SheetError::BadWorkbook));
}

#[test]
fn no_cell_is_lost_and_dates_read_the_same_in_both_kinds() {
    let last_row = |bytes: Vec<u8>| {
        let text = worksheets(&bytes).unwrap().remove(0).text;
        let commas = |line: Option<&str>| line.unwrap().matches(',').count();
        assert_eq!(commas(text.lines().next()), commas(text.lines().last()), "{text}");
        text.lines().last().unwrap().to_owned()
    };
    let xlsx = r#"<row r="9"><c r="A9" s="1"><v>46328</v></c><c r="B9" s="1"><v>0.395833333333</v></c>
        <c r="C9"><f>B2</f><v></v></c><c r="D9" t="str"><f>""</f><v></v></c><c r="G9"><v>1</v></c></row></sheetData>"#;
    assert_eq!(
        last_row(altered("xlsx", "xl/worksheets/sheet1.xml", "</sheetData>", xlsx)),
        "2026-11-02,09:30,=B2,,,,1"
    );
    let ods = r#"<table:table-row><table:table-cell office:value-type="date" office:date-value="2026-11-02"/><table:table-cell office:value-type="time" office:time-value="PT09H30M00S"/></table:table-row>"#;
    let empty_rows = r#"<table:table-row table:style-name="ro1" table:number-rows-repeated"#;
    assert!(
        last_row(altered("ods", "content.xml", empty_rows, &format!("{ods}{empty_rows}")))
            .starts_with("2026-11-02,09:30,")
    );
}

#[test]
fn a_huge_time_is_only_a_cell_and_the_cells_of_a_shared_formula_stay_apart() {
    let row = r#"<row r="9"><c r="A9" s="1"><v>-1e15</v></c><c r="B9"><f t="shared" ref="B9:C9" si="4000000000">A1</f></c>
        <c r="C9"><f t="shared" si="4000000000"/></c></row></sheetData>"#;
    let sheets = worksheets(&altered("xlsx", "xl/worksheets/sheet1.xml", "</sheetData>", row)).unwrap();
    assert!(sheets[0].text.contains(",=… (B9),=… (C9)"));
}

#[test]
fn a_duration_of_more_hours_than_32_bits_hold_is_written_whole() {
    let style = r#"<xf numFmtId="46"/></cellXfs>"#;
    let styles = altered("xlsx", "xl/styles.xml", "</cellXfs>", style);
    let row = r#"<row r="9"><c r="A9" s="2"><v>200000000</v></c></row></sheetData>"#;
    let book = with_replaced(styles, "xl/worksheets/sheet1.xml", "</sheetData>", row);
    assert!(worksheets(&book).unwrap()[0].text.contains("\n4800000000:00"));
}

#[test]
fn a_hidden_sheet_is_not_offered() {
    let book = altered("xlsx", "xl/workbook.xml", r#"state="visible""#, r#"state="hidden""#);
    assert_eq!(choose(worksheets(&book).unwrap(), None).unwrap().name, "Mascot");
}
