// A list whose cells are numbers: their order, their origin, and which of a line's numbers they are.

import { type Cell, isOnGrid, type Size } from '../../../engine/grid.ts';
import { fleetCells } from '../../../engine/rules.ts';
import { covers, type Ship, shipLength, shipName } from '../../../engine/ship.ts';
import { CELL_ORDERS, ORIGINS, type Origin } from '../../cell.ts';
import { mayBeInCell } from '../../ship/cells.ts';
import { hasLetteredCell, letteredCells } from '../../ship/lettered-cells.ts';
import { numberedCells } from '../../ship/numbered-cells.ts';
import { axisOf, headingOf, namedLength } from '../../ship/vocabulary.ts';
import { askForFlags } from '../../ship.ts';
import { quoted } from '../../text.ts';
import { locates } from '../../titles.ts';
import { type Role, type Token, textOf } from '../../tokens.ts';
import { assuming, type Context, isLegal, refused, unrivalled } from '../reading.ts';
import { type CellFinder, closest, readAlike, readEntries } from './alike.ts';
import { changed, type Entry } from './entries.ts';
import type { ListReading } from './fleet.ts';

/** The order comes from the keys or the flags, and the origin from the flags or the numbers. Nothing is guessed. */
export function readNumbered(entries: readonly Entry[], first: Entry, context: Context): ListReading {
  const { size } = context.rules;
  const isKeyed = (['row', 'column'] as const).every((role) =>
    first.tokens.some((token) => token.role === role),
  );
  const order = isKeyed ? 'row,column' : context.cells;
  const readFrom = (origin: Origin): ListReading[] =>
    (order ? [order] : CELL_ORDERS).map((cells) => {
      const find: CellFinder = (tokens) =>
        hasLetteredCell(tokens) ? letteredCells(tokens) : numberedCells(tokens, { cells, origin, size });
      return byColumns(entries, find, { ...context, cells });
    });
  const readings = ORIGINS.map((origin) => ((context.origin ?? origin) === origin ? readFrom(origin) : []));
  const origin = context.origin ?? originOf(closest(readings[0]!), closest(readings[1]!), size);
  if (order && origin !== undefined) {
    const reading = readings[origin]![0]!;
    if (context.origin !== undefined) return reading;
    return assuming(reading, `rows and columns count from ${origin}, since the numbers fit the grid only so`);
  }
  const possible = origin === undefined ? readings.flat() : readings[origin]!;
  const guesses = possible.filter(isLegal).map(({ ships }) => ships);
  const best = closest(possible);
  const fit = guesses.length > 0 || best.fit === 'poor' ? best.fit : 'likely';
  return { ...refused(best, askForFlags({ cells: order, origin }), first.offset), fit, guesses };
}

/** A 0 means origin 0, and a number that only fits from 1 means origin 1. */
function originOf(fromZero: ListReading, fromOne: ListReading, size: Size): Origin | undefined {
  const [zero, one] = [fromZero, fromOne].map(({ lines }) => lines.flatMap(({ spec }) => spec?.cells ?? []));
  if (one!.some(({ column, row }) => column < 0 || row < 0)) return 0;
  const areOnGrid = (cells: readonly Cell[]): boolean => cells.every((cell) => isOnGrid(size, cell));
  return !areOnGrid(zero!) && areOnGrid(one!) ? 1 : undefined;
}

/** Beside its cell, a line may have its ship's length and its ship's number. */
const MOST_OTHER_COLUMNS = 2;

/**
 * In columns of numbers without titles, any could be the cell's. Each choice is tried in which the other columns are
 * the ships' lengths or numbers, and the list is refused if two give different legal fleets.
 */
