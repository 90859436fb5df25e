// An answer as the bot protocol writes it.

import { cellName } from '../../engine/grid.ts';
import { fail } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { shipName } from '../../engine/ship.ts';
import { shipKinds } from '../../engine/ship-names.ts';
import type { Answer } from '../../engine/view.ts';

/** `B7 miss`, `B7 sunk B6-B7`, `B7 sunk length=3` or `B7 hit ship=3 length=3`. `ship` counts from 1 through the fleet. */
export function writeAnswer(rules: Rules, { cell, result, ship, name, length }: Answer): string {
  const fields = [
    ship && shipName(ship),
    name && `ship=${shipKinds(rules).findIndex((kind) => kind.name === name) + 1}`,
    length && `length=${length}`,
  ];
  return [cellName(cell), result, ...fields.filter(Boolean)].join(' ');
}

/** The name and the length that such fields give. */
export function detailsIn(rules: Rules, fields: readonly string[]): Pick<Answer, 'name' | 'length'> {
  const [number, length] = [fieldIn(fields, 'ship'), fieldIn(fields, 'length')];
  const kind = number === undefined ? undefined : shipKinds(rules)[Number(number) - 1];
  if (number !== undefined && !kind) fail('syntax', `ship= counts from 1 to ${rules.fleet.length}`);
  return { ...kind, ...(length !== undefined && { length: Number(length) }) };
}

/** The value of a field such as `seed=7`. */
export function fieldIn(fields: readonly string[], name: string): string | undefined {
  return fields.find((each) => each.startsWith(`${name}=`))?.slice(name.length + 1);
}
