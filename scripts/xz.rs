//! Compresses standard input as xz, for the build of the page.

use std::io;

use lzma_rust2::{CheckType, XzOptions, XzWriter};

fn main() -> io::Result<()> {
    let mut options = XzOptions::with_preset(9);
    options.set_check_sum_type(CheckType::None);
    // Wasm has no alignment, and the decoder sets memory aside for the whole dictionary.
    (options.lzma_options.pb, options.lzma_options.dict_size) = (0, 1 << 19);
    options.lzma_options.nice_len = 273;
    let mut packed = XzWriter::new(io::stdout().lock(), options)?;
    io::copy(&mut io::stdin(), &mut packed)?;
    io::Write::flush(&mut packed.finish()?)
}
