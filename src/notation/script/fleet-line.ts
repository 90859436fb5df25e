// A whole fleet on one line, as after `player1 ships`.
import { missingLengths } from '../../engine/layouts/judge.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import type { CellNumbering } from '../numeric-cells.ts';
import { parseShip, parseShips } from '../ship.ts';

const LETTERED_CELL = /[a-z]\d/i;

const IN_BRACKETS = String.raw`\([^()]*\)|\[[^[\]]*\]`;
const BETWEEN_SEMICOLONS = new RegExp(`(?:${IN_BRACKETS}|[^;])+`, 'g');
/** A space beside a dash or after a comma parts no ships. */
const BETWEEN_SPACES = new RegExp(String.raw`(?:${IN_BRACKETS}|\s?-\s?|,\s?|\S)+`, 'g');

/** With numbers for cells, ships are parted by semicolons, or else by spaces: `0,0 H; 2,0 V` or `0,0-0,4 2,0-2,3`. */
export function parseFleetLine(text: string, rules: Rules, numbering: CellNumbering): Ship[] {
  if (LETTERED_CELL.test(text) || !/\d/.test(text)) return parseShips(text);
  const items = [...text.matchAll(BETWEEN_SEMICOLONS)];
  const ships: Ship[] = [];
  for (const { 0: item, index } of items.length > 1 ? items : text.matchAll(BETWEEN_SPACES)) {
    const inPlace = item.padStart(index + item.length);
    ships.push(parseShip(inPlace, missingLengths(rules, ships), { ...numbering, size: rules.size }));
    // The judge refuses a fleet with one ship too many, so the rest of a huge line need not be read.
    if (ships.length > rules.fleet.length) break;
  }
  return ships;
}
