import type { Command } from 'commander';
import {
  addCommon,
  addFormats,
  type CommonOptions,
  notAFlag,
  randomOf,
  rulesOf,
  wholeNumber,
} from '../../command/options.ts';
import { confirmOverwrite } from '../../command/prompting.ts';
import { assertFleetFits, randomLayout } from '../../engine/layouts/random-layout.ts';
import { fail } from '../../engine/problem.ts';
import { BOARD_EXTENSIONS, formatForPath, writeBoard } from '../../notation/board/write.ts';
import { BOARD_FORMATS, type BoardFormat } from '../../notation/values.ts';
import { writeWhole } from '../../system/files.ts';
import { namesFolder, writeNumbered } from '../../system/numbered-files.ts';
import { reportNote, stdout } from '../../system/output.ts';

interface Options extends CommonOptions {
  readonly count: number;
  readonly format: BoardFormat;
  readonly out?: string;
  readonly force?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command('random')
    .description('draw a legal board, every layout equally likely')
    .option('--count <number>', 'how many; several are written as one JSON board a line', wholeNumber(1), 1)
    .option('--out <path>', 'the file to write, or with --count a folder for one file a board', notAFlag)
    .option('--force', 'overwrite existing files')
    .action((options: Options) => random(options, command.getOptionValueSource('format') !== 'default'));
  addCommon(addFormats(command, BOARD_FORMATS), [
    'battleship random',
    'battleship random --rules russian --format list --seed 7',
    'battleship random --count 100 --out boards',
  ]);
}

async function random(options: Options, isFormatGiven: boolean): Promise<void> {
  const { count, force } = options;
  const out = options.out === '-' ? undefined : options.out;
  const rules = rulesOf(options);
  const generator = randomOf(options);
  const draw = (format: BoardFormat): string =>
    writeBoard({ rules, ships: randomLayout(rules, generator) }, format);
  assertFleetFits(rules);

  if (out === undefined) {
    if (count > 1 && isFormatGiven && options.format !== 'json') {
      reportNote(`Several boards are written as JSON lines. For ${options.format} files, add --out DIR.`);
    }
    for (let number = 1; number <= count; number++) stdout.queue(draw(count > 1 ? 'json' : options.format));
    stdout.flush();
  } else if (count === 1 && !namesFolder(out)) {
    await confirmOverwrite(out, options);
    writeWhole(out, draw(isFormatGiven ? options.format : formatForPath(out)));
  } else {
    if (/\.jsonl$/i.test(out))
      fail('usage', 'with --count, --out is a folder: for one file of JSON lines, redirect stdout');
    const files = {
      folder: out,
      stem: 'board',
      count,
      extension: BOARD_EXTENSIONS[options.format],
    };
    writeNumbered(files, force, () => draw(options.format));
  }
}
