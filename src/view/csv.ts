// CSV that a spreadsheet opens as it is meant.

import { printable } from '../notation/text.ts';

export type CsvValue = string | number | boolean | null | undefined;

/** Where a formula could begin: at the start of a cell, or after the `;` at which some spreadsheets split a line. */
const BEFORE_FORMULA = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** No spreadsheet runs a text in it as a formula: an apostrophe marks what follows it as text. */
export function csvRow(values: readonly CsvValue[]): string {
  return values.map((value) => (typeof value === 'string' ? csvText(value) : value)).join(',');
}

function csvText(text: string): string {
  const safe = printable(text).replace(BEFORE_FORMULA, "'");
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/**
 * CSV in the form in which Excel saves UTF-8. Without the byte-order mark, it would show `Zoë` as `ZoÃ«`.
 * Plain ASCII opens right as it is, and is left alone for the scripts that read it.
 */
export function forSpreadsheet(csv: string): string {
  return /\P{ASCII}/u.test(csv) ? `\uFEFF${csv.replaceAll('\n', '\r\n')}` : csv;
}
