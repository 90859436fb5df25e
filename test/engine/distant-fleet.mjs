// Draws a fleet in a process of its own, and answers for it.
import { Game, Random, randomLayout } from '../../dist/lib/index.js';

const rules = JSON.parse(process.argv[2]);
const ships = randomLayout(rules, new Random(7));
const target = new Game({ ...rules, turn: 'single' }, { 1: ships, 2: ships }, true);

process.on('message', (cells) => {
  const shots = cells.flatMap((cell) => (target.winner ? [] : target.fire([cell]).shots));
  process.send(shots.map(({ player, ...answer }) => answer));
});
