import { type CsvValue, csvRow, forSpreadsheet } from '../../view/csv.ts';
import { entryOf, mainProblemOf, type ReportWriter, type Verdict, verdictName } from './report.ts';

const HEADER = ['file', 'valid', 'errors', 'warnings', 'code', 'line', 'message'];

/** So much is held back to see whether it needs a byte-order mark. It is thousands of rows. */
const HELD_CHARACTERS = 2 ** 18;

/** A row for each verdict, with its main problem, and then the `fields` of its entry in the JSON. */
export function csvReport(fields: readonly string[], isTerminal: boolean): ReportWriter {
  let held: string | undefined = `${csvRow([...HEADER, ...fields])}\n`;
  let lineEnd = '\n';
  const release = (): string => {
    const text = isTerminal ? (held ?? '') : forSpreadsheet(held ?? '');
    held = undefined;
    if (text.endsWith('\r\n')) lineEnd = '\r\n';
    return text;
  };
  return {
    add(verdict): string {
      const row = csvRow(valuesOf(verdict, fields)) + lineEnd;
      if (held === undefined) return row;
      held += row;
      return held.length > HELD_CHARACTERS ? release() : '';
    },
    end: release,
  };
}

function valuesOf(verdict: Verdict, fields: readonly string[]): CsvValue[] {
  const { valid, problems } = verdict;
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const { code, line, message } = mainProblemOf(verdict) ?? {};
  const entry = entryOf(verdict) as Record<string, CsvValue>;
  const common = [verdictName(verdict), valid, errors, problems.length - errors, code, line, message];
  return [...common, ...fields.map((field) => entry[field])];
}
