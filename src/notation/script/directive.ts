// The lines of a script that are not moves.

import { missingLengths } from '../../engine/layouts/judge.ts';
import { type Daily, OCCUPANT_KINDS, type Occupant, type Player } from '../../engine/players.ts';
import { fail, locate } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import type { CellNumbering } from '../cell.ts';
import { parseDay } from '../days.ts';
import { parseSettingLine, type SettingLine } from '../setting-lines.ts';
import { parseShip, parseShips } from '../ship.ts';
import { contentOf, contentStart, type Line } from '../text.ts';
import { MAX_NAME_LENGTH } from '../values.ts';
import { PLAYER_PATTERN, parseWord } from '../vocabulary.ts';
import { RECORD_VERSION, UNKNOWN_FLEET, versionIn } from './record.ts';

/** A line that must come before the first ship: the version, a setting, or who plays. */
export type Preamble =
  | { readonly kind: 'version' }
  | { readonly kind: 'setting'; readonly setting: SettingLine }
  | { readonly kind: 'occupant'; readonly player: Player; readonly occupant: Partial<Occupant> };

export type Directive =
  | Preamble
  /** `shipsUnder` reads the ships once the rules are known. It is missing for `ships unknown`. */
  | { readonly kind: 'ships'; readonly player: Player; readonly shipsUnder?: (rules: Rules) => Ship[] }
  | OutcomeLine;

/** A line that says how the game ended: who won it, or who was proved to have cheated. */
export type OutcomeLine =
  | { readonly kind: 'winner'; readonly player: Player }
  | { readonly kind: 'cheated'; readonly player: Player };

const WINNER = new RegExp(String.raw`^\s*winner\b[\s:]*(?:${PLAYER_PATTERN}\s*$)?`, 'i');
const WINS = new RegExp(String.raw`^\s*${PLAYER_PATTERN}\s+(?:wins|won)[.!]*$`, 'i');
const CHEATED = new RegExp(String.raw`^\s*${PLAYER_PATTERN}\s+cheated\s*$`, 'i');
const ABOUT_PLAYER = new RegExp(
  String.raw`^\s*${PLAYER_PATTERN}[\s:=-]+(name|ships|daily|${OCCUPANT_KINDS.join('|')})\b[\s:=]*`,
  'i',
);

export function isPreamble(statement: { readonly kind: string }): statement is Preamble {
  return ['version', 'setting', 'occupant'].includes(statement.kind);
}

export function isOutcome(statement: { readonly kind: string }): statement is OutcomeLine {
  return statement.kind === 'winner' || statement.kind === 'cheated';
}

export function parseDirective(line: Line, numbering: CellNumbering = {}): Directive | undefined {
  const text = contentOf(line);
  return locate(contentStart(line), () => {
    const setting = parseSettingLine(line, numbering);
    if (setting) return { kind: 'setting', setting };
    return (
      parseVersion(text) ?? parseWinner(text) ?? parseCheated(text) ?? parseAboutPlayer(text, line, numbering)
    );
  });
}

function parseVersion(text: string): Directive | undefined {
  const version = versionIn(text);
  if (version === undefined) return undefined;
  if (version === RECORD_VERSION) return { kind: 'version' };
  const known = `this battleship reads version ${RECORD_VERSION}`;
  return fail('syntax', `this is a record of version ${version}, and ${known}: update battleship to open it`);
}

function parseWinner(text: string): Directive | undefined {
  const match = WINNER.exec(text) ?? WINS.exec(text);
  if (!match) return undefined;
  if (!match[1]) fail('syntax', 'write "winner player1" or "winner player2"');
  return { kind: 'winner', player: Number(match[1]) as Player };
}

function parseCheated(text: string): Directive | undefined {
  const player = CHEATED.exec(text)?.[1];
  return player ? { kind: 'cheated', player: Number(player) as Player } : undefined;
}

function parseAboutPlayer(text: string, line: Line, numbering: CellNumbering): Directive | undefined {
  const match = ABOUT_PLAYER.exec(text);
  if (!match) return undefined;
  const player = Number(match[1]) as Player;
  const word = match[2]!.toLowerCase();
  const offset = match[0].length;
  if (word === 'ships' && text.slice(offset).toLowerCase() === UNKNOWN_FLEET)
    return { kind: 'ships', player };
  if (word === 'ships') {
    // Blanking what comes before the ships keeps the columns of their problems right.
    const ships = text.slice(offset).padStart(text.length);
    return { kind: 'ships', player, shipsUnder: (rules) => parseFleetLine(ships, rules, numbering) };
  }
  if (word === 'daily') {
    return { kind: 'occupant', player, occupant: { kind: 'target', daily: parseDaily(text.slice(offset)) } };
  }
  const occupant =
    word === 'name'
      ? { name: parseName(line.text.slice(offset)) }
      : { kind: parseWord('a player', OCCUPANT_KINDS, `${word} ${text.slice(offset)}`) };
  return { kind: 'occupant', player, occupant };
}

/** A day, and after it `late`, `again` or nothing. */
function parseDaily(text: string): Daily {
  const [day = '', ...rest] = text.trim().split(/\s+/);
  const attempt =
    rest.length > 0 ? parseWord('an attempt', ['late', 'again'] as const, rest.join(' ')) : 'on-time';
  return { day: parseDay('the day', day), attempt };
}

function parseName(text: string): string {
  const inQuotes = /^("(?:[^"\\]|\\.)*")\s*(?:(?:#|\/\/).*)?$/s.exec(text)?.[1];
  const name = inQuotes ? unquote(inQuotes) : text.replace(/(^|\s)(?:#|\/\/).*/s, '').trim();
  if (name === '' || name.length > MAX_NAME_LENGTH)
    fail('syntax', `a name has 1 to ${MAX_NAME_LENGTH} characters`);
  return name;
}

function unquote(text: string): string {
  try {
    return JSON.parse(text);
  } catch {
    return text.slice(1, -1);
  }
}

const LETTERED_CELL = /[a-z]\d/i;

const IN_BRACKETS = String.raw`\([^()]*\)|\[[^[\]]*\]`;
const BETWEEN_SEMICOLONS = new RegExp(`(?:${IN_BRACKETS}|[^;])+`, 'g');
/** A space beside a dash or after a comma parts no ships. */
const BETWEEN_SPACES = new RegExp(String.raw`(?:${IN_BRACKETS}|\s?-\s?|,\s?|\S)+`, 'g');

/** Between semicolons a ship has any form, as in `A1 H; 2,0 V`. Between spaces it is its ends: `A1-A5`, `0,0-0,4`. */
function parseFleetLine(text: string, rules: Rules, numbering: CellNumbering): Ship[] {
  const items = [...text.matchAll(BETWEEN_SEMICOLONS)];
  if (!/\d/.test(text) || (items.length === 1 && LETTERED_CELL.test(text))) return parseShips(text);
  const ships: Ship[] = [];
  for (const { 0: item, index } of items.length > 1 ? items : text.matchAll(BETWEEN_SPACES)) {
    const inPlace = item.padStart(index + item.length);
    ships.push(parseShip(inPlace, missingLengths(rules, ships), { ...numbering, size: rules.size }));
    // The judge refuses a fleet with one ship too many, so the rest of a huge line need not be read.
    if (ships.length > rules.fleet.length) break;
  }
  return ships;
}
