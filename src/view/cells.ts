// What each cell of a sea shows. Plain grids, the full screen and both their legends are drawn from this.

import type { Cell } from '../engine/grid.ts';
import type { Rules } from '../engine/rules.ts';
import { type Ship, surroundings } from '../engine/ship.ts';
import type { Answer, Result, View } from '../engine/view.ts';
import type { MarkTheme } from '../notation/settings.ts';
import { chanceOutOf } from './numbers.ts';
import type { HullPart } from './screen/hulls.ts';
import type { Tint } from './screen/palette.ts';
import type { Colors, Style } from './style.ts';

/** One side's waters, and all that can be drawn on them. */
export interface Sea {
  /** What the shooter knows. */
  readonly view: View;
  /** The fleet, only where it may be seen. */
  readonly ships?: readonly Ship[];
  /** The fleet for the panel, where it may be seen but is not drawn. */
  readonly listed?: readonly Ship[];
  /** Whether these are the viewer's own waters, where a hit has another mark. */
  readonly own?: boolean;
  /** The shots to set apart. */
  readonly latest?: readonly Cell[];
  /** Each cell's chance of holding a ship, row by row. */
  readonly chances?: readonly number[];
  /** The crosshair. Only the full screen draws this and what follows. */
  readonly aim?: Cell;
  /** The cells of a volley that is not fired yet. */
  readonly chosen?: readonly Cell[];
  /** The shots that are landing just now. `progress` runs from 0, as they leave, to 1, when all is still again. */
  readonly impact?: { readonly shots: readonly Answer[]; readonly progress: number };
  /** For a game that is no battle: what each cell shows in place of its look, row by row. */
  readonly tiles?: readonly Partial<Tile>[];
  /** A ship about to be placed. It may run over an edge. */
  readonly ghost?: { readonly ship: Ship; readonly isRefused: boolean };
}

/** A cell as the full screen draws it. */
export interface Tile {
  mark: string;
  tint: Tint;
  hull?: HullPart;
  isWreck?: boolean;
  /** The two characters that stand on either side of the mark. */
  brackets?: string;
  /** A chance in percent, which takes the mark's place if there is room. */
  figure?: number;
  /** What fills the cell to show its chance, where there is no colour. */
  shade?: string;
}

/**
 * Each look has a mark in each set of marks, a `color` for plain grids, and a `tint` for the full screen.
 * `water` is an untried cell beside a sunk ship, where ships may not touch.
 */
export const LOOKS = {
  untried: { marks: { standard: '.', retro: '.' }, color: 'dim', tint: 'sea', meaning: 'untried' },
  water: { marks: { standard: '~', retro: '~' }, color: 'blue', tint: 'shallows', meaning: 'known water' },
  ship: { marks: { standard: 'S', retro: 'S' }, color: 'green', tint: 'hull', meaning: 'ship' },
  miss: { marks: { standard: 'o', retro: '-' }, color: 'cyan', tint: 'shallows', meaning: 'miss' },
  hit: { marks: { standard: 'x', retro: 'X' }, color: 'red', tint: 'hit', meaning: 'hit' },
  ownHit: { marks: { standard: '#', retro: '#' }, color: 'red', tint: 'hit', meaning: 'own ship hit' },
  sunk: { marks: { standard: '-', retro: 'X' }, color: 'magenta', tint: 'wreck', meaning: 'sunk' },
  ownSunk: { marks: { standard: '-', retro: '#' }, color: 'magenta', tint: 'wreck', meaning: 'sunk' },
} as const satisfies Record<
  string,
  { marks: Record<MarkTheme, string>; color: keyof Colors; tint: Tint; meaning: string }
>;

export type Look = keyof typeof LOOKS;

export function markOf(look: Look, { marks }: Style): string {
  return LOOKS[look].marks[marks];
}

/** The look of a shot's result, on the viewer's own waters or on the enemy's. */
export function lookOf(state: Result | 'untried', own = false): Look {
  if (!own) return state;
  return state === 'hit' ? 'ownHit' : state === 'sunk' ? 'ownSunk' : state;
}

/** The look of every cell, row by row. */
export function looksOf({ view, ships = [], own }: Sea): Look[] {
  const { size, touch } = view.rules;
  const looks = view.cells.map((state) => lookOf(state, own));
  const showUntried = ({ from, to }: Ship, look: Look): void => {
    for (let row = from.row; row <= to.row; row++) {
      for (let column = from.column; column <= to.column; column++) {
        const index = row * size.columns + column;
        if (view.cells[index] === 'untried') looks[index] = look;
      }
    }
  };
  if (!touch) for (const ship of view.sunk) showUntried(surroundings(size, ship), 'water');
  for (const ship of ships) showUntried(ship, 'ship');
  return looks;
}

/** What a legend depends on besides the rules. */
export interface LegendScope {
  /** Adds the looks of one's own fleet. */
  readonly withOwn?: boolean;
  /** Under `hits`, ships are drawn as sunk only at the end. */
  readonly isOver?: boolean;
}

/** The looks that a legend explains, the most important first. */
export function legendLooks({ touch, answers }: Rules, { withOwn = true, isOver }: LegendScope = {}): Look[] {
  const own: Look[] = withOwn ? ['ship', 'ownHit'] : [];
  if (answers === 'hits') return ['miss', 'hit', ...(isOver ? (['sunk'] as const) : []), ...own];
  return ['miss', 'hit', 'sunk', ...own, ...(touch ? [] : (['water'] as const))];
}

/** An untried cell's chance, as it is shown in place of its mark. */
export interface Heat {
  /** 0 is kept for where no ship can be, and 100 for where one must be. */
  readonly percent: number;
  /** From 1 to `HEAT_LEVELS`, by its share of the best chance. 0 where no ship can be. */
  readonly level: number;
  readonly isBest: boolean;
}

const HEAT_LEVELS = 5;

/** Row by row. A cell that was fired at has none. */
export function heatsOf({ cells }: View, chances: readonly number[]): (Heat | undefined)[] {
  const best = Math.max(...chances.filter((_, index) => cells[index] === 'untried'));
  return chances.map((chance, index) => {
    if (cells[index] !== 'untried') return undefined;
    const percent = chanceOutOf(100, chance);
    const level = chance && Math.ceil((chance / best) * HEAT_LEVELS);
    return { percent, level, isBest: chance > 0 && percent === chanceOutOf(100, best) };
  });
}
