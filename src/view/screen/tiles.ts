// The cells of a sea for the full screen, whatever their size there: hulls, chances, the crosshair and a ghost
// over their looks.

import { type Cell, cellAt, cellIndex, isOnGrid } from '../../engine/grid.ts';
import { type Ship, shipCells } from '../../engine/ship.ts';
import { stateOf } from '../../engine/view.ts';
import { heatsOf, LOOKS, type Look, looksOf, markOf, type Sea, type Tile } from '../cells.ts';
import type { Style } from '../style.ts';
import { partOf } from './hulls.ts';
import type { Tint } from './palette.ts';
import { PIECES } from './themes.ts';

/** A look's mark in the theme of the full screen. */
export function screenMarkOf(look: Look, style: Style): string {
  const mark = markOf(look, style);
  return PIECES[style.theme].marks[mark] ?? mark;
}

const LIT: Partial<Record<Tint, Tint>> = { sea: 'litSea', shallows: 'litShallows' };

/** A tile for every cell, row by row. */
export function tilesOf(sea: Sea, style: Style): Tile[] {
  const { view, ships = [], latest = [], chosen = [], aim, ghost } = sea;
  const { size } = view.rules;
  const tiles = looksOf(sea).map(
    (look, index): Tile => ({
      mark: screenMarkOf(look, style),
      tint: LOOKS[look].tint,
      ...sea.tiles?.[index],
    }),
  );
  const change = (cells: readonly Cell[], look: Partial<Tile>): void => {
    for (const cell of cells) if (isOnGrid(size, cell)) Object.assign(tiles[cellIndex(size, cell)]!, look);
  };
  const lay = (ship: Ship, look?: Partial<Tile>): void => {
    for (const cell of shipCells(ship))
      change([cell], { ...look, hull: partOf(ship, cell, style.letteredRows) });
  };

  for (const ship of ships) lay(ship);
  for (const ship of view.sunk) lay(ship, { isWreck: true });
  showChances(tiles, sea, style);
  change(latest, { brackets: '()' });
  change(chosen, { mark: '+', tint: 'chosen', brackets: '{}', figure: undefined, shade: undefined });
  if (ghost?.isRefused) lay(ghost.ship, { mark: '!', tint: 'refused' });
  else if (ghost) lay(ghost.ship, { mark: screenMarkOf('ship', style), tint: 'ghost' });
  if (aim) {
    tiles.forEach((tile, index) => {
      const { column, row } = cellAt(size, index);
      if (column === aim.column || row === aim.row) tile.tint = LIT[tile.tint] ?? tile.tint;
    });
    // A hit keeps its colour, or the crosshair would hide what its shot has done.
    const isStruck = ['hit', 'sunk'].includes(stateOf(view, aim));
    change([aim], isStruck ? { brackets: '[]' } : { tint: 'aim', brackets: '[]', shade: undefined });
  }
  return tiles;
}

/** From dark to light. The last is kept for the best cells. */
const RAMP = ['cold', 'cool', 'warm', 'hot', 'hottest'] as const;
/** Many cells lie in the upper half of the range. A power above 1 leaves the light tints to the few at its top. */
const RAMP_CURVE = 1.5;
/** More figures than this would hide the shape of the map. */
const MOST_FIGURES = 12;

/**
 * The ramp runs from the lowest chance to the highest, so it shows the high places even where all are close.
 * Only the likeliest cells and the crosshair's have figures. Where no ship can be, the water is dark.
 */
function showChances(tiles: readonly Tile[], { view, chances, aim }: Sea, style: Style): void {
  if (!chances) return;
  const heats = heatsOf(view, chances);
  const percents = heats.flatMap((heat) => heat?.percent || []).sort((a, b) => b - a);
  const [most = 0, least = 0] = [percents[0], percents.at(-1)];
  const figuresAbove = Math.max(percents[MOST_FIGURES] ?? 0, most / 4);
  const aimed = aim && cellIndex(view.rules.size, aim);
  const top = RAMP.length - 1;
  tiles.forEach((tile, index) => {
    const heat = heats[index];
    if (heat && (heat.isBest || heat.percent > figuresAbove || index === aimed)) tile.figure = heat.percent;
    if (heat?.percent) {
      const step = heat.isBest
        ? top
        : Math.floor(top * ((heat.percent - least) / (most - least)) ** RAMP_CURVE);
      tile.tint = RAMP[step]!;
      if (!style.colors.isColorSupported) tile.shade = PIECES[style.theme].shades[step];
    } else if (tile.tint === 'sea' || tile.tint === 'shallows') {
      tile.tint = 'ruledOut';
    }
  });
}
