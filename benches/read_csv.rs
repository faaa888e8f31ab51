//! Reads a file's records with the `csv` crate, and does nothing with them: the floor for `reroot count`.

fn main() -> csv::Result<()> {
    let path = std::env::args_os().nth(1).expect("a file to read");
    let mut reader = csv::ReaderBuilder::new().buffer_capacity(1 << 16).from_path(path)?;
    let (mut record, mut records) = (csv::ByteRecord::new(), 0);
    while reader.read_byte_record(&mut record)? {
        records += 1;
    }
    println!("{records}");
    Ok(())
}
