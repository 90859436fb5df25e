// From one spec an entry to a fleet: a ship each, or else the occupied cells.

import { type Cell, cellIndex, cellName, isOnGrid, offBoard, type Size } from '../../../engine/grid.ts';
import { missingLengths } from '../../../engine/layouts/judge.ts';
import { countOf } from '../../../engine/numbers.ts';
import { fleetCells, MAX_SHIPS, type Rules } from '../../../engine/rules.ts';
import { distance, isStraight, type Ship, shipLength } from '../../../engine/ship.ts';
import { listedBriefly } from '../../../engine/words.ts';
import { noDirection, SHIP_FORMS } from '../../ship/details.ts';
import { hasLetteredCell } from '../../ship/lettered-cells.ts';
import { isSound, shipAlong } from '../../ship/spec.ts';
import { quoted } from '../../text.ts';
import { type Fault, type Passage, textOf } from '../../tokens.ts';
import { type ReadFleet, readMarks } from '../grid/marks.ts';
import { type Fit, layoutFaults, type Passed, type Reading } from '../reading.ts';
import { endsAmongCells, misspeltNames, partsOf, twoGroups } from './account.ts';
import type { ShipLine } from './entries.ts';

export interface ListReading extends Reading {
  readonly lines: readonly ShipLine[];
  /** How many of the ships that the fleet wants it has on the grid. */
  readonly found: number;
  /** The legal readings that take other columns for the cells. */
  readonly rivals?: readonly Reading[];
}

export function readFleet(all: readonly ShipLine[], rules: Rules, mayOmitLengths: boolean): ListReading {
  const lines = all.some(({ spec }) => spec?.fault) ? all.flatMap((line) => loneShips(line, rules)) : all;
  const areCells = listsCells(lines, rules);
  const {
    ships,
    faults,
    assumed = [],
  } = areCells ? readCells(lines, rules) : readShips(lines, rules, mayOmitLengths);
  const isPlaced = (ship: Ship): boolean => isStraight(ship) && isOnGrid(rules.size, ship.from);
  const passed: Passed[] = [];
  for (const { entry } of lines) if (entry.passed?.length) passed.push(...entry.passed);
  const hasKeys = lines[0]!.entry.fields?.some(({ key }) => key);
  return {
    shape: `a ${hasKeys ? 'table' : 'list'} of ${areCells ? 'cells' : 'ships'}`,
    fit: faults.length > 0 ? fitOf(lines, rules.size) : 'sure',
    ships,
    faults,
    assumed: [...assumed, ...twoGroups(lines)],
    passed,
    taken: () => partsOf(lines),
    lines,
    found:
      faults.length > 0
        ? rules.fleet.length - missingLengths(rules, ships.filter(isPlaced)).length
        : ships.length,
  };
}

/**
 * It is surely a list if every entry is a ship. It is likely one if half of them look like ships, or one is a ship
 * of several cells. Numbers look like a ship only with a direction, or in one line on the grid.
 */
function fitOf(lines: readonly ShipLine[], size: Size): Fit {
  const isNamed = ({ entry }: ShipLine): boolean => hasLetteredCell(entry.tokens);
  const areInLine = (cells: readonly Cell[]): boolean =>
    cells.every((cell) => isOnGrid(size, cell) && isStraight({ from: cells[0]!, to: cell }));
  const alike = lines.filter(
    (line) => line.spec && (isNamed(line) || line.spec.heading || areInLine(line.spec.cells)),
  );
  const ships = alike.filter(({ spec }) => isSound(spec!));
  if (ships.length === lines.length) return 'sure';
  const hasLongShip = ships.some(({ spec }) => spec!.cells.length > 1 || spec!.heading);
  return hasLongShip || alike.length * 2 >= lines.length ? 'likely' : 'poor';
}

