// What each cell of a sea looks like, whatever its size on the screen.

import { type Cell, cellAt, cellIndex, offBoard } from '../../engine/grid.ts';
import { distance, type Ship, shipCells, surroundings } from '../../engine/ship.ts';
import { stateOf, type View } from '../../engine/view.ts';
import { MARKS } from '../grids.ts';
import { chanceOutOf } from '../numbers.ts';
import type { ScreenStyle } from '../style.ts';
import type { Tint } from './palette.ts';

/** One side's waters, and all that can be drawn on them. */
export interface Sea {
  /** What the shooter knows. */
  readonly view: View;
  /** The fleet, only where it may be seen. */
  readonly ships?: readonly Ship[];
  /** Whether these are the viewer's own waters, where a hit has another mark. */
  readonly own?: boolean;
  /** The shots to set apart. */
  readonly latest?: readonly Cell[];
  /** The crosshair. */
  readonly aim?: Cell;
  /** The cells of a volley that is not fired yet. */
  readonly chosen?: readonly Cell[];
  /** A ship about to be placed. It may run over an edge. */
  readonly ghost?: { readonly ship: Ship; readonly isRefused: boolean };
  /** Each cell's chance, row by row. Their figures need cells at least three characters wide. */
  readonly chances?: readonly number[];
}

export interface Tile {
  /** One character, or the two of a chance. */
  mark: string;
  tint: Tint;
  /** The ship whose outline passes through the cell. */
  hull?: Ship;
  /** The two characters that stand on either side of the mark. */
  brackets?: string;
}

/** From cold to hot, by a cell's share of the best chance. */
const HEATS: readonly Tint[] = ['cold', 'cold', 'cool', 'warm', 'hot'];

/** A tile for every cell, row by row. */
export function tilesOf(sea: Sea, style: ScreenStyle): Tile[] {
  const { view, ships = [], own, latest = [], chosen = [], aim, ghost, chances } = sea;
  const { size, touch } = view.rules;
  const marks = MARKS[style.marks];
  const looks: Record<View['cells'][number], Tile> = {
    untried: { mark: marks.untried, tint: 'sea' },
    miss: { mark: marks.miss, tint: 'miss' },
    hit: { mark: own ? marks.ownHit : marks.hit, tint: 'hit' },
    sunk: { mark: own ? marks.ownSunk : marks.sunk, tint: 'wreck' },
  };
  const tiles = view.cells.map((state) => ({ ...looks[state] }));
  const change = (cells: readonly Cell[], look: Partial<Tile>, only?: Tint): void => {
    for (const cell of cells.filter((each) => !offBoard(size, each))) {
      const tile = tiles[cellIndex(size, cell)]!;
      if (!only || tile.tint === only) Object.assign(tile, look);
    }
  };

  if (!touch)
    for (const ship of view.sunk) change(shipCells(surroundings(size, ship)), { mark: marks.water }, 'sea');
  for (const ship of [...ships, ...view.sunk]) change(shipCells(ship), { hull: ship });
  for (const [ship, tint] of hullTints(ships)) change(shipCells(ship), { mark: marks.ship, tint }, 'sea');
  if (chances) showChances(tiles, view, chances);
  change(latest, { brackets: '()' });
  change(chosen, { mark: '+', tint: 'chosen', brackets: '{}' });
  if (ghost) {
    const look = ghost.isRefused
      ? ({ mark: '!', tint: 'refused' } as const)
      : ({ mark: marks.ship, tint: 'ghost' } as const);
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

/** A ship that touches a light one is dark. */
function hullTints(ships: readonly Ship[]): Map<Ship, Tint> {
  const tints = new Map<Ship, Tint>();
  for (const ship of ships) {
    const touchesLight = [...tints].some(([other, tint]) => tint === 'hull' && distance(ship, other) <= 1);
    tints.set(ship, touchesLight ? 'darkHull' : 'hull');
  }
  return tints;
}

/** In percent. 0 is kept for where no ship can be, and a ship that is shown keeps its outline. */
function showChances(tiles: readonly Tile[], view: View, chances: readonly number[]): void {
  const percent = (chance: number): number => chanceOutOf(100, chance);
  const best = Math.max(...chances.filter((_, index) => view.cells[index] === 'untried'));
  tiles.forEach((tile, index) => {
    if (view.cells[index] !== 'untried') return;
    const chance = chances[index]!;
    tile.mark = String(percent(chance));
    if (chance === 0) return;
    tile.tint =
      percent(chance) === percent(best) ? 'hottest' : HEATS[Math.ceil((chance / best) * HEATS.length) - 1]!;
  });
}
