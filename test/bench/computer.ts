// What the statistics, the computer's memory and the review of the largest games cost.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { battleship, benchmark, environment, path, repeated, seconds } from '../support/bench.ts';

const DIFFERENT_GAMES = 40;

/** Fills a games folder with 5,000 finished games of a person, and gives its name. */
function fullHome(rules, name) {
  seconds(battleship(`match normal hard --rules ${rules} --games ${DIFFERENT_GAMES} --seed 1 --out ${name}`));
  mkdirSync(path(`${name}-home`));
  for (let game = 0; game < 5000; game++) {
    const number = String(1 + (game % DIFFERENT_GAMES)).padStart(2, '0');
    const record = readFileSync(path(name, `game-${number}.txt`), 'utf8').replace('normal', 'human');
    writeFileSync(path(`${name}-home`, `game-20250101-120000000-${game}.txt`), record);
  }
  return `${name}-home`;
}

/** A command's time with a full games folder, against none. Its first run, which fills the cache, is not counted. */
function homeRatio(command, home) {
  const timeIn = (folder) => {
    environment.BATTLESHIP_HOME = path(folder);
    return seconds(command);
  };
  timeIn(home);
  return repeated(21, () => timeIn(home) / timeIn('none'));
}

const FIRST_EXCHANGE = battleship('play --rules classic --vs admiral --seed 1', 'random\nA1\n');
const startRatio = (rules) => homeRatio(FIRST_EXCHANGE, fullHome(rules, rules));

function review(name, size, fleet) {
  seconds(battleship(`match easy easy --size ${size} --fleet ${fleet} --games 1 --seed 1 --out ${name}`));
  return seconds(battleship(`review ${name}/game-1.txt`));
}

const EVERY_LENGTH = Array.from({ length: 50 }, (_, ship) => Math.max(26 - ship, 2)).with(49, 1);

await benchmark([
  {
    name: 'stats: a second time with 5,000 games / none',
    measure: () => homeRatio(battleship('stats'), fullHome('classic', 'stats')),
    atMost: 5,
  },
  { name: 'admiral: start with 5,000 past games / none', measure: () => startRatio('classic'), atMost: 2 },
  { name: 'admiral: the same, under other rules', measure: () => startRatio('standard'), atMost: 2 },
  ...Object.entries({
    'nineteen 5-ships on 10x10': [10, Array(19).fill(5)],
    'fifty 13-ships on 26x26': [26, Array(50).fill(13)],
    'fifty ships of every length on 26x26': [26, EVERY_LENGTH],
  }).map(([name, [size, fleet]], row) => ({
    name: `review: ${name}`,
    measure: () => review(`review-${row}`, size, fleet),
    unit: ' s',
    atMost: 10,
  })),
]);
