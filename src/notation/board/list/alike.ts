// Reads all the entries of a list alike: where one can be read in several ways, the others decide.

import { countEach } from '../../../engine/numbers.ts';
import { fleetCells, MAX_SIDE } from '../../../engine/rules.ts';
import type { CellChoice } from '../../ship/cells.ts';
import { isSound, type ShipSpec, specOf } from '../../ship/spec.ts';
import type { Token } from '../../tokens.ts';
import { assuming, type Context, isLegal, unrivalled } from '../reading.ts';
import { type Entry, piecesOf, withLongDestroyer, withoutCounters, withoutSpareNumbers } from './entries.ts';
import { type ListReading, readFleet } from './fleet.ts';

/** Gives the ways in which some of a ship's tokens can be its cells. */
export type CellFinder = (tokens: readonly Token[]) => CellChoice[];

/** Enough for every cell of the largest grid. */
const MAX_TOKENS = 4 * MAX_SIDE ** 2;

/** The first legal reading; else the one that finds most of the fleet; else the one that fits best. */
export function closest(readings: readonly ListReading[]): ListReading {
  const isCloser = (a: ListReading, b: ListReading): boolean =>
    a.found === b.found ? a.fit !== 'poor' && (b.fit === 'poor' || unread(a) < unread(b)) : a.found > b.found;
  return readings.find(isLegal) ?? readings.reduce((best, each) => (isCloser(each, best) ? each : best));
}

function unread({ lines }: ListReading): number {
  return lines.filter(({ spec }) => !spec || spec.fault).length;
}

/** Whether most entries are ships that the fleet wants. */
export function findsMost({ found, lines }: ListReading): boolean {
  return found * 2 > lines.length;
}

/** A number is a counter, or spare, only where the ships are wrong with it and have their lengths without it. */
export function readEntries(entries: readonly Entry[], find: CellFinder, context: Context): ListReading {
  const whole = readAlike(entries, find, context, true);
  if (isLegal(whole)) return whole;
  const read = (some: Entry[] | undefined): ListReading[] =>
    some ? [readAlike(some, find, context, false)] : [];
  return closest([
    whole,
    ...read(withoutCounters(entries)),
    ...(findsMost(whole) ? [] : read(withoutSpareNumbers(entries))),
    ...read(withLongDestroyer(entries)).map((each) =>
      assuming(each, 'the Destroyer has length 3, as in the edition with a Patrol Boat'),
    ),
  ]);
}

/** Takes the style that most entries make sense in. If several are as common, only one may give a legal fleet. */
export function readAlike(
  entries: readonly Entry[],
  find: CellFinder,
  { rules, letters }: Context,
  mayOmitLengths: boolean,
): ListReading {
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
  const inStyle = (style?: string): ListReading => {
    const chosen = lines.map(({ entry, specs }) => ({
      entry,
      spec:
        (specs.length > 1 && (specs.find((spec) => spec.style === style) ?? specs.find(isSound))) || specs[0],
    }));
    return readFleet(chosen, rules, mayOmitLengths);
  };
  const doubtful = lines.find(({ specs }) => specs.length > 1);
  if (!doubtful) return inStyle();
  // With a cell on each line, the number beside it is a mark, so it makes sense whatever it is.
  const isCellEach = lines.length > 2 * rules.fleet.length || lines.length === fleetCells(rules.fleet);
  const all = lines.flatMap(({ specs }) => specs);
  const sound = all.filter(
    (spec) => isSound(spec) || (isCellEach && rules.fleet[0]! > 1 && spec.cells.length === 1),
  );
  const votes = [...countEach([(sound.length > 0 ? sound : all).map(({ style }) => style)])];
  const most = Math.max(...votes.map(([, count]) => count));
  const rivals = votes.filter(([, count]) => count === most).map(([style]) => inStyle(style));
  return unrivalled(closest(rivals), rivals, doubtful.entry.offset);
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
