// Solitaire puzzles. The public sets are no part of the project, so their rows run only if a file is named:
// `npm run bench -- puzzle SET.jsonl…`. Each line of a set has a `puzzle` in our notation, and what is known of it.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Random } from '../../src/engine/random.ts';
import { Coach } from '../../src/features/puzzle/logic/coach.ts';
import { generatePuzzle } from '../../src/features/puzzle/logic/generator.ts';
import { GRADES } from '../../src/features/puzzle/logic/puzzle.ts';
import { Sheet } from '../../src/features/puzzle/logic/sheet.ts';
import { solvePuzzle } from '../../src/features/puzzle/logic/solver.ts';
import { readPuzzle } from '../../src/features/puzzle/notation/read.ts';
import { battleship, benchmark, IDLE_NODE, median, path, seconds, timeRatio } from '../support/bench.ts';

const percentile95 = (values) => values.toSorted((a, b) => a - b)[Math.floor(0.95 * values.length)];
const count = (items, isCounted) => items.filter(isCounted).length;

/** For work that several rows share. */
function once(work) {
  let result = null;
  return () => (result ??= work());
}

/** Each step of the coach is a hint, and `milliseconds` is how long it took. */
function explained(puzzle) {
  const sheet = Sheet.of(puzzle);
  const coach = new Coach(sheet);
  const steps = [];
  for (;;) {
    const started = performance.now();
    const step = coach.next();
    if (!step) return { steps, isWhole: sheet.isFull };
    steps.push({ ...step, milliseconds: performance.now() - started });
  }
}

const suppositionsIn = ({ steps }) => steps.filter(({ technique }) => technique === 'supposition');
const timesOf = (steps) => steps.map(({ milliseconds }) => milliseconds);

function generatedRows(grade) {
  const seeds = Array.from({ length: 41 }, (_, seed) => seed);
  const ratio = (seed) =>
    seconds(battleship(`puzzle new --grade ${grade} --seed ${seed}`)) / seconds(IDLE_NODE);
  const hints = (seed) => explained(generatePuzzle({ grade }, new Random(seed))).steps;
  return [
    { name: `puzzle new, ${grade}, against node -e 0`, measure: () => median(seeds.map(ratio)), atMost: 15 },
    {
      name: `puzzle hint, ${grade}, 95th percentile`,
      measure: () => percentile95(timesOf(seeds.flatMap(hints))),
      atMost: 200,
      unit: ' ms',
    },
  ];
}

/** For a set whose puzzles each have one published `solution`, and a count of `solutionsWithoutGivens`. */
function uniqueRows(set) {
  const all = { atLeast: set.length, unit: '' };
  const solveAll = battleship('puzzle solve set.txt --json');
  const write = () => writeFileSync(path('set.txt'), set.map(({ puzzle }) => puzzle).join('\n'));
  const sorted = (ships) => ships.toSorted().join(' ');
  const proved = () => {
    write();
    seconds(solveAll);
    const { files } = JSON.parse(readFileSync(path('out'), 'utf8'));
    return count(
      files,
      ({ complete, ships }, index) => complete && sorted(ships) === sorted(set[index].solution.split(' ')),
    );
  };
  const hasPublishedCount = ({ puzzle, solutionsWithoutGivens }) => {
    const read = readPuzzle(puzzle);
    const found = solvePuzzle({ ...read, givens: read.givens.map(() => null) }, { limit: 1_000_000 });
    return found.complete && found.count === solutionsWithoutGivens;
  };
  const explainAll = once(() => set.map(({ puzzle }) => explained(readPuzzle(puzzle))));
  const proofRatio = () => {
    write();
    return timeRatio(5, solveAll, IDLE_NODE);
  };
  const slowHint = (stepsOf) => ({
    measure: () => percentile95(timesOf(explainAll().flatMap(stepsOf))),
    atMost: 200,
    unit: ' ms',
  });
  return [
    { name: 'unique, with the published solution', measure: proved, ...all },
    { name: 'published counts without givens', measure: () => count(set, hasPublishedCount), ...all },
    { name: 'proofs and grades, against node -e 0', measure: proofRatio, atMost: 300 },
    { name: 'explained to the end', measure: () => count(explainAll(), ({ isWhole }) => isWhole), ...all },
    {
      name: 'suppositions, median',
      measure: () => median(explainAll().map((each) => suppositionsIn(each).length)),
      unit: '',
    },
    { name: 'hint, 95th percentile', ...slowHint(({ steps }) => steps) },
    { name: 'supposition, 95th percentile', ...slowHint(suppositionsIn) },
  ];
}

/** For a set that says whether each puzzle `hasSolution`, where that is known. */
function largeRows(set) {
  const solve = ({ puzzle, hasSolution }) => {
    const started = performance.now();
    const { count, complete } = solvePuzzle(readPuzzle(puzzle), { limit: 1 });
    return {
      isRight: count > 0 ? hasSolution !== false : complete && !hasSolution,
      time: performance.now() - started,
    };
  };
  const solveAll = once(() => set.map(solve));
  return [
    {
      name: 'a solution found, or none proved',
      measure: () => count(solveAll(), ({ isRight }) => isRight),
      atLeast: set.length,
      unit: '',
    },
    {
      name: 'the slowest',
      measure: () => Math.max(...solveAll().map(({ time }) => time / 1000)),
      unit: ' s',
    },
  ];
}

function rowsOf(file) {
  const set = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const rows = 'solution' in set[0] ? uniqueRows(set) : largeRows(set);
  return rows.map((row) => ({ ...row, name: `puzzle ${basename(file, '.jsonl')}: ${row.name}` }));
}

await benchmark([...GRADES.flatMap(generatedRows), ...process.argv.slice(3).flatMap(rowsOf)]);
