// What a tournament costs beyond its games, and how it grows with the class.
import { resolve } from 'node:path';
import { BIN, benchmark, memoryRatio, repeated, seconds } from '../support/bench.ts';

const BOT = `"${process.execPath}" "${resolve('fixtures/bots/example.mjs')}"`;
const PLAYERS = [BOT, BOT, 'easy', 'normal'];

const command = (name, players, flags) => ({ args: [BIN, name, ...players, ...flags.split(' ')] });
const classOf = (size) => command('tournament', Array(size).fill(BOT), '--games 10');

function againstItsMatches(flags) {
  const pairs = PLAYERS.flatMap((a, index) => PLAYERS.slice(index + 1).map((b) => [a, b]));
  const matches = () => pairs.reduce((total, pair) => total + seconds(command('match', pair, flags)), 0);
  return repeated(3, () => seconds(command('tournament', PLAYERS, flags)) / matches());
}

await benchmark([
  {
    name: 'tournament: time / its matches, one job',
    measure: () => againstItsMatches('--games 300 --jobs 1'),
    atMost: 1.2,
  },
  {
    name: 'tournament: time / its matches, all cores',
    measure: () => againstItsMatches('--games 300'),
    atMost: 1.2,
  },
  {
    name: 'tournament: memory, 30 / 5 bots',
    measure: () => memoryRatio(classOf(30), classOf(5)),
    atMost: 1.5,
  },
]);
