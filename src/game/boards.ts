// From board files to fleets, and to the rules that all of them are played by.

import { missingLengths } from '../engine/layouts/judge.ts';
import { type Problem, ProblemError } from '../engine/problem.ts';
import { DEFAULT_RULES, PRESET_NAMES, PRESETS, type Rules } from '../engine/rules.ts';
import type { Ship } from '../engine/ship.ts';
import type { BoardReading } from '../notation/board/read.ts';
import { BOARD_RULES } from '../notation/rules.ts';

export interface BoardFile {
  readonly file: string;
  /** Reads it under these pinned rules. `source` is who pinned them. */
  read(rules: Partial<Rules>, source?: string): BoardReading;
}

export interface FittedBoards {
  readonly rules: Rules;
  /** One for each file, but none for a blank second grid. */
  readonly fleets: readonly (readonly Ship[] | undefined)[];
  /** What the players should be told about how the files were read. */
  readonly notes: readonly string[];
}

/** Rules that nobody states come from the first preset that the boards fit. `source` is who stated some. */
export function fitBoards(files: readonly BoardFile[], stated: Partial<Rules>, source: string): FittedBoards {
  if (files.length === 0) return { rules: { ...DEFAULT_RULES, ...stated }, fleets: [], notes: [] };
  const pinned = agreedRules(files, stated, source);
  const isOpen = BOARD_RULES.some((name) => pinned[name] === undefined);
  let fewest: Problem[] | undefined;
  for (const preset of isOpen ? PRESET_NAMES : PRESET_NAMES.slice(0, 1)) {
    const rules = { ...PRESETS[preset], ...pinned };
    const readings = files.map((board) => board.read(rules));
    const errors = readings.flatMap(errorsOf);
    if (errors.length === 0) {
      const notes = [
        ...(pinned.fleet === undefined ? [`Rules: ${preset}, the first preset that fits.`] : []),
        // The warning itself would show ships that may be a secret.
        ...readings
          .flatMap(({ problems }) => problems.filter(({ code }) => code === 'ambiguous'))
          .map(({ file }) => `In ${file}, touching ships are ambiguous; "validate" shows how it is read.`),
      ];
      return { rules, fleets: readings.map(({ blank, ships }) => (blank ? undefined : ships)), notes };
    }
    if (!fewest || errors.length < fewest.length) fewest = errors;
  }
  throw new ProblemError(fewest!);
}

function agreedRules(files: readonly BoardFile[], stated: Partial<Rules>, source: string): Partial<Rules> {
  let rules = stated;
  const sources = Object.keys(stated).length > 0 ? [source] : [];
  for (const board of files) {
    const reading = board.read(rules, sources.join(' and '));
    const conflicts = reading.problems.filter(({ code }) => code === 'rules-conflict');
    if (conflicts.length > 0) throw new ProblemError(conflicts);
    rules = { ...reading.stated, ...rules };
    sources.push(board.file);
  }
  return rules;
}

function errorsOf({ problems, blank }: BoardReading, index: number): Problem[] {
  const mayBeEmpty = blank && index === 1;
  return problems.filter(({ severity, code }) => severity === 'error' && !(mayBeEmpty && code === 'fleet'));
}

/** Like `fitBoards` for one board, which may still lack ships. */
export function fitUnfinishedBoard(board: BoardFile, stated: Partial<Rules>, source: string): FittedBoards {
  try {
    return fitBoards([board], stated, source);
  } catch (error) {
    const { rules, ships, problems } = board.read(stated);
    const onlyLacksShips =
      problems.every(({ code }) => code === 'fleet') &&
      missingLengths(rules, ships).length + ships.length === rules.fleet.length;
    if (!onlyLacksShips) throw error;
    return { rules, fleets: [ships], notes: [] };
  }
}
