// The lines that a network game consists of. docs/protocol.md is their reference.

import { type Cell, cellName } from '../../../engine/grid.ts';
import type { Player } from '../../../engine/players.ts';
import { fail, ProblemError } from '../../../engine/problem.ts';
import type { Rules } from '../../../engine/rules.ts';
import { assertCompatible } from '../../../engine/rules.ts';
import { type Ship, shipBetween, shipName } from '../../../engine/ship.ts';
import { type Answer, answerName, type Result } from '../../../engine/view.ts';
import { parseCell } from '../../../notation/cell.ts';
import { parseRule, rulesToWrite, ruleValue } from '../../../notation/rules.ts';
import { writeShips } from '../../../notation/script/record.ts';
import { ALL_RULES, type RuleName, SETTINGS } from '../../../notation/settings.ts';
import { contentStart, type Line, quoted } from '../../../notation/text.ts';
import { MAX_NAME_LENGTH } from '../../../notation/values.ts';

const MAX_SAY_LENGTH = 300;

export type ProtocolMessage =
  | { readonly kind: 'rules'; readonly rules: Rules }
  | { readonly kind: 'name' | 'say'; readonly text: string }
  | { readonly kind: 'commit'; readonly hash: string }
  | { readonly kind: 'fire'; readonly cells: readonly Cell[] }
  | { readonly kind: 'answer'; readonly answers: readonly Answer[] }
  | { readonly kind: 'reveal'; readonly salt: string; readonly ships: readonly Ship[] }
  | { readonly kind: 'resign' | 'rematch' };

const CELL = String.raw`[A-Z][1-9]\d?`;
const SHIP = `${CELL}(?:-${CELL})?`;
const LENGTH = String.raw`length [1-9]\d?`;
const NAME = String.raw`name [A-Z][A-Za-z\d ]*`;
const ANSWER = `${CELL} (?:miss|hit|sunk ${SHIP}|sunk ${LENGTH}|(?:hit|sunk) ${LENGTH} ${NAME})`;
/** The rules that the host gives, in the order of the table. */
export const WIRE_RULES = ALL_RULES.filter((name) => SETTINGS[name].places.includes('network'));
/** Protocol 1 states these always. Any later rule follows only when it is not at its default. */
const ALWAYS_STATED: readonly RuleName[] = ['size', 'fleet', 'touch', 'turn', 'first', 'coach'];
export const LATER_RULES = WIRE_RULES.filter((name) => !ALWAYS_STATED.includes(name));
const RULES = [
  ...ALWAYS_STATED.map((name) => ` ${name} (\\S+)`),
  ...LATER_RULES.map((name) => `(?: ${name} (\\S+))?`),
].join('');

/** The shape of each kind of line, and what its captured parts mean. */
export type Grammar<T> = readonly (readonly [pattern: string, read: (...parts: string[]) => T])[];

const MESSAGES: Grammar<ProtocolMessage> = [
  [`rules${RULES}`, readRules],
  ['name (".*")', (json) => ({ kind: 'name', text: parseText(json, MAX_NAME_LENGTH) })],
  ['say (".*")', (json) => ({ kind: 'say', text: parseText(json, MAX_SAY_LENGTH) })],
  ['commit ([0-9a-f]{64})', (hash) => ({ kind: 'commit', hash })],
  [`fire (${CELL}(?: ${CELL})*)`, (cells) => ({ kind: 'fire', cells: cells.split(' ').map(parseCell) })],
  [
    `answer (${ANSWER}(?:, ${ANSWER})*)`,
    (answers) => ({ kind: 'answer', answers: answers.split(', ').map(readAnswer) }),
  ],
  [
    `reveal ([0-9a-f]{32}) (${SHIP}(?: ${SHIP})*)`,
    (salt, ships) => ({ kind: 'reveal', salt, ships: ships.split(' ').map(readShip) }),
  ],
  ['resign', () => ({ kind: 'resign' })],
  ['rematch', () => ({ kind: 'rematch' })],
];

