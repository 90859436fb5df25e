// Measures the figures of docs/computer.md. Arguments: names of rows to run, and a number as the seed.
import { chances } from '../../src/computer/chances.ts';
import { type Level, STRATEGIES } from '../../src/computer/strategies.ts';
import { Game } from '../../src/engine/game.ts';
import { randomLayout } from '../../src/engine/layouts/random-layout.ts';
import { type Player, perPlayer } from '../../src/engine/players.ts';
import { Random } from '../../src/engine/random.ts';
import { PRESETS, type Rules } from '../../src/engine/rules.ts';
import { mean, playSolo, soloShots } from '../computer/games.ts';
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

const ROWS: Record<string, () => string> = {
  classic: () => shots(classic, randomLayout, hard.shoot, 20_000),
  levels: () => compare(['easy', 'normal', 'density'], classic, randomLayout, 5_000),
  duel: () => duel(4_000),
  apart: () => compare(['hard', 'density'], classic, apartFleets(classic), 2_000),
  rim: () => compare(['hard', 'density'], classic, rimFleet, 2_000),
  standard: () => compare(['hard', 'density'], PRESETS.standard, randomLayout, 2_000),
  russian: () => compare(['hard', 'density'], PRESETS.russian, randomLayout, 2_000),
  salvo: () => compare(['hard', 'density'], PRESETS.salvo, randomLayout, 2_000),
  hiding: () =>
    Object.entries({ density: density.shoot, ...studentsOf(classic, hard.place) })
      .map(([name, shoot]) => `${name} ${shots(classic, hard.place, shoot, 10_000)}`)
      .join(', '),
  speed: () =>
    [
      `a classic game ${(mean(moveTimes(classic, 300).map(total))).toFixed(1)} ms`,
      `slowest move on 10x10 ${slowest(Object.values(PRESETS).flatMap((rules) => moveTimes(rules, 100)))}`,
      `on 26x26 ${slowest(moveTimes({ ...LARGEST, turn: 'single' }, 2))}`,
      `volley on 26x26 ${slowest(moveTimes(LARGEST, 2))}`,
    ].join(', '),
  coach: () => {
    const times = moveTimes(classic, 10, chances);
    const largest = slowest(moveTimes(LARGEST, 1, chances));
    return `classic ${mean(times.flat()).toFixed(0)} ms a call, at most ${slowest(times)}; 26x26 ${largest}`;
  },
};

function shots(rules: Rules, place: Place, shoot: Shoot, games: number): string {
  return withError(soloShots(rules, { place, shoot }, games, seed));
}

function compare(levels: Level[], rules: Rules, place: Place, games: number): string {
  return levels.map((level) => `${level} ${shots(rules, place, STRATEGIES[level].shoot, games)}`).join(', ');
}

function duel(games: number): string {
  const wins = Array.from({ length: games }, (_, round) => {
    const random = new Random(seed, round);
    const seat: Player = round % 2 === 0 ? 1 : 2;
    const players = perPlayer((player) => (player === seat ? hard : density));
    const game = new Game(
      classic,
      perPlayer((player) => players[player].place(classic, random)),
    );
    while (!game.winner) game.fire(players[game.turn].shoot(game.view(game.turn), 1, random));
    return game.winner === seat ? 100 : 0;
  });
  return `hard wins ${withError(wins)} %`;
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

/** The mean and its standard error. */
function withError(values: number[]): string {
  const middle = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
  return `${middle.toFixed(2)} ± ${error.toFixed(2)}`;
}

const asked = words.filter((word) => !isSeed(word));
if (asked.every((name) => Object.hasOwn(ROWS, name))) {
  for (const name of asked.length > 0 ? asked : Object.keys(ROWS)) console.log(name.padEnd(9), ROWS[name]());
} else {
  console.error(`The rows are: ${Object.keys(ROWS).join(', ')}`);
  process.exitCode = 2;
}
