// The cells of a sea for the full screen, whatever their size there: hulls, the crosshair and a ghost over their looks.

import { type Cell, cellAt, cellIndex, isOnGrid } from '../../engine/grid.ts';
import { distance, type Ship, shipCells } from '../../engine/ship.ts';
import { stateOf, type View } from '../../engine/view.ts';
import { heatsOf, LOOKS, looksOf, markOf, type Sea } from '../cells.ts';
import type { Style } from '../style.ts';
import type { Tint } from './palette.ts';

export interface Tile {
  /** One character, or the two of a chance. */
  mark: string;
  tint: Tint;
  /** The ship whose outline passes through the cell. */
  hull?: Ship;
  /** The two characters that stand on either side of the mark. */
  brackets?: string;
}

/** A tile for every cell, row by row. */
export function tilesOf(sea: Sea, style: Style): Tile[] {
  const { view, ships = [], latest = [], chosen = [], aim, ghost, chances } = sea;
  const { size } = view.rules;
  const tiles = looksOf(sea).map((look): Tile => ({ mark: markOf(look, style), tint: LOOKS[look].tint }));
  const change = (cells: readonly Cell[], look: Partial<Tile>, only?: Tint): void => {
    for (const cell of cells.filter((each) => isOnGrid(size, each))) {
      const tile = tiles[cellIndex(size, cell)]!;
      if (!only || tile.tint === only) Object.assign(tile, look);
    }
  };

  for (const ship of [...ships, ...view.sunk]) change(shipCells(ship), { hull: ship });
  for (const [ship, tint] of hullTints(ships)) change(shipCells(ship), { tint }, 'hull');
  if (chances) showChances(tiles, view, chances);
  change(latest, { brackets: '()' });
  change(chosen, { mark: '+', tint: 'chosen', brackets: '{}' });
  if (ghost) {
    const look = ghost.isRefused
      ? ({ mark: '!', tint: 'refused' } as const)
      : ({ mark: markOf('ship', style), tint: 'ghost' } as const);
    change(shipCells(ghost.ship), { ...look, hull: ghost.ship });
  }
  if (aim) {
    tiles.forEach((tile, index) => {
      const { column, row } = cellAt(size, index);
      const isWater = tile.tint === 'sea' || tile.tint === 'miss';
      if (isWater && (column === aim.column || row === aim.row)) tile.tint = 'litSea';
    });
    // A hit keeps its colour, or the crosshair would hide what its shot has done.
    const isStruck = ['hit', 'sunk'].includes(stateOf(view, aim));
    change([aim], isStruck ? { brackets: '[]' } : { tint: 'aim', brackets: '[]' });
  }
  return tiles;
}

/** Ships are light, but one that touches a light ship is dark, so that the two can be told apart. */
function hullTints(ships: readonly Ship[]): Map<Ship, Tint> {
  const tints = new Map<Ship, Tint>();
  for (const ship of ships) {
    const touchesLight = [...tints].some(([other, tint]) => tint === 'hull' && distance(ship, other) <= 1);
    tints.set(ship, touchesLight ? 'darkHull' : 'hull');
  }
  return tints;
}

/** From cold to hot. A cell where no ship can be keeps its tint. */
const HEAT_TINTS = [undefined, 'cold', 'cold', 'cool', 'warm', 'hot'] as const;

function showChances(tiles: readonly Tile[], view: View, chances: readonly number[]): void {
  heatsOf(view, chances).forEach((heat, index) => {
    if (!heat) return;
    const tile = tiles[index]!;
    tile.mark = String(heat.percent);
    tile.tint = heat.isBest ? 'hottest' : (HEAT_TINTS[heat.level] ?? tile.tint);
  });
}
