// What is said at a real table.

import { type Cell, cellIndex, cellName, sameCell } from '../../engine/grid.ts';
import { shotsOf } from '../../engine/move.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { answersOf } from '../../engine/rules.ts';
import { shipLength, shipName } from '../../engine/ship.ts';
import type { Answer, Result } from '../../engine/view.ts';
import { answerName, RESULTS } from '../../engine/view.ts';
import { listed, plural } from '../../engine/words.ts';
import { cellOnGrid } from '../../notation/cell.ts';
import { describeRules } from '../../notation/rules.ts';
import { describeChart, describeKinds, describeLeft } from '../../view/chart-words.ts';
import { describeHelp } from '../../view/help.ts';
import { rulesName } from '../../view/names.ts';
import { percent } from '../../view/numbers.ts';
import type { KeyHint } from '../../view/screen/bars.ts';
import { toSentences } from '../../view/sentences.ts';
import type { Assistant, AssistEvent, Call } from './model.ts';

export function assistSentences(event: AssistEvent, letteredRows = false): string[] {
  switch (event.kind) {
    case 'start': {
      const { rules, moves } = event.record.game;
      const resumed = moves.length > 0 ? [`Resumed after ${plural(moves.length, 'shot')}.`] : [];
      return [
        `At a real table, by the ${rulesName(rules)} rules: ${describeRules(rules)}.`,
        ...(answersOf(rules) === 'names' ? [`The ships are ${describeKinds(rules)}.`] : []),
        ...resumed,
      ];
    }
    case 'move':
      return shotsOf(event.move).map((shot) => `${describeShot(shot)}.`);
    case 'undo':
      return [`Taken back: ${describeShot(event.shot)}.`];
    case 'call':
      return [describeCall(event)];
    case 'status':
      return [describeStanding(event.record), ...describeChart(event.record.game.view(1))];
    case 'help':
      return describeHelp(event.words!);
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

export function describeShot(shot: Answer): string {
  return `${cellName(shot.cell)} ${answerName(shot)}`;
}

function describeStanding({ game }: GameRecord): string {
  const shots = plural(game.score(1).shots, 'shot');
  if (game.winner) return `The whole fleet is sunk, in ${shots}.`;
  return `After ${shots}, ${describeLeft(game.view(1))}.`;
}

function answersHeard(rules: Rules): Result[] {
  return RESULTS.filter((result) => result !== 'sunk' || answersOf(rules) !== 'hits');
}

/** A hit is `X`, its mark, since `H` also begins `H7` and `help`. */
const ANSWER_KEYS: Readonly<Record<Result, string>> = { miss: 'M', hit: 'X', sunk: 'S' };

/** The answers that one key gives. A letter that names a column may begin a cell, so it is no key there. */
function keyedAnswers(rules: Rules): Result[] {
  return answersHeard(rules).filter((answer) => !cellOnGrid(`${ANSWER_KEYS[answer]}1`, rules.size));
}

export function answerOfKey(rules: Rules, letter: string): Result | undefined {
  return keyedAnswers(rules).find((answer) => ANSWER_KEYS[answer] === letter.toUpperCase());
}

export function keysForAnswers(rules: Rules): KeyHint[] {
  const keyed = keyedAnswers(rules);
  const typed = answersHeard(rules).filter((answer) => !keyed.includes(answer));
  return [
    ...keyed.map((answer): KeyHint => [ANSWER_KEYS[answer], answer]),
    ['Type', [...typed, 'undo', 'help'].join(', ')],
    ['Arrows', 'aim'],
    ['Esc', 'leave'],
  ];
}

export const FINISHED: readonly KeyHint[] = [
  ['Enter', 'leave'],
  ['Type', 'undo'],
];

export function askForAnswer(rules: Rules, target: Cell): string {
  return `Say what you heard at ${cellName(target)}: ${listed(answersHeard(rules), 'or')}.`;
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
export function question(rules: Rules, target: Cell | undefined, hasKeyBar: boolean): string {
  if (!target) return hasKeyBar ? 'Well played' : 'Enter to leave, or undo';
  const letters = listed(
    answersHeard(rules).map((word) => word[0]!),
    'or',
  );
  return `The answer at ${cellName(target)}${hasKeyBar ? '' : ` (${letters})`}`;
}

export function whichShip({ cell, result }: Answer): string {
  return `Which ship ${result === 'sunk' ? 'sank' : 'was hit'} at ${cellName(cell)}?`;
}

export const UNDO_THE_ANSWER = 'Undo this answer';

export function answerTakenBack({ cell, result }: Answer): string {
  return `Taken back: ${cellName(cell)} ${result}.`;
}

export function describeShip({ ship, name, length }: Answer): string {
  if (ship) return `${shipName(ship)}, of length ${shipLength(ship)}`;
  return name ? `${name}, of length ${length}` : `A ship of length ${length}`;
}
