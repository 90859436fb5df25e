// The chance behind R and D. A game takes only the outcome, so a replay needs no generator.
import { DESTROY_SHOTS, type Game } from './game.ts';
import type { Cell } from './grid.ts';
import { completeLayout } from './layouts/random-layout.ts';
import { opponent } from './players.ts';
import type { Random } from './random.ts';
import type { Ship } from './ship.ts';
import { cellsIn } from './view.ts';

/** A fleet for `Game.randomize`: the ships not yet hit, moved to where no shot has fallen. */
export function drawRandomize(game: Game, random: Random): Ship[] {
  const fleet = game.fleet(game.turn);
  const allows = (ship: Ship): boolean => game.isUntouched(game.turn, ship);
  const fixed = fleet.filter((ship) => !allows(ship));
  return completeLayout(game.rules, random, { fixed, allows, example: fleet.filter(allows) });
}

/** Cells for `Game.destroy`, the sides alternating. */
export function drawDestroy(game: Game, random: Random): Cell[] {
  const sides = [game.turn, opponent(game.turn)].map((player) =>
    random.sample(cellsIn(game.view(player), 'untried'), DESTROY_SHOTS),
  );
  const cells: Cell[] = [];
  // A side that runs out of untried cells has won by then.
  for (;;) {
    const cell = sides[cells.length % 2]!.pop();
    if (!cell) return cells;
    cells.push(cell);
  }
}
