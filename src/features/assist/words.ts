// What is said at a real table.

import { type Cell, cellIndex, cellName, sameCell } from '../../engine/grid.ts';
import { type Shot, shotsOf } from '../../engine/move.ts';
import type { GameRecord } from '../../engine/record.ts';
import { type Ship, shipLength, shipName } from '../../engine/ship.ts';
import { answerName, cellsIn } from '../../engine/view.ts';
import { plural } from '../../engine/words.ts';
import { describeRules } from '../../notation/rules.ts';
import { describeHelp } from '../../view/help.ts';
import { rulesName } from '../../view/names.ts';
import { percent } from '../../view/numbers.ts';
import type { KeyHint } from '../../view/screen/bars.ts';
import { toSentences } from '../../view/sentences.ts';
import type { Assistant, AssistEvent, Call } from './model.ts';

export const ASSIST_WORDS = [
  ['miss, hit, sunk', 'the answer to the shot that was called; also m, h, s'],
  ['B7 hit', 'any other shot, with its answer'],
  ['sunk 3', 'says which ship sank; also sunk B6-B8, sunk cruiser'],
  ['u, undo', 'take back the last answer'],
  ['volley 3', 'call that many shots at a time, for a salvo'],
  ['heat', "every cell's chance of holding a ship"],
  ['status', 'the chart, in words'],
  ['q, quit', 'leave the game, to resume it later'],
] as const;

export function assistSentences(event: AssistEvent, letteredRows = false): string[] {
  switch (event.kind) {
    case 'start': {
      const { rules, moves } = event.record.game;
      const resumed = moves.length > 0 ? [`Resumed after ${plural(moves.length, 'shot')}.`] : [];
      return [`At a real table, by the ${rulesName(rules)} rules: ${describeRules(rules)}.`, ...resumed];
    }
    case 'move':
      return shotsOf(event.move).map((shot) => `${describeShot(shot)}.`);
    case 'undo':
      return [`Taken back: ${describeShot(event.shot)}.`];
    case 'call':
      return [describeCall(event)];
    case 'status':
      return describeChart(event.record);
    case 'help':
      return describeHelp(ASSIST_WORDS);
    case 'end':
      return [describeStanding(event.record)];
    default:
      return toSentences(event, letteredRows);
  }
}

export function chanceOf({ record, cells, chances }: Call): number {
  return chances[cellIndex(record.game.rules.size, cells[0]!)]!;
}

function describeCall(call: Call): string {
  const names = call.cells.map(cellName);
  if (names.length > 1) return `Fire at ${names.join(' ')}, and give the answers in that order.`;
  return `Fire at ${names[0]}: a ${percent(chanceOf(call))} chance of a hit.`;
}

export function describeShot(shot: Shot): string {
  return `${cellName(shot.cell)} ${answerName(shot)}`;
}

function describeStanding({ game }: GameRecord): string {
  const shots = plural(game.score(1).shots, 'shot');
  if (game.winner) return `The whole fleet is sunk, in ${shots}.`;
  return `After ${shots}, these lengths are afloat: ${game.view(1).afloat.join(', ')}.`;
}

function describeChart(record: GameRecord): string[] {
  const view = record.game.view(1);
  const list = (names: readonly string[]): string => names.join(', ') || 'none';
  return [
    describeStanding(record),
    `Sunk: ${list(view.sunk.map(shipName))}.`,
    `Hits on ships afloat: ${list(cellsIn(view, 'hit').map(cellName))}.`,
    `Misses: ${list(cellsIn(view, 'miss').map(cellName))}.`,
  ];
}

const ANSWER_KEYS: readonly KeyHint[] = [
  ['M', 'miss'],
  ['X', 'hit'],
  ['S', 'sunk'],
];

/** A letter that names a column may begin a cell, so it is no key there, and its answer is typed. */
export function keysForAnswers(isColumn: (letter: string) => boolean): KeyHint[] {
  const typed = ANSWER_KEYS.filter(([letter]) => isColumn(letter)).map(([, answer]) => answer);
  return [
    ...ANSWER_KEYS.filter(([letter]) => !isColumn(letter)),
    ['Type', [...typed, 'undo', 'help'].join(', ')],
    ['Arrows', 'aim'],
    ['Esc', 'leave'],
  ];
}

export const FINISHED: readonly KeyHint[] = [
  ['Enter', 'leave'],
  ['Type', 'undo'],
];

export function askForAnswer(target: Cell): string {
  return `Say what you heard at ${cellName(target)}: miss, hit or sunk.`;
}

export function advice({ record, calls, map }: Assistant, target: Cell | undefined): string {
  if (!target) return describeStanding(record);
  const chance = map.chances[cellIndex(record.game.rules.size, target)]!;
  const odds = `a ${percent(chance)} chance of a hit`;
  const names = calls.map(cellName).join(' ');
  if (!calls.some((cell) => sameCell(cell, target)))
    return `${cellName(target)} has ${odds}. The call is ${names}.`;
  return calls.length > 1 ? `Fire at ${names}.` : `Fire at ${names}: ${odds}.`;
}

/** The full screen has a key bar that says what the question leaves out. */
export function question(target: Cell | undefined, hasKeyBar: boolean): string {
  if (!target) return hasKeyBar ? 'Well played' : 'Enter to leave, or undo';
  return hasKeyBar ? `The answer at ${cellName(target)}` : `The answer at ${cellName(target)} (m, h or s)`;
}

export function whichSank(cell: Cell): string {
  return `Which ship sank at ${cellName(cell)}?`;
}

export const UNDO_THE_ANSWER = 'Undo this answer';

export function sinkingTakenBack(cell: Cell): string {
  return `Taken back: ${cellName(cell)} sunk.`;
}

export function describeShip(ship: Ship): string {
  return `${shipName(ship)}, of length ${shipLength(ship)}`;
}
