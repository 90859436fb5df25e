// A game at a prompt, between two copies of one known fleet: A1-E1 A2-A5 B2-B4 H10-J10 J1-J2.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fixture } from './cli.ts';
import { openTerminal } from './terminal.ts';

export const BOARD = fixture('compatibility/board-v1-list.txt');
export const WINNING_SHOTS = 'A1 B1 C1 D1 E1 A2 A3 A4 A5 B2 B3 B4 H10 I10 J10 J1 J2';
export const PROMPT = /(your shot|shot \d+ of \d+):$/;

/** With `open: spawnTerminal`, the game has a process of its own. */
export async function startGame(flags = [], { open = openTerminal, ...options } = {}) {
  const terminal = open(['play', BOARD, BOARD, '--vs', 'easy', '--seed', '1', ...flags], options);
  await terminal.shows(PROMPT);
  return terminal;
}

/** The latest game that the terminal's command has saved. */
export function savedGame({ home }) {
  const games = readdirSync(home).filter((name) => name.endsWith('.txt'));
  return readFileSync(join(home, games.sort().at(-1)), 'utf8');
}

export const ownShots = (terminal) =>
  (savedGame(terminal).match(/^player1 [A-Z]\d.*/gm) ?? []).flatMap((line) =>
    line.match(/(?<!sunk |-)\b[A-Z]\d+/g),
  );

/** Where a cell of the rightmost sea is on the screen, by that sea's labels. */
export function placeOf(terminal, name) {
  const lines = terminal.screen().split('\n');
  const top = lines.findIndex((line) => /A +B +C/.test(line));
  const y = lines.findIndex((line, row) => row > top && line.trimStart().startsWith(`${name.slice(1)} `));
  return { x: lines[top].lastIndexOf(name[0]), y };
}
