// The words that say something about a ship: directions, names, and the keys and headers over its values.
import type { Direction } from '../../engine/ship.ts';
import { memoized } from '../memoized.ts';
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

export const TRANSPOSED: Record<Heading, Heading> = {
  horizontal: 'vertical',
  vertical: 'horizontal',
  right: 'down',
  down: 'right',
  left: 'up',
  up: 'left',
};

const yesOrNo = dictionary({ yes: 'true yes y t 1', no: 'false no n f 0' });

export function truthOf(word: string): boolean | undefined {
  const truth = yesOrNo(word);
  return truth && truth === 'yes';
}

const NAMED_LENGTHS: readonly (readonly [RegExp, number])[] = [
  [/carrier/i, 5],
  [/battle[ _-]?ship/i, 4],
  [/cruiser|\bsub/i, 3],
  [/destroyer|patrol/i, 2],
];

/** The length that a name such as `Carrier` stands for. */
export function namedLength(name: string): number | undefined {
  return NAMED_LENGTHS.find(([names]) => names.test(name))?.[1];
}

/** What a key says of its values. An `aside` is no part of where a ship lies; an axis is true or false. */
export type Role =
  | 'row'
  | 'column'
  | 'aside'
  | 'length'
  | 'width'
  | 'height'
  | 'direction'
  | Axis
  | 'place'
  | 'name'
  | 'unknown';

export const coordinateOf = dictionary({
  row: `row rows y r zeile reihe fila ligne linha riga rij rad rivi wiersz satır строка ряд рядок 行`,
  column: `col cols column columns x c spalte columna colonne coluna colonna kolom kolumn sarake kolumna sütun
    столбец колонка стовпець 列`,
});

/** What makes `startRow` or `x_pos` of `row` or `x`. */
const QUALIFIERS =
  /^(?:ship|start|begin|end|from|to(?:p)?|bow|stern|head|tail|first|last|origin|pos(?:ition)?|coord)|(?:start|end|pos(?:ition)?|coord(?:inate)?|index|num(?:ber)?)$/g;

const lengthKeyOf = dictionary({
  length: `lenght lenth länge laenge größe groesse grösse longueur taille longitud tamaño tamano tamanho
    comprimento lunghezza lengte längd długość uzunluk длина размер палубы 长度 長さ`,
});

/** The first that matches a key's letters is its role. */
const ROLES: readonly (readonly [Role, RegExp])[] = [
  ['aside', /hit(?!e)|shot|miss|sunk|damage|symbol|mark|label|code|colou?r|player|owner|note|comment/],
  ['length', /(?:length|len|size|decks|masts)$/],
  ['width', /^width$/],
  ['height', /^height$/],
  ['direction', /^(?:ship)?(?:dir|orient|heading|axis|facing|align|rotation)|hor.*ver|ver.*hor/],
  ['horizontal', /^(?:is)?horiz/],
  ['vertical', /^(?:is)?vert/],
  ['place', /^(?:ship)?(?:start|begin|end|from|to$|at$|bow|stern|head|tail|origin|anchor|first|last)/],
  ['place', /^(?:ship)?(?:cell|pos|coord|loc|square|range|place|field|tile|point)/],
  ['name', /(?:name|type|ship|kind|class|boat|vessel|^id)$/],
];

const NOT_LETTERS = /[^a-z\xc0-\uffff]/g;

export const roleOf: (key: string) => Role = memoized((key) => {
  const letters = key.toLowerCase().replace(NOT_LETTERS, '');
  const known = coordinateOf(letters.replace(QUALIFIERS, '')) ?? lengthKeyOf(letters);
  return known ?? ROLES.find(([, keys]) => keys.test(letters))?.[0] ?? 'unknown';
});

export function locatesShip(role: Role | undefined): boolean {
  return role === 'place' || role === 'row' || role === 'column';
}
