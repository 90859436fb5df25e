// What a tournament costs beyond its games, and how it grows with the class.
import { writeFileSync } from 'node:fs';
import { BIN, benchmark, memoryRatio, path, repeated, seconds } from '../support/bench.ts';

/** Thirty bots are started 870 times. One in `sh` starts at once, and hides none of the referee's own cost. */
function shellBot() {
  const cells = [...'ABCDE'].flatMap((column) => [1, 2, 3, 4, 5].map((row) => column + row));
  const script = `while read -r word rest; do case $word in
    battleship) echo ok Sweeper ;;
    newgame) set -- ${cells.join(' ')} ;;
    place) echo A1-A3 C1-C2 ;;
    shoot) echo $1; shift ;;
  esac; done`;
  writeFileSync(path('bot.sh'), script);
  return 'sh bot.sh';
}

const command = (name, players, flags) => ({
  args: [BIN, name, ...players, ...`--size 5 --fleet 3,2 ${flags}`.split(' ')],
});
const classOf = (size) => command('tournament', Array(size).fill(shellBot()), '--games 2');

/** Each command's start-up is taken off, since the matches would pay it six times and the tournament once. */
function againstItsMatches(flags) {
  const players = Array(4).fill(shellBot());
  const pairs = players.flatMap((a, index) => players.slice(index + 1).map((b) => [a, b]));
  const startUp = Math.min(...[1, 2, 3].map(() => seconds(command('match', ['easy', 'easy'], '--games 1'))));
  const games = (name, entrants) => seconds(command(name, entrants, flags)) - startUp;
  const matches = () => pairs.reduce((total, pair) => total + games('match', pair), 0);
  return repeated(3, () => games('tournament', players) / matches());
}

await benchmark([
  {
    name: 'tournament: time / its matches, one job',
    measure: () => againstItsMatches('--games 100 --jobs 1'),
    atMost: 1.2,
  },
  {
    name: 'tournament: time / its matches, all cores',
    measure: () => againstItsMatches('--games 100'),
    atMost: 1.2,
  },
  {
    name: 'tournament: memory, 30 / 5 bots',
    measure: () => memoryRatio(classOf(30), classOf(5)),
    atMost: 1.5,
  },
]);
