// What a class costs: a large kit, and the review of a whole tournament.
import { battleship, benchmark, IDLE_NODE, memoryRatio, repeated, seconds } from '../support/bench.ts';

let kits = 0;

function kitTime(flags) {
  return repeated(
    5,
    () => seconds(battleship(`cases --count 1000 --out kit-${++kits}${flags}`)) / seconds(IDLE_NODE),
  );
}

function reviewOf(games) {
  seconds(battleship(`match normal easy --rules classic --seed 1 --games ${games} --out games-${games}`));
  return battleship(`review games-${games} --player normal`);
}

await benchmark([
  { name: 'cases: a kit of 1,000 / node -e 0', measure: () => kitTime(''), atMost: 40 },
  { name: 'cases: the same under salvo', measure: () => kitTime(' --rules salvo'), atMost: 40 },
  { name: 'cases: the same under russian', measure: () => kitTime(' --rules russian'), atMost: 40 },
  { name: 'cases: the same under german', measure: () => kitTime(' --rules german'), atMost: 40 },
  {
    name: 'player: memory of review, 1,000 / 100 games',
    measure: () => memoryRatio(reviewOf(1000), reviewOf(100)),
    atMost: 1.5,
  },
]);
