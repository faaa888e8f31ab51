// Writes a CSV in which no name is taken for something else when a spreadsheet opens it.

/** Where the list separator is a semicolon, Excel starts a cell after each one, in quotes or not. */
const FORMULA = /(^|;[\s"]*)(?=[=+\-@＝＋－＠])/g;
const PLAIN_NUMBER = /^(0|[1-9]\d{0,10})$/;
const NUMBER_OR_DATE =
  /^(?=.*\d)(?:[\d\s.,:/%$()e-]|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[ap]m)+$|^(true|false)$/i;

/** An apostrophe is how spreadsheets mark text. */
const asText = (name: string): string =>
  name.length < 30 && NUMBER_OR_DATE.test(name) && !PLAIN_NUMBER.test(name)
    ? `'${name}`
    : name.replace(FORMULA, "$1'");

const cellOf = (value: string | number): string => {
  const cell = typeof value === "string" ? asText(value) : String(value);
  return /[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
};

/** Without a byte-order mark, Excel reads other scripts in the system's code page. */
export function toCsv(rows: (string | number)[][]): string {
  const csv = rows.map((row) => `${row.map(cellOf).join(",")}\r\n`).join("");
  return /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv;
}
