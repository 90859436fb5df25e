import type { Command } from 'commander';
import { addCommon, addFormats, notAFlag, randomOf, wholeNumber } from '../../command/options.ts';
import { confirmOverwrite } from '../../command/prompting.ts';
import { shipName } from '../../engine/ship.ts';
import { printableJson } from '../../notation/text.ts';
import { writeWhole } from '../../system/files.ts';
import { namesFolder, writeNumbered } from '../../system/numbered-files.ts';
import { stdout } from '../../system/output.ts';
import { gradePuzzle } from './logic/coach.ts';
import { puzzleMaker } from './logic/generator.ts';
import type { Puzzle } from './logic/puzzle.ts';
import { solvePuzzle } from './logic/solver.ts';
import { writePuzzle } from './notation/grid.ts';
import { gradeOption, type PuzzleOptions, puzzleRequestOf } from './options.ts';

interface Options extends PuzzleOptions {
  readonly count: number;
  readonly format: 'text' | 'json';
  readonly out?: string;
  readonly force?: boolean;
}

export function registerNew(parent: Command): void {
  const command = parent
    .command('new')
    .description('write puzzles that have exactly one solution')
    .addOption(gradeOption())
    .option('--count <number>', 'how many', wholeNumber(1), 1)
    .option('--out <path>', 'the file to write, or for several puzzles their folder', notAFlag)
    .option('--force', 'overwrite existing files')
    .action(writePuzzles);
  addCommon(addFormats(command, ['text', 'json']), [
    'battleship puzzle new',
    'battleship puzzle new --size 8 --grade hard --seed 7',
    'battleship puzzle new --count 20 --out puzzles',
  ]);
}

async function writePuzzles(options: Options): Promise<void> {
  const { count, force, format, out = '-' } = options;
  const make = puzzleMaker(puzzleRequestOf(options));
  const random = randomOf(options);
  const draw = (): string => (format === 'json' ? asJson : writePuzzle)(make(random));
  // Before any file is touched, since the grade may be out of reach.
  const first = draw();
  if (out === '-') {
    stdout.write(first);
    for (let number = 2; number <= count; number++) stdout.write((format === 'json' ? '' : '\n') + draw());
  } else if (count === 1 && !namesFolder(out)) {
    await confirmOverwrite(out, options);
    writeWhole(out, first);
  } else {
    const files = { folder: out, stem: 'puzzle', count, extension: format === 'json' ? 'json' : 'txt' };
    writeNumbered(files, force, (number) => (number === 1 ? first : draw()));
  }
}

function asJson(puzzle: Puzzle): string {
  const ships = solvePuzzle(puzzle).ships!.map(shipName);
  return `${printableJson({ puzzle: writePuzzle(puzzle), grade: gradePuzzle(puzzle), ships })}\n`;
}
