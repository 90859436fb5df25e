// A record is a script that says all that happened. It is read by the same interpreter as any other.
import type { Move } from '../../engine/game.ts';
import { cellName } from '../../engine/grid.ts';
import type { GameRecord } from '../../engine/occupant.ts';
import { PLAYERS } from '../../engine/players.ts';
import { type Ship, shipName } from '../../engine/ship.ts';
import { ruleLines } from '../settings.ts';
import { printableJson } from '../text.ts';

export const RECORD_VERSION = 1;

export function writeRecord({ game, occupants }: GameRecord): string {
  const players = PLAYERS.flatMap((player) => {
    const { kind, name } = occupants[player];
    return [`player${player} ${kind}`, ...(name ? [`player${player} name ${writeName(name)}`] : [])];
  });
  const fleets = PLAYERS.map((player) => `player${player} ships ${writeShips(game.startingFleets[player])}`);
  const opening = [`battleship ${RECORD_VERSION}`, ...ruleLines(game.rules), ...players, ...fleets];
  return `${opening.join('\n')}\n${writeMoves({ game }, 0)}`;
}

/** The lines for the moves from this one on: what to append to a record that has the earlier ones. */
export function writeMoves({ game }: Pick<GameRecord, 'game'>, first: number): string {
  const moves = game.moves.slice(first).map((move) => `player${move.player} ${writeMove(move)}\n`);
  return moves.join('') + (game.winner ? `winner player${game.winner}\n` : '');
}

export function writeShips(ships: readonly Ship[], separator = ' '): string {
  return ships.map(shipName).join(separator);
}

function writeMove(move: Move): string {
  if (move.kind === 'randomize') return `randomize ${writeShips(move.fleet)}`;
  const shots = move.shots.map(({ cell, result }) => `${cellName(cell)} ${result}`).join(' ');
  return move.kind === 'destroy' ? `destroy ${shots}` : shots;
}

/** Any but a plain name is a JSON string, so that it cannot start a comment or a line. */
function writeName(name: string): string {
  return /^[\p{L}\d]+( [\p{L}\d]+)*$/u.test(name) ? name : printableJson(name);
}
