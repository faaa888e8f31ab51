/** The build asks the core for it. */
declare const CORE_BALLOTS: number;

export const SHEET_LIMITS = { rows: CORE_BALLOTS, columns: 1000, names: 1_000_000 };
