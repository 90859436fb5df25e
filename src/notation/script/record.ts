// A record is a script that says all that happened. It is read by the same interpreter as any other.

import { cellName, sizeName } from '../../engine/grid.ts';
import { type Assistance, isConcession, type Move, type Shot } from '../../engine/move.ts';
import { type Daily, opponent, PLAYERS, type Player } from '../../engine/players.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { type Ship, shipLength, shipName } from '../../engine/ship.ts';
import { fleetOf, type Table } from '../../engine/table.ts';
import { answerName } from '../../engine/view.ts';
import { ruleLines } from '../rules.ts';
import { ALL_RULES } from '../settings.ts';
import { contentOf, LINE_BREAK, printableJson } from '../text.ts';
import { PLAYER_PATTERN } from '../vocabulary.ts';

export const RECORD_VERSION = 1;

/** Stands for the ships of a fleet that the writer does not hold. */
export const UNKNOWN_FLEET = 'unknown';

/** These end the line of a move that the coach had a part in. As comments, they change nothing in a replay. */
const HINTED = ' # hinted';
const ADVISED = ' # advised';

/** Starts the comment that a network game's record has for as long as it can be resumed. */
export const TICKET_START = '# network ';
/** What a folder is searched for when games are wanted. */
export const RECORD_EXTENSIONS = ['txt', 'game'];
/** `r` costs no turn, so a game has no longest record. This is room for some 300,000 moves. */
export const MAX_RECORD_MIB = 16;

const VERSION_LINE = /^\s*battleship\s+(\d+)\s*$/i;
const FIRST_CONTENT = /^[^\S\r\n]*(?!#|\/\/)\S.*/m;
const PLAYER_LINE = new RegExp(String.raw`^[ \t]*${PLAYER_PATTERN}\b`, 'im');

/** The version that a line such as `battleship 1` states. */
export function versionIn(content: string): number | undefined {
  const version = VERSION_LINE.exec(content)?.[1];
  return version === undefined ? undefined : Number(version);
}

/**
 * Whether a text is a record: its first line, after any comments and blank lines, gives a version. A board may
 * open with the title "Battleship 1" or the ship "battleship 4", so those count only above a player's line.
 */
export function isRecord(text: string): boolean {
  const first = contentOf({ text: FIRST_CONTENT.exec(text)?.[0] ?? '', number: 1 }).trim();
  return (
    first === `battleship ${RECORD_VERSION}` || (versionIn(first) !== undefined && PLAYER_LINE.test(text))
  );
}

/** The winner, without a replay. Like the next two, it is for going through many records that `writeRecord` wrote. */
export function statedWinner(text: string): Player | undefined {
  const winner = /^winner player([12])\s*$/m.exec(text)?.[1];
  return winner ? (Number(winner) as Player) : undefined;
}

export function statesDaily(text: string, daily: Daily): boolean {
  return text.split(LINE_BREAK).includes(`player2 ${writeDaily(daily)}`);
}

export function statesOtherGridOrFleet(text: string, { size, fleet }: Rules): boolean {
  const differs = (line: RegExp, wanted: string): boolean => (line.exec(text)?.[1] ?? wanted) !== wanted;
  return differs(/^size (\d+x\d+)$/m, sizeName(size)) || differs(/^fleet (\d+(?:,\d+)*)$/m, fleet.join());
}

export function writeRecord(record: GameRecord): string {
  const { game, occupants, fleets } = record;
  const players = PLAYERS.flatMap((player) => {
    const { kind, name, daily } = occupants[player];
    const who = daily ? writeDaily(daily) : kind;
    return [`player${player} ${who}`, ...(name ? [`player${player} name ${writeName(name)}`] : [])];
  });
  const ships = PLAYERS.map((player) => {
    const fleet = fleets[player];
    return `player${player} ships ${fleet ? writeShips(fleet.placed) : UNKNOWN_FLEET}`;
  });
  const rules = ruleLines(game.rules, ALL_RULES);
  return `${[`battleship ${RECORD_VERSION}`, ...rules, ...players, ...ships].join('\n')}\n${writeMoves(record, 0)}`;
}

/** The lines for the moves from this one on: what to append to a record that has the earlier ones. */
export function writeMoves(table: Table, first: number): string {
  const { moves, winner } = table.game;
  const lines = moves
    .slice(first)
    .map((move, offset) => `player${move.player} ${writeMove(table, move, first + offset)}\n`);
  return lines.join('') + (winner ? `winner player${winner}\n` : '');
}

/** What follows `player2` in the record of a daily game. */
export function writeDaily({ day, attempt }: Daily): string {
  return attempt === 'on-time' ? `daily ${day}` : `daily ${day} ${attempt}`;
}

export function writeAssistance({ hinted, advised }: Assistance): string {
  return hinted ? HINTED : advised ? ADVISED : '';
}

/** What the comment at the end of a move's line says of the coach. */
export function assistanceIn(line: string): Assistance {
  const text = line.trimEnd();
  return { hinted: text.endsWith(HINTED), advised: text.endsWith(ADVISED) };
}

export function writeShips(ships: readonly Ship[], separator = ' '): string {
  return ships.map(shipName).join(separator);
}

function writeMove(table: Table, move: Move, index: number): string {
  if (isConcession(move)) return move.kind;
  if (move.kind === 'randomize') {
    return `randomize ${writeShips(fleetOf(table, move.player).relocations.get(index)!)}`;
  }
  const shots = move.shots.map((shot) => writeShot(table, shot)).join(' ');
  return move.kind === 'destroy' ? `destroy ${shots}` : shots + writeAssistance(move);
}

/** A ship is given only where a reader could not work it out: from the fleet, or as the one cell hit. */
function writeShot({ fleets }: Table, shot: Shot): string {
  const isOneCell = shot.ship && shipLength(shot.ship) === 1;
  return `${cellName(shot.cell)} ${isOneCell || fleets[opponent(shot.player)] ? shot.result : answerName(shot)}`;
}

/** Any but a plain name is a JSON string, so that it cannot start a comment or a line. */
function writeName(name: string): string {
  return /^[\p{L}\d]+( [\p{L}\d]+)*$/u.test(name) ? name : printableJson(name);
}
