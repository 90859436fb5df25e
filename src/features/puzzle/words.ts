import { type Cell, cellIndex, cellName, sizeName } from '../../engine/grid.ts';
import { withoutLengths } from '../../engine/rules.ts';
import { shipLength, shipName } from '../../engine/ship.ts';
import { capitalised, listed, listedBriefly, plural } from '../../engine/words.ts';
import type { HelpEntries } from '../../game/events.ts';
import { describeHelp } from '../../view/help.ts';
import type { KeyHint } from '../../view/screen/bars.ts';
import {
  asShown,
  cellsAlong,
  type Given,
  type Grade,
  lineName,
  linesOf,
  type Puzzle,
  totalOf,
} from './logic/puzzle.ts';
import type { Hint, PuzzleEvent, Solving } from './model.ts';
import { type Marking, strokesOf } from './notation/progress.ts';
import type { Paper } from './paper.ts';

export const RULES =
  'Find the fleet. Each total counts the ship cells in its line, and no two ships touch, even at a corner.';

export const HELP: HelpEntries = [
  ['B7 ship', 'mark a ship cell; so too a range, as in B6-B8 ship'],
  ['B7 water', 'mark water'],
  ['B7 clear', 'take a mark away'],
  ['fill', 'put water in the rest of every line whose total is met; "fill 4" or "fill B" for one'],
  ['undo', 'take back the last action'],
  ['check', 'show the marks that are wrong'],
  ['hint', 'where to look; a second time, why; a third, every step of a supposition'],
  ['apply', 'make the marks of the latest hint'],
  ['status', 'the totals, the marks and the ships left, in words'],
  ['q, quit', 'leave the puzzle, to resume it later'],
];

export const KEYS: readonly KeyHint[] = [
  ['Arrows', 'move'],
  ['Enter/click', 'ship, water, clear'],
  ['Space', 'water'],
  ['=', 'fill'],
  ['-', 'undo'],
  ['?', 'hint'],
  ['!', 'check'],
  ['help', 'more'],
  ['Esc', 'leave'],
];
export const KEYS_WHEN_SOLVED: readonly KeyHint[] = [['Enter', 'leave']];

export const QUESTION = {
  plain: 'Mark (B7 ship, B7 water), fill, undo, check, hint or help',
  pointing: 'Mark',
};
export const LEGEND =
  'Marks: ~ water, o one-cell ship, < > ^ v ends, + middle, S any ship cell; (2) met, 2! broken';

export const GRADE_PORTRAITS: Readonly<Record<Grade, string>> = {
  easy: 'Full lines, and the water around ships',
  medium: 'Ships that must grow, and where the long ones fit',
  hard: 'What all the places of a ship have in common',
  expert: 'You will have to suppose something',
};

export const DAILY_ENTRY = {
  name: "Today's puzzle",
  alias: 'daily',
  description: 'The same for everyone: keep up a streak',
};

export function titleOf({ size }: Puzzle, grade: Grade, daily?: string): string {
  return `${daily ? dailyName(daily) : 'Puzzle'}, ${sizeName(size)}, ${grade}`;
}

export function dailyName(day: string): string {
  return `Puzzle of ${day}`;
}

export function copyIsBehind(day: string): string {
  return `This copy lacks marks of the day's puzzle, and is kept apart from it: "battleship puzzle --date ${day}" opens the one that counts.`;
}

export function describeShipsFound(paper: Paper): string {
  return `${paper.outlines().found.length} of ${plural(paper.puzzle.fleet.length, 'ship')} found`;
}

export function puzzleSentences(event: PuzzleEvent, solving: Solving, letteredRows = false): string[] {
  const { paper, grade, daily } = solving;
  switch (event.kind) {
    case 'start':
      return [`${titleOf(paper.puzzle, grade, daily)}. ${RULES}`, ...describePaper(paper, letteredRows)];
    case 'status':
      return describePaper(paper, letteredRows);
    case 'help':
      return describeHelp(HELP);
    case 'mark':
    case 'undo':
      return [
        [
          describeChange(event.kind, event.changed),
          ...describeEffects(paper, event.changed, letteredRows),
        ].join(' '),
      ];
    case 'hint':
      return describeHint(event);
    case 'check':
      return [describeMistakes(event.mistakes)];
    case 'end':
      return [
        solving.isSolved
          ? describeSolved(paper, event.streak)
          : `Not solved yet: ${describeShipsFound(paper)}.`,
      ];
  }
}

export function describeChange(kind: 'mark' | 'undo', changed: Marking): string {
  const names = { ship: 'ship', water: 'water', clear: 'cleared' };
  const parts = (['ship', 'water', 'clear'] as const)
    .filter((pencil) => changed[pencil].length > 0)
    .map((pencil) => `${listedBriefly(changed[pencil].map(cellName))} ${names[pencil]}`);
  return parts.length === 0
    ? 'Nothing has changed.'
    : `${kind === 'undo' ? 'Undone' : 'Marked'}: ${parts.join('; ')}.`;
}

