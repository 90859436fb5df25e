// One ship in words: by its ends, by a start and a direction, or by all its cells.

import { cellName, type Size } from '../engine/grid.ts';
import { fail } from '../engine/problem.ts';
import { MAX_SIDE } from '../engine/rules.ts';
import { type Ship, sameShip, shipBetween, shipLength, shipName } from '../engine/ship.ts';
import { type CellNumbering, cellOf, missingFlags } from './cell.ts';
import { SHIP_FORMS } from './ship/details.ts';
import { hasLetteredCell, letteredCells } from './ship/lettered-cells.ts';
import { lineTokens } from './ship/line-tokens.ts';
import { numberedCells } from './ship/numbered-cells.ts';
import { isSound, type ShipSpec, shipAlong, specOf } from './ship/spec.ts';
import { plainText, quoted } from './text.ts';

/** Enough for every cell of the longest ship, and a sentence about it. */
const MAX_TOKENS = 4 * MAX_SIDE;

/** Reads one ship. A start and a direction with no length take the first of `lengthsLeft`. */
export function parseShip(
  text: string,
  lengthsLeft: readonly number[],
  { cells, origin, size }: CellNumbering & { readonly size?: Size } = {},
): Ship {
  const tokens = lineTokens(plainText(text), 0);
  if (tokens.length > MAX_TOKENS)
    fail('syntax', `${quoted(text.trim())} is too long for a ship: ${SHIP_FORMS}`);
  const context = { fleet: lengthsLeft };
  const lettered = letteredCells(tokens).map((choice) => specOf(choice, tokens, context));
  const sound = lettered.find(isSound);
  // Without a cell such as `B7`, a lone `5 H` is more likely an index and a direction than the cell H5.
  const isLettered = sound?.heading || (sound && sound.cells.length > 1) || hasLetteredCell(tokens);
  if (!isLettered && cells && origin !== undefined && size) {
    const specs = numberedCells(tokens, { cells, origin, size }).map((each) => specOf(each, tokens, context));
    if (specs.some(({ heading }) => heading || !sound)) return onlyShip(specs, lengthsLeft);
  } else if (!isLettered && tokens.filter(({ kind }) => kind === 'number').length > 1) {
    fail('syntax', askForFlags({ cells, origin }));
  }
  const spec = sound ?? lettered[0] ?? fail('syntax', `${quoted(text.trim())} is not a ship: ${SHIP_FORMS}`);
  return shipOf(spec, lengthsLeft);
}

/** What a line says that means its direction as seen with lettered rows. */
export function letteredRowsSpec(text: string): ShipSpec | undefined {
  const tokens = lineTokens(plainText(text), 0).slice(0, MAX_TOKENS);
  const specs = letteredCells(tokens).map((each) => specOf(each, tokens, { fleet: [], isTransposed: true }));
  return specs.find(isSound);
}

/** What to say about cells as numbers that this numbering leaves open. */
export function askForFlags(numbering: CellNumbering): string {
  const open = [
    !numbering.cells && 'which is the row',
    numbering.origin === undefined && 'whether they count from 0 or 1',
  ];
  const doubt = `these numbers do not say ${open.filter(Boolean).join(', or ')}`;
  return `${doubt}: give ${missingFlags(numbering)}; or write cells as in B7-B10`;
}

/** In `3 4 5 H` the length may come first or last. The fleet decides, if it can. */
function onlyShip(specs: readonly ShipSpec[], lengthsLeft: readonly number[]): Ship {
  const ships = specs.filter(isSound).map((spec) => shipOf(spec, lengthsLeft));
  // `1-2` is a range, and not the cell 2 after its length.
  const range = specs.find(
    (spec) => isSound(spec) && spec.used.length === 2 && spec.used[1]!.gap === '-' && spec.cells.length === 2,
  );
  if (range?.ship && lengthsLeft.includes(shipLength(range.ship))) return range.ship;
  const [ship, ...others] = ships.filter((each) => lengthsLeft.includes(shipLength(each)));
  const other = others.find((each) => !sameShip(each, ship!));
  if (other)
    fail('syntax', `this could be ${shipName(ship!)} or ${shipName(other)}: put the cell in brackets`);
  return ship ?? ships[0] ?? shipOf(specs[0]!, lengthsLeft);
}

function shipOf({ ship, fault, cells: [start], heading }: ShipSpec, [longest]: readonly number[]): Ship {
  if (fault) fail(fault.code, fault.message, { column: fault.offset + 1 });
  if (ship || longest) return ship ?? shipAlong(start!, heading!, longest!);
  return fail('fleet', `the fleet is complete without the ship at ${cellName(start!)}: remove one`);
}

const WORD_OR_RANGE = /[^\s,-]+(?:\s*-\s*[^\s,-]*)*|-/g;
const ENDS = /^([a-z])(\d\d?)(?:-([a-z])(\d\d?))?$/i;

/** Reads a fleet as the product writes it: `A1-C1 A3-B3 D5`. */
export function parseShips(text: string): Ship[] {
  return Array.from(plainText(text).matchAll(WORD_OR_RANGE), ({ 0: word, index }) => {
    const [, letter, number, endLetter = letter, endNumber = number] =
      ENDS.exec(word.replace(/\s/g, '')) ??
      fail('syntax', `${quoted(word)} is not a ship: write its ends, as in B7-B10`, { column: index + 1 });
    return shipBetween(cellOf(letter!, number!), cellOf(endLetter!, endNumber!));
  });
}
