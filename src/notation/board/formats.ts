// What kind of file a text is, by how it starts.

import { type Problem, problem } from '../../engine/problem.ts';
import { isRecord } from '../script/record.ts';
import type { Source } from './source.ts';

const FIRST_CONTENT = /^[ \t]*(?!#|\/\/)\S/m;
/** Not a row of C, as in `{0,0,1}`, or YAML's `{ships: [A1-A5]}`. */
const JSON_OBJECT = /^\{(?:\s*(?:[}/]|$)|[^"']*["'][^"']*["']\s*:|\s*\w+ ?:[^"']*["']|\s*"\w\w)/;
const JSON_ARRAY = /^\[[\s[]*(?:["'\]{(/\d-]|$|true|false|null|none)/i;
/** A bracketed line after another, or an array that NumPy printed. */
const BRACKETED_ROWS = /^(?:\[[^[\]{\r\n]*\][\s,]*[^\s,/]|\[\[[^,[\]]+\]\s+\[)/;
const YAML_START = /^(?:---\s|%YAML|- |\{\s*\w+:|["']?\w[\w -]*["']?:\s)/;
/** An item, an indented key, or a key before brackets, a block or an anchor. `Carrier: B2-F2` needs no YAML. */
const YAML_NESTING =
  /^ *(?:- +)+(?:\S\S|["'])|^(?:dir|orient)\w*: |^ *(?:- ){1,3}\S\r?$|^ +[^\s\d#][^\s:]+:\s|^\{? ?\w+: +[[{|>&]/im;

function startOf(text: string): string {
  const start = Math.max(text.search(FIRST_CONTENT), 0);
  return text.slice(start, start + 4096).trimStart();
}

export function isJson(text: string): boolean {
  const start = text[0] === '{' ? text : startOf(text.replace(/^\s*\/\*[\s\S]*?\*\//, ''));
  return JSON_OBJECT.test(start) || (JSON_ARRAY.test(start) && !BRACKETED_ROWS.test(start));
}

export function mayBeYaml(text: string): boolean {
  return YAML_START.test(startOf(text)) && YAML_NESTING.test(text);
}

const NO_BOARDS = [
  ['PK\x03\x04', 'this is a spreadsheet (.xlsx, .ods) or another zip file: save the sheet as CSV'],
  ['\xd0\xcf\x11\xe0', 'this is an old Excel or Word file (.xls, .doc): save it as CSV or plain text'],
  ['%PDF-', 'this is a PDF file: save the board as plain text or CSV'],
  ['{\\rtf', 'this is rich text (.rtf): save it as plain text'],
] as const;

const CONFLICT = /^<{7} [\w/]/m;

/** Refuses what is surely not one board's text. */
export function assertBoardText(source: Source): void {
  for (const [start, message] of NO_BOARDS)
    if (source.text.startsWith(start)) source.fail('syntax', message, 0);
  if (isRecord(source.text))
    source.fail('syntax', 'this is a saved game, not a board: check it with battleship replay', 0);
  source.assertText();
  const conflict = source.text.includes('<<<<<<< ') ? source.text.search(CONFLICT) : -1;
  if (conflict >= 0)
    source.fail('syntax', 'this is a git merge conflict: keep one of its two boards', conflict);
}

/** Simple files in these formats read as lists, so they are named only where nothing else helps. */
const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^\[\[?[a-z][\w.]*\]\]?\s+(?:#.*\s+)?[\w-]+ *=|^[\w-]+ = ["[].*\s+[\w-]+ = /im, 'this is TOML or INI'],
  [/^\s*<[?!]?[a-z]{3}/i, 'this is XML or HTML'],
];

/** The one problem that explains all those of an invalid text, if it is in a form that is not read. */
export function unreadableFormat(source: Source, problems: readonly Problem[]): Problem | undefined {
  const colour = source.text.indexOf('\x1b[');
  if (colour >= 0) {
    const message = "this has a terminal's colour codes in it: save it without them, as with --no-color";
    return problem('syntax', message, source.locate(colour));
  }
  const start = problems.some(({ code }) => code === 'syntax') ? source.normalized.slice(0, 4096) : '';
  const [, format] = OTHER_FORMATS.find(([pattern]) => pattern.test(start)) ?? [];
  if (!format) return undefined;
  return problem(
    'syntax',
    `${format}, which is not read: save the board as JSON, YAML, CSV or plain text`,
    source.locate(0),
  );
}
