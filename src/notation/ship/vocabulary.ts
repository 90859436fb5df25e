// The words that say something about a ship: directions and names.
import type { Direction } from '../../engine/ship.ts';
import { memoized } from '../memoized.ts';
import { resembles } from '../spelling.ts';
import { dictionary } from '../vocabulary.ts';

export type Axis = 'horizontal' | 'vertical';

/** An axis leaves open which way the ship runs along it. */
export type Heading = Direction | Axis;

export const headingOf = dictionary<Heading>({
  horizontal: `h hor horz horiz horizontal horizontally across horizontale horizontaal orizzontale waagerecht
    waagrecht poziomo yatay горизонтально 横 水平`,
  vertical: `v ver vert vertical vertically verticale verticaal vertikal senkrecht pionowo dikey вертикально
    縦 纵 竖 垂直`,
  right: 'r e hr right rightward rightwards east rechts droite derecha direita destra вправо',
  down: 'd s vd down downward downwards south unten bas abajo baixo вниз',
  left: 'l w hl left leftward leftwards west links gauche izquierda esquerda sinistra влево',
  up: 'u n vu up upward upwards north oben haut arriba cima вверх',
});

export function axisOf(heading: Heading): Axis {
  return heading === 'horizontal' || heading === 'right' || heading === 'left' ? 'horizontal' : 'vertical';
}

export function isAxisHeading(heading: Heading | undefined): boolean {
  return heading === 'horizontal' || heading === 'vertical';
}

export const TRANSPOSED: Record<Heading, Heading> = {
  horizontal: 'vertical',
  vertical: 'horizontal',
  right: 'down',
  down: 'right',
  left: 'up',
  up: 'left',
};

const NAMED_LENGTHS: readonly (readonly [RegExp, number])[] = [
  [/carrier/i, 5],
  [/battle[ _-]?ship/i, 4],
  [/cruiser|\bsub/i, 3],
  [/destroyer|patrol/i, 2],
];

const SHIP_NAMES = ['Carrier', 'Battleship', 'Cruiser', 'Submarine', 'Destroyer', 'Patrol Boat'];

/** The length that a name such as `Carrier` stands for, even with a slip in it. */
export function namedLength(name: string): number | undefined {
  return spelledLength(misspeltName(name) ?? name);
}

function spelledLength(name: string): number | undefined {
  return NAMED_LENGTHS.find(([names]) => names.test(name))?.[1];
}

/** The usual name that a text such as `Carier` just misses, if it spells none. */
export const misspeltName: (text: string) => string | null = memoized((text) => {
  const words = spelledLength(text) ? [] : (text.match(/[a-z]{5,}/gi) ?? []);
  return (
    SHIP_NAMES.find((name) => words.some((word) => resembles(word, name.split(' ')[0]!.toLowerCase()))) ??
    null
  );
});
