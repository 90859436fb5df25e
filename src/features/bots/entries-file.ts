// The players of a tournament as a spreadsheet lists them: a name, a command, and perhaps a folder to run in.

import { dirname, isAbsolute, join } from 'node:path';
import { type CsvError, parse } from 'csv-parse/sync';
import { fail, type Location, type Problem, ProblemError, refusalOf } from '../../engine/problem.ts';
import { listed, plural } from '../../engine/words.ts';
import { delimiterOf } from '../../notation/table.ts';
import { type Line, locationIn, quoted, splitLines } from '../../notation/text.ts';
import { MAX_NAME_LENGTH } from '../../notation/values.ts';
import { isFolder, readTextFile } from '../../system/files.ts';
import { entrantFor } from './entrant.ts';
import { visibleForm } from './names.ts';
import type { Entry } from './roster.ts';

const COLUMNS = ['name', 'command', 'folder'] as const;

interface Row {
  readonly cells: readonly string[];
  readonly at: Location;
}

/** Reports every bad row at once, as wrong usage. `note` is told of the columns that are passed over. */
export function readEntries(path: string, note: (text: string) => void): Entry[] {
  try {
    const { file, text } = readTextFile(path);
    const [header, ...rows] = rowsOf(splitLines(text, file));
    if (!header) fail('usage', 'it is empty: its first row must be name,command', { file });
    const titles = titlesOf(header);
    const entries = entriesIn(rows, titles, dirname(path));
    const others = header.cells.filter((cell, index) => cell && !COLUMNS.includes(titles[index] as never));
    if (others.length > 0) note(`battleship: ${file}: passed over the columns ${listed(others.map(quoted))}`);
    return entries;
  } catch (error) {
    if (!(error instanceof ProblemError) || error.code === 'file') throw error;
    throw new ProblemError(error.problems.map((each) => ({ ...each, code: 'usage' })));
  }
}

/** Excel may open the file with a line such as `sep=;`, and keeps rows that were emptied. */
function rowsOf(lines: readonly Line[]): Row[] {
  const stated = /^"?sep=(.)"?$/i.exec(lines[0]?.text ?? '')?.[1];
  const table = lines.slice(stated ? 1 : 0);
  const delimiter = stated ?? delimiterOf(table.find(({ text }) => /\w/.test(text))?.text ?? '');
  const rows: Row[] = [];
  // A cell in quotes may have line breaks, so a row starts where the one before it ended.
  let start = 0;
  try {
    parse(table.map(({ text }) => text).join('\n'), {
      delimiter: delimiter === ' ' ? ',' : delimiter,
      relax_quotes: true,
      relax_column_count: true,
      ltrim: delimiter !== '\t',
      on_record(record: string[], { lines: end }): undefined {
        const cells = record.map((cell) => cell.trim());
        if (cells.some(Boolean)) rows.push({ cells, at: locationIn(table[start]!) });
        start = end;
      },
    });
  } catch (error) {
    const isOpen = (error as CsvError).code === 'CSV_QUOTE_NOT_CLOSED';
    fail('usage', isOpen ? 'a quote is not closed' : (error as CsvError).message, locationIn(table[start]!));
  }
  return rows;
}

function titlesOf({ cells, at }: Row): string[] {
  const titles = cells.map((cell) => cell.toLowerCase());
  const missing = ['name', 'command'].filter((title) => !titles.includes(title));
  if (missing.length > 0)
    fail('usage', `the first row must title the columns, and lacks ${listed(missing.map(quoted))}`, at);
  const twice = COLUMNS.find((title) => titles.indexOf(title) !== titles.lastIndexOf(title));
  return twice ? fail('usage', `two columns are titled "${twice}"`, at) : titles;
}

function entriesIn(rows: readonly Row[], titles: readonly string[], base: string): Entry[] {
  const entries: Entry[] = [];
  const problems: Problem[] = [];
  const lineOfName = new Map<string, number>();
  for (const { cells, at } of rows) {
    const refusal = refusalOf(() => {
      const entry = entryIn(cells, titles, base);
      const earlier = lineOfName.get(visibleForm(entry.name!));
      if (earlier) fail('usage', `line ${earlier} has the name ${quoted(entry.name!)} already`);
      lineOfName.set(visibleForm(entry.name!), at.line);
      entries.push(entry);
    });
    problems.push(...(refusal?.locatedAt(at).problems ?? []));
  }
  if (problems.length > 0) throw new ProblemError(problems);
  return entries;
}

function entryIn(cells: readonly string[], titles: readonly string[], base: string): Entry {
  const [name = '', command = '', folder = ''] = COLUMNS.map((title) => cells[titles.indexOf(title)]);
  if (cells.slice(titles.length).some(Boolean)) {
    const count = `this row has ${plural(cells.length, 'cell')}, and the first has ${titles.length}`;
    fail('usage', `${count}: put quotes around a cell that has the separator in it`);
  }
  if (visibleForm(name) === '') fail('usage', 'this row has no name');
  if (name.length > MAX_NAME_LENGTH) fail('usage', `a name has at most ${MAX_NAME_LENGTH} characters`);
  if (command === '') fail('usage', `${quoted(name)} has no command`);
  const path = isAbsolute(folder) ? folder : join(base, ...folder.split('\\'));
  if (!isFolder(path)) fail('usage', `there is no folder ${path}: a folder is counted from this file`);
  return { ...entrantFor(command, name), folder: path, asTyped: `${name}=${command}` };
}
