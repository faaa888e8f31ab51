//! What Reroot accepts, and the smaller sizes that the judges send.

/// The most nodes in a tree.
pub const MAX_NODES: u32 = 10_000_000;
/// The most ballots in one input, over all its cases.
pub const MAX_BALLOTS: u32 = 10_000_000;
/// The longest input or answer, in bytes.
pub const MAX_INPUT_BYTES: usize = 256 << 20;
/// The most columns in a sheet.
pub const MAX_SHEET_COLUMNS: usize = 1000;
/// The most spellings of names, or of places, in a sheet.
pub const MAX_SHEET_VALUES: usize = 1_000_000;
/// The most that a sheet's weights may add up to, so that every score has 32 bits.
pub const MAX_SHEET_WEIGHT: u32 = 1_000_000_000;

/// The most nodes that a judge sends.
pub const JUDGE_NODES: u32 = 1_000_000;
/// The most ballots that a judge sends in one case.
pub const JUDGE_BALLOTS: u32 = 100;
/// The highest logo id that a judge sends.
pub const JUDGE_LOGO_ID: u32 = 1_000_000;
