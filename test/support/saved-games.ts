import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './cli.ts';

export const SMALL_RULES = ['--size', '4', '--fleet', '3,2'];

const alternating = (first, second) =>
  first.flatMap((shot, turn) => [`player1 ${shot}`, ...(second[turn] ? [`player2 ${second[turn]}`] : [])]);
const SINKS_2 = ['D1 hit', 'D2 hit', 'D3 sunk', 'A4 hit', 'B4 sunk'];
const SINKS_1 = ['A1 hit', 'B1 hit', 'C1 sunk', 'A3 hit', 'B3 sunk'];
const MISSES_2 = ['A1', 'B1', 'C1', 'A2', 'B2', 'C2', 'A3'].map((cell) => `${cell} miss`);
const MISSES_1 = ['D1', 'D2', 'D3', 'D4', 'C4', 'B4', 'A4', 'A2', 'B2', 'C2', 'C3'].map(
  (cell) => `${cell} miss`,
);

/** The moves of a game that player 1 wins in so many shots, from 5 to 12. */
export const winIn = (shots) => [
  ...alternating([...MISSES_2.slice(0, shots - 5), ...SINKS_2], MISSES_1.slice(0, shots - 1)),
  'winner player1',
];
export const LOSS = [...alternating(MISSES_2.slice(0, 5), SINKS_1), 'winner player2'];

/** A record on a grid of 4x4. Player 1's ships are A1-C1 and A3-B3, and player 2's D1-D3 and A4-B4. */
export function recordOf(
  moves,
  { player1 = 'human', player2 = 'normal', enemy = 'D1-D3 A4-B4', more = [] } = {},
) {
  const head = ['battleship 1', 'size 4x4', 'fleet 3,2', 'touch yes', 'turn single', ...more];
  const players = [
    `player1 ${player1}`,
    `player2 ${player2}`,
    'player1 ships A1-C1 A3-B3',
    `player2 ships ${enemy}`,
  ];
  return `${[...head, ...players, ...moves].join('\n')}\n`;
}

/** A games folder with these records, the oldest first and so many seconds apart. */
export function homeWith(records, seconds = 60) {
  const home = scratch(Object.fromEntries(records.map((text, place) => [`${place}.txt`, text])));
  for (const place of records.keys()) {
    const time = new Date(2020, 2, 14, 9, 0, place * seconds);
    utimesSync(join(home, `${place}.txt`), time, time);
  }
  return { BATTLESHIP_HOME: home };
}