function byColumns(entries: readonly Entry[], find: CellFinder, context: Context): ListReading {
  const usual = readEntries(entries, find, context);
  const cellRoles = context.cells === 'index' ? (['cell'] as const) : (context.cells!.split(',') as Role[]);
  const table = untitledNumbers(entries);
  const others = (table?.[0]?.length ?? 0) - cellRoles.length;
  const { fleet } = context.rules;
  const isCellEach = entries.length === fleetCells(fleet) && fleet[0]! > 1;
  if (!table || others < (isCellEach ? 0 : 1) || others > MOST_OTHER_COLUMNS) return usual;

  const legal = columnChoices(cellRoles, others).flatMap((roles) => {
    const titled = entries.map((entry, line) =>
      changed(entry, (token) => {
        const role = roles[table[line]!.indexOf(token)];
        // All that stands beside a cell is its mark, as in a drawing.
        if (isCellEach && !locates(role)) return { ...token, role: 'look' };
        return role ? { ...token, role } : token;
      }),
    );
    const reading = readAlike(titled, find, context, false);
    const holds = (role: Role, column: number): boolean =>
      locates(role) ||
      describesShips(
        role,
        table.map((numbers) => Number(numbers[column]!.text)),
        reading,
      );
    return isLegal(reading) && roles.every(holds) && (!isCellEach || directionsAgree(entries, reading))
      ? [reading]
      : [];
  });
  const choices = isLegal(usual) && namesAgree(usual) ? legal.filter(namesAgree) : legal;
  // Other columns are adopted only with a line for each cell, which is no fleet by chance. A few ships may be one,
  // so there other columns can only make the list doubtful.
  const chosen = { ...((isCellEach && choices[0]) || usual), rivals: choices };
  if (!isLegal(chosen)) return chosen;
  const { entry, spec } = chosen.lines[0]!;
  const line = quoted(textOf(entries[0]!.tokens));
  const cell = quoted(spec!.used.map(({ text }) => text).join(' '));
  const isOpen = spec!.used.length < table[0]!.length;
  const reading = isOpen
    ? assuming(chosen, `in ${line} the cell is ${cell}, and likewise on the other lines`)
    : chosen;
  return unrivalled(reading, choices, entry.offset);
}

/** The numbers of each entry, if all have as many, and neither titles nor punctuation say which belong together. */
function untitledNumbers(entries: readonly Entry[]): Token[][] | undefined {
  const table = entries.map(({ tokens }) =>
    tokens.filter((token) => token.kind === 'number' && mayBeInCell(token)),
  );
  const isPlain = (numbers: Token[], line: number): boolean =>
    numbers.length === table[0]!.length &&
    !hasLetteredCell(entries[line]!.tokens) &&
    !numbers.some(({ role }) => role === 'row' || role === 'column') &&
    new Set(numbers.filter((token) => token !== entries[line]!.tokens[0]).map(({ gap }) => gap.trim()))
      .size <= 1;
  return table.every(isPlain) ? table : undefined;
}

/** Every way to put a length, a ship's number (as a `name`) or both among the cell's roles, which keep their order. */
function columnChoices(cellRoles: readonly Role[], others: number): Role[][] {
  const inserting = (role: Role, roles: readonly Role[]): Role[][] =>
    Array.from({ length: roles.length + 1 }, (_, place) => roles.toSpliced(place, 0, role));
  if (others === 0) return [[...cellRoles]];
  const measured = inserting('length', cellRoles);
  return others === 1
    ? [...measured, ...inserting('name', cellRoles)]
    : measured.flatMap((roles) => inserting('name', roles));
}

function shipOn(line: number, { lines, ships }: ListReading): Ship {
  return ships.find((ship) => covers(ship, lines[line]!.spec!.cells[0]!))!;
}

/** Whether each line has a name such as Carrier, and a ship as long as that name usually means. */
function namesAgree(reading: ListReading): boolean {
  return reading.lines.every(({ spec }) => spec?.ship && namedLength(spec.name) === shipLength(spec.ship));
}

/** Whether each cell's ship runs the way that its line says, if that says a way. */
function directionsAgree(entries: readonly Entry[], reading: ListReading): boolean {
  return entries.every(({ tokens }, line) => {
    const heading = tokens.map(({ text }) => headingOf(text)).find(Boolean);
    const { from, to } = shipOn(line, reading);
    return !heading || (axisOf(heading) === 'horizontal' ? from.row === to.row : from.column === to.column);
  });
}

/** Whether a column gives each line's ship its length, or else numbers the ships from 0 or 1. */
function describesShips(role: Role, column: readonly number[], reading: ListReading): boolean {
  const { lines, ships } = reading;
  if (lines.length !== column.length) return false;
  if (role === 'length') return column.every((number, line) => number === shipLength(shipOn(line, reading)));
  const [first, last] = [Math.min(...column), Math.max(...column)];
  const pairs = new Set(column.map((number, line) => `${number} ${shipName(shipOn(line, reading))}`));
  return (
    first <= 1 &&
    last - first + 1 === ships.length &&
    new Set(column).size === ships.length &&
    pairs.size === ships.length
  );
}
