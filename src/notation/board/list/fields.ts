// A ship given field by field: a row under a CSV header, or a JSON object.
import type { Cell } from '../../../engine/grid.ts';
import { fail } from '../../../engine/problem.ts';
import type { Direction } from '../../../engine/ship.ts';
import { parseCell } from '../../cell.ts';
import { directionOf, failOnDirection } from '../../direction.ts';
import { NUMERIC_CELLS, type Sketch, sketchShip } from '../../ship.ts';
import { quoted } from '../../text.ts';
import type { Letters } from '../draft.ts';
import { cellsIn } from '../wording.ts';
import { lettered } from './entries.ts';

export type Field = readonly [key: string, value: string];

/** What a key stands for: the first that matches its letters.  */
const ROLES = [
  ['aside', /hit(?!e)|shot|miss|sunk|damage|symbol|mark|label|code|colou?r|player|owner|note|comment/],
  ['length', /(?:length|len|size|decks|masts)$/],
  ['flag', /^(?:is)?(?:horiz|vert)/],
  ['direction', /^(?:ship)?(?:dir|orient|heading|axis|facing|align|rotation)/],
  ['axis', /^(?:start|end|from|to|bow|stern|pos)?(?:row|col|column|x|y|letter|number)(?:start|end|pos)?$/],
  [
    'cells',
    /^(?:ship)?(?:start|begin|end|from|to$|at$|cell|pos|coord|loc|square|bow|stern|head|tail|origin|anchor|range|place|first|last|field|tile|point)/,
  ],
  ['name', /(?:name|type|ship|kind|class|boat|vessel|^id)$/],
] as const;

type Role = (typeof ROLES)[number][0];

export function roleOf(key: string): Role | undefined {
  const letters = key.toLowerCase().replace(/[^a-z]/g, '');
  return ROLES.find(([, keys]) => keys.test(letters))?.[0];
}

/** Whether a record with these keys says where a ship lies. */
export function describesShips(keys: readonly string[]): boolean {
  return keys.map(roleOf).some((role) => role === 'cells' || role === 'axis');
}

export function sketchRecord(fields: readonly Field[], letters: Letters): Sketch {
  const byRole: Partial<Record<Role, Field[]>> = {};
  for (const field of fields) {
    const role = field[1] !== '' && roleInRecord(field);
    if (role) byRole[role] = [...(byRole[role] ?? []), field];
  }
  const { length = [], flag = [], direction = [], axis = [], cells = [], name = [] } = byRole;
  const joined = (some: readonly Field[]): string => some.map(([, value]) => value).join(' ');
  // Beside a start, a field called `number` only counts the ships.
  const place: Sketch = cells.length > 0 ? sketchShip(joined(cells)) : { cells: cellsOnAxes(axis) };
  const sketch = {
    cells: place.cells,
    direction: direction[0]
      ? namedDirection(direction[0])
      : flag[0]
        ? flaggedDirection(flag[0])
        : place.direction,
    length: length[0] ? wholeNumber(length[0]) : place.length,
    name: joined(name),
  };
  const lettersRows = axis.some(([key, value]) => /row|y/i.test(key) && /^[a-z]$/i.test(value));
  return lettered(sketch, lettersRows ? 'rows' : letters);
}

/** A key in another language, or a plain `ship`, is known by its value. */
function roleInRecord([key, value]: Field): Role | undefined {
  const role = roleOf(key);
  const cells = cellsIn(value).length;
  return (!role && cells > 0) || (role === 'name' && cells > 1) ? 'cells' : role;
}

function cellsOnAxes(fields: readonly Field[]): Cell[] {
  const values = fields.map(([, value]) => value);
  const numbers = values.filter((value) => /^-?\d+$/.test(value));
  const letters = values.filter((value) => !numbers.includes(value));
  if (numbers.length > letters.length && numbers.length > 1) fail('syntax', NUMERIC_CELLS);
  return letters.map((letter, index) => parseCell(letter + (numbers[index] ?? '')));
}

function wholeNumber([key, value]: Field): number {
  return /^\d+(?:\.0+)?$/.test(value)
    ? Number(value)
    : fail('syntax', `${key} must be a number, not ${quoted(value)}`);
}

function namedDirection([, value]: Field): Direction | undefined {
  if (/^(?:-|none|n\/a)$/i.test(value)) return undefined;
  return directionOf(value) ?? failOnDirection(value);
}

/** `horizontal: true`, `isVertical: 0`. */
function flaggedDirection([key, value]: Field): Direction {
  const isSet = /^(?:true|yes|y|1)$/i.test(value);
  if (!isSet && !/^(?:false|no|n|0)$/i.test(value)) {
    fail('syntax', `${quoted(key)} must be true or false, not ${quoted(value)}`);
  }
  return isSet === /horiz/i.test(key) ? 'right' : 'down';
}
