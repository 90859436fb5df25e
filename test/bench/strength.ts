// Measures the figures of docs/computer.md. Arguments: names of rows to run, `admiral` for all of its rows, and a number as the seed.

import { chances } from '../../src/computer/chances.ts';
import { STRATEGIES } from '../../src/computer/strategies.ts';
import { randomLayout } from '../../src/engine/layouts/random-layout.ts';
import type { Level } from '../../src/engine/players.ts';
import { ANSWERS, PRESETS, type Rules } from '../../src/engine/rules.ts';
import { mean, playSolo, soloShots, withError } from '../computer/games.ts';
import { duelSeries } from '../computer/series.ts';
import { admiralRows } from './strength-admiral.ts';
import { apartFleets, type Place, rimFleet, type Shoot, studentsOf } from './strength-rivals.ts';

const words = process.argv.slice(2);
const isSeed = (word: string) => /^\d+$/.test(word);
const seed = Number(words.find(isSeed) ?? 1);
const { classic } = PRESETS;
const { hard, density } = STRATEGIES;

/** The most ships on the largest grid, of ten lengths, with the longest volleys. */
const LARGEST: Rules = {
  size: { columns: 26, rows: 26 },
  fleet: Array.from({ length: 50 }, (_, index) => 10 - Math.floor(index / 5)),
  touch: true,
  turn: 'salvo',
};

/** Two ships of every length from 25 down, which leaves hundreds of hits open at once. */
const LONGEST: Rules = {
  ...LARGEST,
  fleet: Array.from({ length: 50 }, (_, index) => 25 - Math.floor(index / 2)),
};

/** Every preset under every rule of answers that can go with it. */
const ON_10X10 = Object.values(PRESETS)
  .flatMap((rules) => ANSWERS.map((answers): Rules => ({ ...rules, answers })))
  .filter(({ turn, answers }) => turn !== 'salvo' || answers !== 'hits');

const ADMIRAL_ROWS = admiralRows(seed);

const ROWS: Record<string, () => string> = {
  classic: () => shots(classic, randomLayout, hard.shoot, 20_000),
  levels: () => compare(['easy', 'casual', 'normal', 'density'], classic, randomLayout, 5_000),
  duel: () => `hard wins ${withError(duelSeries(classic, hard, density, 4_000, seed))} %`,
  apart: () => compare(['hard', 'density'], classic, apartFleets(classic), 2_000),
  rim: () => compare(['hard', 'density'], classic, rimFleet, 2_000),
  standard: () => compare(['hard', 'density'], PRESETS.standard, randomLayout, 2_000),
  russian: () => compare(['hard', 'density'], PRESETS.russian, randomLayout, 2_000),
  salvo: () => compare(['hard', 'density'], PRESETS.salvo, randomLayout, 2_000),
  names: () => compare(['hard', 'density'], PRESETS.boxed, randomLayout, 10_000),
  lengths: () => compare(['hard', 'density'], { ...classic, answers: 'lengths' }, randomLayout, 10_000),
  hits: () => compare(['hard', 'density'], { ...classic, answers: 'hits' }, randomLayout, 2_000),
  german: () => compare(['hard', 'density'], PRESETS.german, randomLayout, 1_000),
  hiding: () =>
    Object.entries({ density: density.shoot, ...studentsOf(classic, hard.place) })
      .map(([name, shoot]) => `${name} ${shots(classic, hard.place, shoot, 10_000)}`)
      .join(', '),
  speed: () =>
    [
      `a classic game ${(mean(moveTimes(classic, 300).map(total))).toFixed(1)} ms`,
      `slowest move on 10x10 ${slowest(ON_10X10.flatMap((rules) => moveTimes(rules, 30)))}`,
      `on 26x26 ${slowest(moveTimes({ ...LARGEST, turn: 'single' }, 2))}`,
      `volley on 26x26 ${slowest(moveTimes(LARGEST, 2))}`,
      `with long ships ${slowest(moveTimes({ ...LONGEST, turn: 'single' }, 1))}`,
      `volley with long ships ${slowest(moveTimes(LONGEST, 1))}`,
    ].join(', '),
  coach: () => {
    const times = moveTimes(classic, 10, chances);
    const largest = slowest(moveTimes(LARGEST, 1, chances));
    return `classic ${mean(times.flat()).toFixed(0)} ms a call, at most ${slowest(times)}; 26x26 ${largest}`;
  },
  ...ADMIRAL_ROWS,
};

function shots(rules: Rules, place: Place, shoot: Shoot, games: number): string {
  return withError(soloShots(rules, { place, shoot }, games, seed));
}

function compare(levels: Level[], rules: Rules, place: Place, games: number): string {
  return levels.map((level) => `${level} ${shots(rules, place, STRATEGIES[level].shoot, games)}`).join(', ');
}

/** Game by game, the milliseconds of each of hard's moves, or of other work on the same views. */
function moveTimes(rules: Rules, games: number, work: (...move: Parameters<Shoot>) => unknown = hard.shoot) {
  return Array.from({ length: games }, (_, game) => {
    const times: number[] = [];
    const shoot: Shoot = (...move) => {
      const start = performance.now();
      work(...move);
      times.push(performance.now() - start);
      return hard.shoot(...move);
    };
    playSolo(rules, { place: randomLayout, shoot }, seed, game);
    return times;
  });
}

function total(values: number[]): number {
  return mean(values) * values.length;
}

function slowest(times: number[][]): string {
  return `${Math.max(...times.flat()).toFixed(0)} ms`;
}

const asked = words
  .filter((word) => !isSeed(word))
  .flatMap((word) => (word === 'admiral' ? Object.keys(ADMIRAL_ROWS) : word));
if (asked.every((name) => Object.hasOwn(ROWS, name))) {
  for (const name of asked.length > 0 ? asked : Object.keys(ROWS)) console.log(name.padEnd(9), ROWS[name]());
} else {
  console.error(`The rows are: ${Object.keys(ROWS).join(', ')}`);
  process.exitCode = 2;
}
