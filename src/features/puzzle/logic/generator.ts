// Makes puzzles: it hides a random fleet, gives cells away until the grade's techniques find it, and then takes back
// every given that is not needed.

import { cellIndex, type Size, sizeName } from '../../../engine/grid.ts';
import { randomLayout } from '../../../engine/layouts/random-layout.ts';
import { fail } from '../../../engine/problem.ts';
import type { Random } from '../../../engine/random.ts';
import type { Ship } from '../../../engine/ship.ts';
import { gradePuzzle } from './coach.ts';
import {
  type Given,
  type Grade,
  layoutRules,
  markOfGiven,
  type Puzzle,
  partsOf,
  puzzleOf,
} from './puzzle.ts';
import { Sheet } from './sheet.ts';
import { Search } from './solver.ts';
import { isGentle } from './suppositions.ts';
import { deduce, finishes, type PlainGrade } from './techniques.ts';

export interface PuzzleRequest {
  /** By default 10x10. */
  readonly size?: Size;
  /** By default one that suits the size. */
  readonly fleet?: readonly number[];
  /** By default `medium`. */
  readonly grade?: Grade;
}

const LEAST_TRIES = 40;
/** The cells of all tries together. A small grid so gets more tries: a grade can be rare there, and a try is quick. */
const CELLS_TO_TRY = 50_000;
/**
 * A harsh puzzle is one that `isGentle` rejects, as it does nearly every expert one on a large grid. So the search
 * settles for a harsh one once those that it has found have this many cells together: 12 puzzles on 10x10.
 */
const MOST_HARSH_CELLS = 1_200;
/** A given stays if proving the puzzle unique without it takes more cases than this. */
const CASES_TO_PROVE = 2_000;
/** How often a cell that is given away is a ship's, which tells more than water does. */
const SHIP_SHARE = 0.75;

/** A puzzle with one solution. Throws `cannot-fit` if it finds none of the grade. */
export function generatePuzzle(request: PuzzleRequest, random: Random): Puzzle {
  return puzzleMaker(request)(random);
}

/** For making several, since a fleet's first layout takes longest. */
export function puzzleMaker(request: PuzzleRequest): (random: Random) => Puzzle {
  const { size = { columns: 10, rows: 10 }, grade = 'medium' } = request;
  const fleet = (request.fleet ?? fleetFor(size)).toSorted((a, b) => b - a);
  const rules = layoutRules({ size, fleet });
  const area = size.columns * size.rows;
  const tries = Math.max(LEAST_TRIES, Math.floor(CELLS_TO_TRY / area));
  return (random) => {
    const harsh: Puzzle[] = [];
    for (let tried = 0; tried < tries && harsh.length * area < MOST_HARSH_CELLS; tried++) {
      const solvable = withEnoughGivens(
        size,
        randomLayout(rules, random),
        grade === 'expert' ? 'hard' : grade,
        random,
      );
      const puzzle = withFewestGivens(solvable, grade, random);
      if (gradePuzzle(puzzle) !== grade) continue;
      if (isGentle(Sheet.of(puzzle))) return puzzle;
      harsh.push(puzzle);
    }
    if (harsh[0]) return harsh[0];
    const what = `no ${grade} puzzle on ${sizeName(size)} with the fleet ${fleet.join(',')}`;
    return fail(
      'cannot-fit',
      `found ${what} in ${tries} tries: ask for an easier grade, or for a larger grid or fleet`,
    );
  };
}

/** The usual fleets have one longest ship, two of the next length, and so on. This grows one to suit the grid. */
export function fleetFor({ columns, rows }: Size): number[] {
  const area = columns * rows;
  // The power gives the 10 ship cells that are usual on 6x6, and the 20 on 10x10.
  let cells = Math.min(Math.round(area ** 0.65), Math.floor(0.3 * area));
  const fleet: number[] = [];
  for (let longest = 1; cells > 0; longest++) {
    for (let length = longest; length > 0; length--) {
      if (length > cells) continue;
      fleet.push(length);
      cells -= length;
    }
  }
  return fleet.sort((a, b) => b - a);
}

function withEnoughGivens(size: Size, ships: readonly Ship[], grade: PlainGrade, random: Random): Puzzle {
  const parts = partsOf(size, ships);
  for (let puzzle = puzzleOf(size, ships); ; ) {
    const sheet = Sheet.of(puzzle);
    deduce(sheet, grade);
    const unknown = sheet.unknownCells().map((cell) => cellIndex(size, cell));
    if (unknown.length === 0) return puzzle;
    const wanted = random.fraction() < SHIP_SHARE ? 'ship' : 'water';
    const preferred = unknown.filter((index) => markOfGiven(parts[index]!) === wanted);
    const index = random.pick(preferred.length > 0 ? preferred : unknown);
    puzzle = withGiven(puzzle, index, parts[index]!);
  }
}

/** One pass is enough: a given that is needed is still needed when others have gone. */
function withFewestGivens(solvable: Puzzle, grade: Grade, random: Random): Puzzle {
  const places = solvable.givens.flatMap((given, index) => (given ? [index] : []));
  return random.sample(places, places.length).reduce((puzzle, index) => {
    const fewer = withGiven(puzzle, index, null);
    return canSolve(fewer, grade) ? fewer : puzzle;
  }, solvable);
}

function canSolve(puzzle: Puzzle, grade: Grade): boolean {
  const sheet = Sheet.of(puzzle);
  if (grade !== 'expert') return finishes(sheet, grade);
  const { count, isCutShort } = new Search(sheet, 2, CASES_TO_PROVE);
  return count === 1 && !isCutShort;
}

function withGiven(puzzle: Puzzle, index: number, given: Given | null): Puzzle {
  return { ...puzzle, givens: puzzle.givens.with(index, given) };
}
