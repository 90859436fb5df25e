import { judgeLayout, missingLengths } from '../../engine/layouts/judge.ts';
import type { Problem } from '../../engine/problem.ts';
import { DEFAULT_RULES, fleetCells, PRESET_NAMES, PRESETS, type Rules } from '../../engine/rules.ts';
import { type Ship, shipLength, sortedFleet } from '../../engine/ship.ts';
import type { CellNumbering } from '../numeric-cells.ts';
import { BOARD_RULES, presetOf, Settings } from '../settings.ts';
import { attempt, type Body, type Draft, type Letters, unreadable } from './draft.ts';
import { isJson, openJson } from './json/read.ts';
import { openText } from './plain.ts';
import { closed, openingOf, readTidy } from './tidy.ts';

export interface ReadOptions extends CellNumbering {
  /** The name that problems call the text by. */
  readonly file?: string;
  /** Pinned rules: a file that contradicts their size, fleet or touch gets `rules-conflict`. */
  readonly rules?: Partial<Rules>;
  /** Where the pinned rules come from, by default "the flags". */
  readonly rulesSource?: string;
  /** For what neither the pinned rules nor the file state. */
  readonly defaults?: Rules;
  /** With `rows`, a list's `horizontal` runs along the numbers. Cells keep their names. */
  readonly letters?: Letters;
}

export interface BoardReading {
  readonly rules: Rules;
  /** What the file itself says about the rules. */
  readonly stated: Partial<Rules>;
  /** Longest first. An invalid board lists the ships that could be read. */
  readonly ships: Ship[];
  /** In the order of the file. */
  readonly problems: Problem[];
  /** Whether no problem is an error. */
  readonly valid: boolean;
  /** Whether it is a grid of nothing but water. */
  readonly blank: boolean;
}

/** Reads and judges a board in any known shape. Bad input gives problems, never an exception. */
export function readBoard(text: string, options: ReadOptions = {}): BoardReading {
  return boardReader(options)(text, options.file);
}

/** Bounds the memory of a reader whose every board states other rules. */
const MAX_OPENINGS = 100;

/** Like `readBoard`, and quicker over many boards: rules that they share are read once. */
export function boardReader(options: ReadOptions): (text: string, file?: string) => BoardReading {
  const openings = new Map<string, Opened>();
  return (text, file) => {
    const opening = openingOf(text);
    if (openings.size > MAX_OPENINGS) openings.clear();
    const known =
      openings.get(opening) ?? openings.set(opening, open(closed(opening), options)).get(opening)!;
    const draft = known.problems.length === 0 && readTidy(text, opening, known.rules);
    const problems = draft && judge(draft, known.rules);
    if (problems && !problems.some(isError)) return reading(known, draft, problems, file);
    return readAnyBoard(text, { ...options, file });
  };
}

/** What `readBoard` does without its short cut for tidy files. */
export function readAnyBoard(text: string, options: ReadOptions): BoardReading {
  const { file, letters = 'columns' } = options;
  const opened = open(text, options);
  const { body, rules, stated, problems } = opened;
  const draft = body ? draftOf(body, rules, letters) : unreadable();
  // If a rule cannot be read, any fault found under the other rules would be a guess.
  const faults = problems.some(({ code }) => code === 'syntax') ? draft.problems : judge(draft, rules);
  const error = faults.find(isError);
  const hint = body && error && error.code !== 'undecided' && hintFor(body, draft, rules, letters, stated);
  const hinted = faults.map((each) =>
    hint && each === error ? { ...each, message: `${each.message}; ${hint}` } : each,
  );
  return reading(opened, draft, [...problems, ...hinted], file);
}

/** A file as far as its rules. */
interface Opened extends Pick<BoardReading, 'rules' | 'stated' | 'problems'> {
  readonly body?: Body;
}

/** JSON pasted from a page or a chat. The fence's lines stay, blank, to keep the others' numbers. */
function withoutFence(text: string): string {
  return /^\s*```json\b/i.test(text) ? text.replace(/^```(?:json)?/gim, '') : text;
}

function open(fenced: string, options: ReadOptions): Opened {
  const text = withoutFence(fenced);
  const { rules: pinned = {}, rulesSource = 'the flags', defaults = DEFAULT_RULES } = options;
  const settings = new Settings();
  const problems: Problem[] = [];
  const body = attempt(problems, () => (isJson(text) ? openJson : openText)(text, settings, problems));
  attempt(problems, () => settings.assertAgrees(pinned, rulesSource, BOARD_RULES));
  const { stated } = settings;
  // After a conflict the board is judged by its own rules, so that the conflict is all that is reported.
  const rules = { ...defaults, ...pinned, ...stated, turn: pinned.turn ?? stated.turn ?? defaults.turn };
  return { body, rules, stated, problems };
}

function reading({ rules, stated }: Opened, draft: Draft, problems: Problem[], file?: string): BoardReading {
  const located = problems.map(({ line = 1, column = 1, severity, code, message, excerpt }) => {
    return { severity, code, message, file, line, column, excerpt };
  });
  return {
    rules,
    stated,
    ships: sortedFleet(draft.ships),
    problems: located.length > 1 ? located.sort((a, b) => a.line - b.line || a.column - b.column) : located,
    valid: !problems.some(isError),
    blank: draft.blank === true,
  };
}

function isError({ severity }: Problem): boolean {
  return severity === 'error';
}

function draftOf(body: Body, rules: Rules, letters: Letters): Draft {
  const problems: Problem[] = [];
  return attempt(problems, () => body(rules, letters)) ?? unreadable(...problems);
}

function judge(draft: Draft, rules: Rules): Problem[] {
  const { ships } = draft;
  const problems = [...draft.problems];
  // A grid of the wrong size is reported once, and not again for each ship beyond the edge.
  for (const { ship, ...found } of judgeLayout(draft.size ? { ...rules, size: draft.size } : rules, ships)) {
    if (ship === undefined && missingLengths(rules, ships).length <= draft.unread) continue;
    problems.push({ ...found, ...(ships.length > 0 && draft.at?.(ship ?? 0)) });
  }
  return problems;
}

/** Other flags under which an invalid board is valid. A file that states its rules means them. */
function hintFor(body: Body, draft: Draft, rules: Rules, letters: Letters, stated: Partial<Rules>): string {
  const cells = fleetCells(draft.ships.map(shipLength));
  const presets = PRESET_NAMES.filter((name) => {
    const { fleet } = PRESETS[name];
    const isNear = fleet.length === draft.ships.length + draft.unread || fleetCells(fleet) === cells;
    return isNear && !stated.fleet && !stated.size && presetOf(PRESETS[name], BOARD_RULES) === name;
  });
  const candidates: [flag: string, rules: Rules][] = [
    ['', rules],
    ...presets.map((name): [string, Rules] => [` --rules ${name}`, PRESETS[name]]),
  ];
  // A grid is read as drawn, whatever its letters stand for.
  const axes: Letters[] = draft.size ? [letters] : [letters, letters === 'rows' ? 'columns' : 'rows'];
  for (const axis of axes) {
    for (const [flag, other] of candidates) {
      const flags = flag + (axis === letters ? '' : ` --letters ${axis}`);
      if (flags && !judge(draftOf(body, other, axis), other).some(isError)) {
        return `this board is valid under${flags}`;
      }
    }
  }
  return '';
}