function readShips(lines: readonly ShipLine[], rules: Rules, mayOmitLengths: boolean): ReadFleet {
  // Ships that leave their length open take the longest that the others leave over.
  const known = lines.map(({ spec }) => spec?.ship).filter((ship) => ship !== undefined);
  const left = known.length < lines.length && mayOmitLengths ? missingLengths(rules, known) : [];
  // Too many lone cells in place of longer ships have probably lost their directions.
  const lone = countOf(known.map(shipLength), 1);
  const lacksDirections = lone > countOf(rules.fleet, 1) && missingLengths(rules, known).length > 0;
  const ships: Ship[] = [];
  const offsets: number[] = [];
  const faults: Fault[] = [];
  const open: Cell[] = [];
  for (const line of lines) {
    const { spec, entry } = line;
    const isOpen = spec && !spec.ship && !spec.fault && left.length > 0;
    const ship = isOpen ? shipAlong(spec.cells[0]!, spec.heading!, left.shift()!) : spec?.ship;
    const mark = lacksDirections && ship ? markIn(line) : undefined;
    if (isOpen) open.push(spec.cells[0]!);
    if (mark) faults.push({ code: 'syntax', message: noDirection(mark), offset: mark.offset });
    else if (!ship) faults.push(faultIn(line));
    else offsets[ships.push(ship) - 1] = entry.offset;
  }
  const unread = ships.length > 0 ? faults.length : MAX_SHIPS;
  faults.push(...layoutFaults(rules, ships, (ship) => offsets[ship] ?? lines[0]!.entry.offset, unread));
  const assumed = misspeltNames(lines).concat(endsAmongCells(lines));
  if (open.length > 0)
    assumed.unshift(
      `a ship without a length has the longest that the fleet has left: ${listedBriefly(open.map(cellName))}`,
    );
  return { ships, faults, assumed };
}

const SIGN = /(?<!\S)[-|/\\<>^_←-↓](?!\S)/g;

/** The one letter or sign beside a lone cell, as in `I 2 2` or `A1 >`. It was probably meant as a direction. */
function markIn({ entry: { tokens, text = '', offset }, spec }: ShipLine): Passage | undefined {
  if (spec!.cells.length > 1 || spec!.heading || spec!.length) return undefined;
  const letters = tokens.filter(
    (token) => token.kind === 'letter' && !token.role && !spec!.used.includes(token),
  );
  const signs = Array.from(text.matchAll(SIGN), ({ 0: text, index }) => ({ text, offset: offset + index }));
  const [mark, second] = [...letters, ...signs];
  return second ? undefined : mark;
}

function faultIn({ entry: { tokens, offset }, spec }: ShipLine): Fault {
  if (spec?.fault) return spec.fault;
  if (spec) {
    const message = `the fleet is complete without the ship at ${cellName(spec.cells[0]!)}: remove one`;
    return { code: 'fleet', message, offset };
  }
  const text = textOf(tokens);
  return { code: 'syntax', message: `${text ? quoted(text) : 'this'} is not a ship: ${SHIP_FORMS}`, offset };
}

/** `submarines: F1, D10, H10` is three ships, if the fleet has such and no two of the cells meet. */
function loneShips(line: ShipLine, { fleet }: Rules): ShipLine[] {
  const { entry, spec } = line;
  if (spec?.fault?.code !== 'not-straight' || spec.cells.length > countOf(fleet, 1)) return [line];
  const ships = spec.cells.map((cell) => ({ from: cell, to: cell }));
  if (ships.some((a) => ships.some((b) => a !== b && distance(a, b) <= 1))) return [line];
  return ships.map((ship) => ({ entry, spec: { ...spec, cells: [ship.from], ship, fault: undefined } }));
}

/** Whether the list gives the occupied cells one by one, or all in one entry, and not ship by ship. */
function listsCells(lines: readonly ShipLine[], { fleet }: Rules): boolean {
  if (lines.length > 1) {
    // Beside each of exactly the fleet's cells, a word or a number is its ship's mark and wants no direction.
    const areMarked = lines.length === fleetCells(fleet);
    const isCell = ({ spec }: ShipLine): boolean =>
      spec?.cells.length === 1 && !spec.heading && (areMarked || !spec.fault);
    return fleet[0]! > 1 && lines.length > fleet.length && lines.every(isCell);
  }
  const { cells = [], fault, heading, length } = lines[0]!.spec ?? {};
  const isBare = fault?.code !== 'syntax' && !heading && !length;
  return isBare && cells.length > Math.max(fleet[0]!, 2) && fleet.length > 1;
}

/** Such a list is a drawing in all but its looks, with the ships' names as marks. */
function readCells(lines: readonly ShipLine[], rules: Rules): ReadFleet {
  const { size } = rules;
  const cells = Array<string>(size.columns * size.rows).fill('');
  const offsets: number[] = [];
  const faults: Fault[] = [];
  for (const { entry, spec } of lines) {
    const { offset } = entry;
    if (spec!.slip) faults.push(spec!.slip);
    for (const cell of spec!.cells) {
      const [message, index] = [offBoard(size, cell), cellIndex(size, cell)];
      if (message) faults.push({ code: 'off-board', message, offset });
      else if (cells[index])
        faults.push({ code: 'overlap', message: `${cellName(cell)} is listed twice`, offset });
      else [cells[index], offsets[index]] = [spec!.name || String(spec!.length ?? 'x'), offset];
    }
  }
  if (faults.length > 0) return { ships: [], faults };
  return readMarks({ size, cells }, rules, (cell) => offsets[cellIndex(size, cell)]!);
}
