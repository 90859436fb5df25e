// Plain ways to place a fleet, which can be recognised within one game and said in words.
import type { Size } from '../../engine/grid.ts';
import type { Ship } from '../../engine/ship.ts';
import { isAlongEdge } from '../positions.ts';
import { edgeGap } from './traits.ts';

export interface Style {
  /** Completes "You ... in 7 of 8 games". */
  readonly deed: string;
  suits(size: Size, ship: Ship): boolean;
}

export const STYLES: readonly Style[] = [
  { deed: 'kept to the edges', suits: isAlongEdge },
  { deed: 'kept away from the edges', suits: (size, ship) => edgeGap(size, ship) > 0 },
  { deed: 'kept to the left half', suits: ({ columns }, { to }) => to.column < columns / 2 },
  { deed: 'kept to the right half', suits: ({ columns }, { from }) => from.column + 1 > columns / 2 },
  { deed: 'kept to the top half', suits: ({ rows }, { to }) => to.row < rows / 2 },
  { deed: 'kept to the bottom half', suits: ({ rows }, { from }) => from.row + 1 > rows / 2 },
  { deed: 'laid your ships across', suits: (_, { from, to }) => from.row === to.row },
  { deed: 'laid your ships upright', suits: (_, { from, to }) => from.column === to.column },
];
