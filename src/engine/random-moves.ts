// Draws the random orders, `randomize` and `destroy`. A record keeps what was drawn, so a replay needs no seed.
import type { Cell } from './grid.ts';
import { completeLayout } from './layouts/random-layout.ts';
import { DESTROY_SHOTS } from './move.ts';
import { opponent } from './players.ts';
import type { Random } from './random.ts';
import type { Ship } from './ship.ts';
import { fleetOf, type Table } from './table.ts';
import { cellsIn, isUntried } from './view.ts';

/** The fleet of the player whose turn it is, with the ships not yet hit moved to where no shot has fallen. */
export function drawRandomize(table: Table, random: Random): Ship[] {
  const { game } = table;
  const { ships } = fleetOf(table, game.turn);
  const allows = (ship: Ship): boolean => isUntried(game.view(opponent(game.turn)), ship);
  const fixed = ships.filter((ship) => !allows(ship));
  return completeLayout(game.rules, random, { fixed, allows, example: ships.filter(allows) });
}

/** Untried cells for the two sides alternately. */
export function drawDestroy({ game }: Table, random: Random): Cell[] {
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