export function parseMessage(line: string): ProtocolMessage {
  return parseBy(MESSAGES, line) ?? fail('network', `${quoted(line)} is no line of the protocol`);
}

/** Gives nothing for a line of no known shape. Only programs write these, so each has one spelling. */
export function parseBy<T>(grammar: Grammar<T>, line: string): T | undefined {
  if (/[^ -~]/.test(line)) return undefined;
  for (const [pattern, read] of grammar) {
    const match = new RegExp(`^${pattern}$`).exec(line);
    if (match) return read(...match.slice(1));
  }
  return undefined;
}

export function writeMessage(message: ProtocolMessage): string {
  switch (message.kind) {
    case 'rules': {
      const names = [...ALWAYS_STATED, ...rulesToWrite(message.rules, LATER_RULES)];
      return `rules ${names.map((name) => `${name} ${ruleValue(message.rules, name)}`).join(' ')}`;
    }
    case 'name':
    case 'say':
      return `${message.kind} ${writeText(message.text)}`;
    case 'commit':
      return `commit ${message.hash}`;
    case 'fire':
      return `fire ${message.cells.map(cellName).join(' ')}`;
    case 'answer':
      return `answer ${message.answers.map(writeAnswer).join(', ')}`;
    case 'reveal':
      return `reveal ${message.salt} ${writeShips(message.ships)}`;
    default:
      return message.kind;
  }
}

/** What a commitment is the hash of. With the player in it, one side cannot pass the other's off as its own. */
export function committedText(player: Player, salt: string, ships: readonly Ship[]): string {
  return `${player} ${salt} ${writeShips(ships)}`;
}

/** A JSON string in printable ASCII, so that no text can end a line or act on a terminal. */
export function writeText(text: string): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/[^ -~]/g, escaped);
}

export function parseText(json: string, longest: number): string {
  try {
    const text: string = JSON.parse(json);
    if (text !== '' && text.length <= longest) return text;
    return fail('too-large', `a text has 1 to ${longest} characters, not ${text.length}`);
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    return fail('network', `${quoted(json)} is no JSON string`);
  }
}

/** R would break the commitment, and D needs both fleets in one place. */
function readRules(...values: (string | undefined)[]): ProtocolMessage {
  const stated = [...ALWAYS_STATED, ...LATER_RULES].map(
    (name, index) => values[index] && parseRule(name, values[index]),
  );
  const rules: Rules = Object.assign({ randomize: false, destroy: false }, ...stated);
  assertCompatible(rules);
  return { kind: 'rules', rules };
}

function writeAnswer({ name, ...answer }: Answer): string {
  return `${cellName(answer.cell)} ${answerName(answer)}${name ? ` name ${name}` : ''}`;
}

function readAnswer(text: string): Answer {
  const [head, name] = text.split(/ name (.*)/);
  const [cell, result, detail, length] = head!.split(' ');
  const details = length
    ? { ...(name && { name }), length: Number(length) }
    : detail && { ship: readShip(detail) };
  return { cell: parseCell(cell!), result: result as Result, ...details };
}

function readShip(text: string): Ship {
  const [from, to = from] = text.split('-').map(parseCell);
  const ship = shipBetween(from!, to!);
  return shipName(ship) === text ? ship : fail('network', `the ship ${text} is written ${shipName(ship)}`);
}

/** The text of a line `say TEXT`, in which nothing is a comment or a move. Gives nothing for any other line. */
export function parseSay(line: Line): string | undefined {
  const match = /^\s*say(?:\s(.*))?$/is.exec(line.text);
  if (!match) return undefined;
  const text = match[1]?.trim() ?? '';
  if (text === '') fail('syntax', 'say needs a text, as in "say good luck"', contentStart(line));
  if (text.length > MAX_SAY_LENGTH) {
    fail(
      'too-large',
      `say takes at most ${MAX_SAY_LENGTH} characters, not ${text.length}`,
      contentStart(line),
    );
  }
  return text;
}
