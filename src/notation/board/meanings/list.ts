// Entries as a list of ships: tries their cells as letters and numbers, and then as numbers alone.

import { type Cell, edgeCrossed } from '../../../engine/grid.ts';
import { MAX_SHIPS, MAX_SIDE } from '../../../engine/rules.ts';
import { CELL_ORDERS, ORIGINS, type Origin } from '../../cell.ts';
import type { CellChoice } from '../../ship/cells.ts';
import { hasLetteredCell, letteredCells } from '../../ship/lettered-cells.ts';
import { numberedCells } from '../../ship/numbered-cells.ts';
import { isSound, type ShipSpec, specOf } from '../../ship/spec.ts';
import { askForFlags } from '../../ship.ts';
import type { Token } from '../../tokens.ts';
import {
  type Context,
  isLegal,
  likeliest,
  mayBeLegal,
  type Proposal,
  refusal,
  SECOND_BOARD,
  unanimous,
} from '../judge.ts';
import { codedDirections } from './coded-directions.ts';
import { tally } from './drawing.ts';
import { type Entry, piecesOf, withLongDestroyer, withoutCounters, withoutSpareNumbers } from './entries.ts';
import { readFleet, TOO_MANY } from './fleet.ts';

type CellFinder = (tokens: readonly Token[]) => CellChoice[];

/** A list that makes this much sense is read rightly, even if its fleet is wrong. */
const MOSTLY = 0.85;
/** Enough for every cell of the largest grid. */
const MAX_TOKENS = 4 * MAX_SIDE ** 2;

export function readList(entries: readonly Entry[], context: Context): Proposal {
  if (entries.length > MAX_SIDE ** 2) return refusal('fleet', TOO_MANY, entries[MAX_SHIPS]!.offset, 1);
  const whole = readShips(entries, context);
  if (mayBeLegal(whole)) return whole;
  const read = (some: readonly Entry[]): Proposal => readShips(some, context);
  const count = context.rules.fleet.length;
  const halves = [entries.slice(0, count), entries.slice(count)];
  if (count > 2 && entries.length === 2 * count && halves.every((half) => mayBeLegal(read(half))))
    return refusal('syntax', SECOND_BOARD, entries[count]!.offset, 1);
  return codedDirections(entries, whole, read) ?? whole;
}

function readShips(entries: readonly Entry[], context: Context): Proposal {
  const lettered = readTrimmed(entries, letteredCells, context);
  if (isLegal(lettered) || (lettered.explained > MOSTLY && !context.cells)) return lettered;
  const first = entries.find(
    ({ tokens }) => !hasLetteredCell(tokens) && tokens.some(({ kind }) => kind === 'number'),
  );
  // `Carrier: 5` gives a length, and no flag would make it a ship.
  const areLengths =
    !context.cells &&
    entries.every(({ tokens }) => /^\D*\d?\D*$/.test(tokens.map(({ text }) => text).join()));
  if (!first || areLengths) return lettered;
  const numbered = readNumbered(entries, first, context);
  const best = likeliest(context.cells ? [numbered, lettered] : [lettered, numbered]);
  // Nearly any numbers are ships in some order, so that counts for less unless they are a fleet.
  return best.guesses?.length === 0 ? { ...best, explained: 0.6 * best.explained } : best;
}

/** The order comes from the keys or the flags, and the origin from the flags or the numbers. Nothing is guessed. */
function readNumbered(entries: readonly Entry[], first: Entry, context: Context): Proposal {
  const { size } = context.rules;
  const isKeyed = (['row', 'column'] as const).every((role) =>
    first.tokens.some((token) => token.role === role),
  );
  const order = isKeyed ? 'row,column' : context.cells;
  const readFrom = (origin: Origin): Proposal[] =>
    (order ? [order] : CELL_ORDERS).map((cells) => {
      const find: CellFinder = (tokens) =>
        hasLetteredCell(tokens) ? letteredCells(tokens) : numberedCells(tokens, { cells, origin, size });
      return readTrimmed(entries, find, context);
    });
  const readings = ORIGINS.map((origin) => ((context.origin ?? origin) === origin ? readFrom(origin) : []));
  const origin = context.origin ?? originOf(likeliest(readings[0]!), likeliest(readings[1]!), context);
  if (order && origin !== undefined) return readings[origin]![0]!;
  const possible = origin === undefined ? readings.flat() : readings[origin]!;
  const { explained, written } = likeliest(possible);
  const guesses = possible.filter(isLegal).map(({ ships }) => ships);
  return {
    ...refusal('syntax', askForFlags({ cells: order, origin }), first.offset, explained),
    written,
    guesses,
  };
}