/** What a picture shows by its colours: the totals and the ships that the changed cells have a part in. */
function describeEffects(paper: Paper, changed: Marking, letteredRows: boolean): string[] {
  const cells = strokesOf(changed).map(({ cell }) => cell);
  const linesThrough = (some: readonly Cell[], state: string): string[] =>
    linesOf(paper.puzzle.size)
      .filter((line) => some.some((cell) => cell[line.axis] === line.index) && paper.stateOf(line) === state)
      .map((line) => lineName(line, letteredRows));
  const [met, broken] = [linesThrough(changed.ship, 'met'), linesThrough(cells, 'broken')];
  return [
    ...(met.length > 0 ? [`Total met: ${listed(met)}.`] : []),
    ...(broken.length > 0 ? [`Total broken: ${listed(broken)}.`] : []),
    ...(cells.length > 0 ? [`${describeShipsFound(paper)}.`] : []),
  ];
}

export function describeHint({ step, shows }: Hint): string[] {
  if (shows === 'place') return [`Look at ${step.place}. Ask again to be told why.`];
  if (shows === 'chain')
    return [step.text, ...step.chain!.map((sentence, index) => `${index + 1}. ${sentence}`)];
  return [step.text];
}

export function afterHint({ step }: Hint): string {
  return `Tab marks it.${step.chain ? ' Ask again for every step.' : ''}`;
}

function describeMistakes(mistakes: readonly Cell[]): string {
  if (mistakes.length === 0) return 'No mistakes so far.';
  return `${plural(mistakes.length, 'mistake')}: ${listedBriefly(mistakes.map(cellName))}.`;
}

function describeSolved({ hints }: Paper, streak?: number): string {
  const solved = `Solved, with ${hints > 0 ? plural(hints, 'hint') : 'no hints'}!`;
  return streak ? `${solved} Daily streak: ${plural(streak, 'day')}.` : solved;
}

const PART_NAMES: Readonly<Record<Given, string>> = {
  water: 'water',
  single: 'one-cell ship',
  left: 'left end',
  right: 'right end',
  top: 'top end',
  bottom: 'bottom end',
  middle: 'middle',
  ship: 'ship',
};

/** All that the picture shows. */
function describePaper(paper: Paper, letteredRows: boolean): string[] {
  const { size } = paper.puzzle;
  const { parts, found } = paper.outlines();
  const lines = linesOf(size).map((line) => {
    const cells = cellsAlong(size, line);
    const total = totalOf(paper.puzzle, line);
    const count = `${paper.countAlong(line, 'ship')} of ${total ?? 'an unknown number of'} ship cells`;
    const ships = cells.flatMap((cell) => {
      if (paper.markOf(cell) !== 'ship') return [];
      const part = asShown(parts[cellIndex(size, cell)]!, letteredRows);
      return `${cellName(cell)} ${PART_NAMES[part]}`;
    });
    const unknown = cells.filter((cell) => !paper.markOf(cell)).map(cellName);
    const rest =
      unknown.length + ships.length === cells.length
        ? 'no water yet'
        : `unknown: ${unknown.join(' ') || 'none'}`;
    const details = line.axis === 'row' ? `${ships.length > 0 ? ` (${ships.join(', ')})` : ''}; ${rest}` : '';
    return `${capitalised(lineName(line, letteredRows))}: ${count}${details}.`;
  });
  return [...lines, `Ships found: ${found.map(shipName).join(' ') || 'none'}. ${describeLengthsLeft(paper)}`];
}

export function describeLengthsLeft(paper: Paper): string {
  const left = withoutLengths(paper.puzzle.fleet, paper.outlines().found.map(shipLength));
  return `Lengths left: ${left.join(' ') || 'none'}.`;
}

export const YOUR_MARKS = 'Your marks';

export function solvedState({ hints }: Paper): string {
  return hints > 0 ? `solved, ${plural(hints, 'hint')}` : 'solved';
}

export type GradeCounts = Readonly<Record<Grade, number>>;

export function describeTally({
  solved,
  withHints,
  streak,
}: {
  solved: GradeCounts;
  withHints: GradeCounts;
  streak: number;
}): string[] {
  const counted = (counts: GradeCounts): string =>
    Object.entries(counts)
      .flatMap(([grade, count]) => (count > 0 ? `${count} ${grade}` : []))
      .join(', ') || 'none';
  return [
    `Puzzles solved without hints: ${counted(solved)}.`,
    `With hints: ${counted(withHints)}.`,
    `Streak of the daily puzzle: ${plural(streak, 'day')}.`,
  ];
}
