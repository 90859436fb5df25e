// Holds a fleet in a process of its own, and answers for it.
import { Game, Random, randomLayout } from '../../dist/lib/index.js';

let target;

process.on('message', ({ rules, seed, cells }) => {
  if (rules) {
    const ships = randomLayout(rules, new Random(seed));
    target = new Game({ ...rules, turn: 'single' }, { 1: ships, 2: ships }, true);
    process.send('placed');
  } else if (cells) {
    const shots = cells.flatMap((cell) => (target.winner ? [] : target.fire([cell]).shots));
    process.send(shots.map(({ player, ...answer }) => answer));
  } else process.send(target.fleet(2));
});