/** A 0 means origin 0, and a number that only fits from 1 means origin 1. */
function originOf(fromZero: Proposal, fromOne: Proposal, { rules }: Context): Origin | undefined {
  const isOff = (cell: Cell): boolean => edgeCrossed(rules.size, cell) !== undefined;
  if (fromOne.written?.some(({ column, row }) => column < 0 || row < 0)) return 0;
  return fromZero.written?.some(isOff) && !fromOne.written?.some(isOff) ? 1 : undefined;
}

/** A number is a counter, or spare, only where the ships make no sense with it and have their lengths without it. */
function readTrimmed(entries: readonly Entry[], find: CellFinder, context: Context): Proposal {
  const whole = readAlike(entries, find, context, true);
  if (isLegal(whole)) return whole;
  const trimmed = [
    withoutCounters(entries),
    whole.explained < MOSTLY && withoutSpareNumbers(entries),
    withLongDestroyer(entries),
  ];
  return likeliest([
    whole,
    ...trimmed.flatMap((each) => (each ? readAlike(each, find, context, false) : [])),
  ]);
}

/** Where an entry can be read in several ways, it is read in the way that suits most of the list. */
function readAlike(
  entries: readonly Entry[],
  find: CellFinder,
  context: Context,
  mayOmitLengths: boolean,
): Proposal {
  const { rules, letters } = context;
  const specsOf = ({ tokens, name }: Entry): ShipSpec[] => {
    if (tokens.length > MAX_TOKENS) return [];
    return find(tokens).map((choice) => {
      const letter = choice.used.find(({ kind }) => kind === 'letter');
      const isTransposed = letter !== undefined && (letters === 'rows' || letter.role === 'row');
      return specOf(choice, tokens, { fleet: rules.fleet, isTransposed, name });
    });
  };
  const lines: { entry: Entry; specs: ShipSpec[] }[] = [];
  for (const entry of entries) {
    const specs = entry.specs ?? specsOf(entry);
    const pieces = mayHoldSeveral(entry, specs) && shipsIn(entry, specsOf);
    if (pieces) lines.push(...pieces.map((piece) => ({ entry: piece, specs: specsOf(piece) })));
    else lines.push({ entry, specs });
  }
  const inStyle = (style?: string): Proposal => {
    const chosen = lines.map(({ entry, specs }) => ({
      entry,
      spec:
        (specs.length > 1 && (specs.find((spec) => spec.style === style) ?? specs.find(isSound))) || specs[0],
    }));
    return readFleet(chosen, rules, mayOmitLengths);
  };
  const doubtful = lines.find(({ specs }) => specs.length > 1);
  if (!doubtful) return inStyle();
  const all = lines.flatMap(({ specs }) => specs);
  const styles = (all.some(isSound) ? all.filter(isSound) : all).map(({ style }) => style);
  const votes = [...tally([{ marks: styles }])];
  const most = Math.max(...votes.map(([, count]) => count));
  const rivals = votes.filter(([, count]) => count === most).map(([style]) => inStyle(style));
  const advice = 'add a header that names the fields, or write the ends, as in B7-B10';
  return unanimous(rivals, doubtful.entry.offset, advice);
}

function mayHoldSeveral({ tokens }: Entry, specs: readonly ShipSpec[]): boolean {
  if (tokens.length < 5 || tokens.length > MAX_TOKENS) return false;
  const spec = specs.find(isSound);
  return !spec || spec.cells.length > (spec.heading ? 1 : 2);
}

/** The ships of a line such as `A1-A5, C1-C4` or `A1 h; C1 v`. Lone cells could as well be those of one ship. */
function shipsIn(entry: Entry, specsOf: (piece: Entry) => ShipSpec[]): Entry[] | undefined {
  for (const pieces of piecesOf(entry)) {
    const specs = pieces.map(specsOf).map((each) => each.find(isSound) ?? each[0]);
    if (!specs.every((spec) => spec !== undefined)) continue;
    const whole = specs.filter((spec) => isSound(spec) && (spec.cells.length > 1 || spec.heading));
    const isRange = ({ used }: ShipSpec): boolean =>
      used.length === 4 && used[2]!.gap === '-' && used[1]!.gap !== '-';
    if (whole.length > 1 || whole.some(isRange)) return pieces;
  }
  return undefined;
}
