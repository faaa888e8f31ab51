// Keeps a name from being taken for something else when a spreadsheet opens it.

/** Where the list separator is a semicolon, Excel starts a cell after each one, in quotes or not. */
const FORMULA = /(^|;[\s"]*)(?=[=+\-@＝＋－＠])/g;
const PLAIN_NUMBER = /^(0|[1-9]\d{0,10})$/;
const NUMBER_OR_DATE =
  /^(?=.*\d)(?:[\d\s.,:/%$()e-]|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[ap]m)+$|^(true|false)$/i;

/** An apostrophe is how spreadsheets mark text. */
export const asText = (name: string): string =>
  name.length < 30 && NUMBER_OR_DATE.test(name) && !PLAIN_NUMBER.test(name)
    ? `'${name}`
    : name.replace(FORMULA, "$1'");
