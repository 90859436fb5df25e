// From one spec an entry to a fleet: a ship each, or else the occupied cells.

import { type Cell, cellIndex, cellName, edgeCrossed, offBoard } from '../../../engine/grid.ts';
import { missingLengths } from '../../../engine/layouts/judge.ts';
import { fleetCells, MAX_SHIPS, type Rules } from '../../../engine/rules.ts';
import { distance, isStraight, type Ship } from '../../../engine/ship.ts';
import { SHIP_FORMS } from '../../ship/details.ts';
import { type ShipSpec, shipAlong } from '../../ship/spec.ts';
import { quoted } from '../../text.ts';
import type { Fault } from '../../tokens.ts';
import { layoutFaults, type Proposal, refusal } from '../judge.ts';
import type { Entry } from './entries.ts';
import { readMarks } from './marks.ts';

interface Line {
  readonly entry: Entry;
  /** None if the entry has no cell. */
  readonly spec?: ShipSpec;
}

export const TOO_MANY: string = `this lists more than ${MAX_SHIPS} ships, which no fleet has: keep one board a file`;

export function readFleet(all: readonly Line[], rules: Rules, mayOmitLengths: boolean): Proposal {
  const lines = all.some(({ spec }) => spec?.fault) ? all.flatMap((line) => loneShips(line, rules)) : all;
  const written: Cell[] = [];
  for (const { spec } of lines) for (const cell of spec?.cells ?? []) written.push(cell);
  if (listsCells(lines, rules)) return { ...readCells(lines, rules), written };

  // Ships that leave their length open take the longest that the others leave over.
  const known = lines.map(({ spec }) => spec?.ship).filter((ship) => ship !== undefined);
  const left = known.length < lines.length && mayOmitLengths ? missingLengths(rules, known) : [];
  const ships: Ship[] = [];
  const offsets: number[] = [];
  const faults: Fault[] = [];
  for (const line of lines) {
    const { spec, entry } = line;
    const isOpen = spec && !spec.ship && !spec.fault && left.length > 0;
    const ship = isOpen ? shipAlong(spec.cells[0]!, spec.heading!, left.shift()!) : spec?.ship;
    if (!ship) faults.push(faultIn(line));
    else offsets[ships.push(ship) - 1] = entry.offset;
  }
  if (ships.length > 2 * MAX_SHIPS)
    return { ...refusal('fleet', TOO_MANY, offsets[MAX_SHIPS]!, 0.5), written };
  const unread = ships.length > 0 ? faults.length : MAX_SHIPS;
  faults.push(...layoutFaults(rules, ships, (ship) => offsets[ship] ?? lines[0]!.entry.offset, unread));
  return { ships, faults, explained: faults.length > 0 ? explainedShare(lines, ships, rules) : 1, written };
}

/** An entry makes sense as far as it has a cell, is a ship on the grid, and has a length that the fleet wants. */
function explainedShare(lines: readonly Line[], ships: readonly Ship[], rules: Rules): number {
  const placed = ships.filter((ship) => isStraight(ship) && !edgeCrossed(rules.size, ship.from));
  const wanted = rules.fleet.length - missingLengths(rules, placed).length;
  return (lines.filter(({ spec }) => spec).length + placed.length + wanted) / (3 * lines.length);
}

function faultIn({ entry: { tokens, offset }, spec }: Line): Fault {
  if (spec?.fault) return spec.fault;
  if (spec) {
    const message = `the fleet is complete without the ship at ${cellName(spec.cells[0]!)}: remove one`;
    return { code: 'fleet', message, offset };
  }
  const text = tokens.map(({ gap, text }, index) => (index > 0 ? gap : '') + text).join('');
  return { code: 'syntax', message: `${text ? quoted(text) : 'this'} is not a ship: ${SHIP_FORMS}`, offset };
}

/** `submarines: F1, D10, H10` is three ships, if the fleet has such and no two of the cells meet. */
function loneShips(line: Line, { fleet }: Rules): Line[] {
  const { entry, spec } = line;
  if (
    spec?.fault?.code !== 'not-straight' ||
    spec.cells.length > fleet.filter((length) => length === 1).length
  )
    return [line];
  const ships = spec.cells.map((cell) => ({ from: cell, to: cell }));
  if (ships.some((a) => ships.some((b) => a !== b && distance(a, b) <= 1))) return [line];
  return ships.map((ship) => ({ entry, spec: { ...spec, cells: [ship.from], ship, fault: undefined } }));
}

/** Whether the list gives the occupied cells one by one, or all in one entry, and not ship by ship. */
function listsCells(lines: readonly Line[], { fleet }: Rules): boolean {
  if (lines.length > 1) {
    // Beside each of exactly the fleet's cells, a word or a number is its ship's mark and wants no direction.
    const areMarked = lines.length === fleetCells(fleet);
    const isCell = ({ spec }: Line): boolean =>
      spec?.cells.length === 1 && !spec.heading && (areMarked || !spec.fault);
    return fleet[0]! > 1 && lines.length > fleet.length && lines.every(isCell);
  }
  const { cells = [], fault, heading, length } = lines[0]!.spec ?? {};
  const isBare = fault?.code !== 'syntax' && !heading && !length;
  return isBare && cells.length > Math.max(fleet[0]!, 2) && fleet.length > 1;
}

/** Such a list is a drawing in all but its looks, with the ships' names as marks. */
function readCells(lines: readonly Line[], rules: Rules): Proposal {
  const { size } = rules;
  const cells = Array<string>(size.columns * size.rows).fill('');
  const offsets: number[] = [];
  const faults: Fault[] = [];
  for (const {
    entry: { offset },
    spec,
  } of lines) {
    for (const cell of spec!.cells) {
      const [message, index] = [offBoard(size, cell), cellIndex(size, cell)];
      if (message) faults.push({ code: 'off-board', message, offset });
      else if (cells[index])
        faults.push({ code: 'overlap', message: `${cellName(cell)} is listed twice`, offset });
      else [cells[index], offsets[index]] = [spec!.name || String(spec!.length ?? 'x'), offset];
    }
  }
  const count = cells.filter(Boolean).length;
  const explained = (0.8 * count) / (count + faults.length);
  if (faults.length > 0) return { ships: [], faults, explained };
  const fleet = readMarks({ size, cells }, rules, (cell) => offsets[cellIndex(size, cell)]!);
  return { ...fleet, explained: fleet.faults.length > 0 ? explained : 1 };
}
