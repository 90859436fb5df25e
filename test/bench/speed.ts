// Start-up, `review`, and the commands that stream.
import { readFileSync } from 'node:fs';
import {
  battleship,
  benchmark,
  IDLE_NODE,
  memoryRatio,
  perSecond,
  seconds,
  timeRatio,
} from '../support/bench.ts';

const GAME = readFileSync('fixtures/games/classic.txt', 'utf8');

const random = (count) => battleship(`random --rules classic --count ${count} --json`);
const match = (games) => battleship(`match easy easy --rules classic --games ${games} --jobs 1`);

seconds(battleship('random'), 'board.txt');
seconds(battleship('play --save classic.txt', GAME));

await benchmark([
  {
    name: 'start-up: validate one board / node -e 0',
    measure: () => timeRatio(61, battleship('validate board.txt'), IDLE_NODE),
    atMost: 2.3,
  },
  {
    name: 'start-up: replay a game with grids / node -e 0',
    measure: () => timeRatio(61, battleship('play', GAME), IDLE_NODE),
    atMost: 3.8,
  },
  {
    name: 'review of a classic game / node -e 0',
    measure: () => timeRatio(9, battleship('review classic.txt'), IDLE_NODE),
    atMost: 40,
  },
  {
    name: 'random: boards a second',
    measure: () => perSecond(100_000, random(100_000)),
    unit: '',
    atLeast: 100_000,
  },
  {
    name: 'random: german boards a second',
    measure: () => perSecond(10_000, battleship('random --rules german --count 10000 --json')),
    unit: '',
    atLeast: 1000,
  },
  {
    name: 'random: memory, 1,000,000 / 100,000 boards',
    measure: () => memoryRatio(random(1_000_000), random(100_000)),
    atMost: 1.5,
  },
  {
    name: 'match easy easy: games a second, one job',
    measure: () => perSecond(10_000, match(10_000)),
    unit: '',
    atLeast: 2000,
  },
  {
    name: 'match: memory, 50,000 / 5,000 games',
    measure: () => memoryRatio(match(50_000), match(5000)),
    atMost: 1.5,
  },
]);
