import fc from 'fast-check';
import { Game } from '../../src/engine/game.ts';
import { assertFleetFits, randomLayout } from '../../src/engine/layouts/random-layout.ts';
import { refusalOf } from '../../src/engine/problem.ts';
import { Random } from '../../src/engine/random.ts';
import { drawDestroy, drawRandomize } from '../../src/engine/random-moves.ts';
import { TURNS } from '../../src/engine/rules.ts';
import { cellsIn } from '../../src/engine/view.ts';

export const rulesOf = (columns, rows, fleet, more = {}) => ({
  size: { columns, rows },
  fleet,
  touch: true,
  turn: 'single',
  ...more,
});

/** Rules of every kind whose fleet fits. */
export const rulesUpTo = (columns, rows) =>
  fc
    .record({
      size: fc.record({
        columns: fc.integer({ min: 2, max: columns }),
        rows: fc.integer({ min: 2, max: rows }),
      }),
      fleet: fc
        .array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 })
        .map((fleet) => fleet.sort((a, b) => b - a)),
      touch: fc.boolean(),
      turn: fc.constantFrom(...TURNS),
    })
    .filter((rules) => !refusalOf(() => assertFleetFits(rules)));

/** A new game under any small rules, with a generator to play it by. */
export const anyGame = fc.tuple(rulesUpTo(9, 9), fc.nat()).map(([rules, seed]) => {
  const random = new Random(seed);
  return {
    game: new Game(rules, { 1: randomLayout(rules, random), 2: randomLayout(rules, random) }),
    random,
  };
});

/** Makes some legal move: mostly a shot, now and then R or D. */
export function moveAtRandom(game, random) {
  const roll = random.below(30);
  if (roll === 0) return game.destroy(drawDestroy(game.table, random));
  if (roll < 4) return game.randomize(drawRandomize(game.table, random));
  return game.fire(random.sample(cellsIn(game.view(game.turn), 'untried'), game.shotsDue));
}

/** Settings and fleets for a short game between two people. Player 2's ships are D1-D3 and A4-B4. */
export const SMALL_GAME = 'size 4\nfleet 3,2\nA1-C1\nA3-B3\nD1-D3\nA4-B4\n';

/** The record of that game after its first shot. */
export const SMALL_RECORD = `battleship 1
size 4x4
fleet 3,2
touch yes
turn single
player1 human
player2 human
player1 ships A1-C1 A3-B3
player2 ships D1-D3 A4-B4
player1 A4 hit
`;
