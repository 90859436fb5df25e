import type { Command } from 'commander';
import {
  addCommon,
  addFormats,
  addNotation,
  type CommonOptions,
  notAFlag,
  randomOf,
  requestOf,
} from '../../command/options.ts';
import { confirmOverwrite, stdinIsTerminal, withTerminal } from '../../command/prompting.ts';
import { runPiped } from '../../drivers/pipe.ts';
import { problem } from '../../engine/problem.ts';
import type { Placement } from '../../game/placement.ts';
import { Preparation } from '../../game/preparation.ts';
import { Setup } from '../../game/setup.ts';
import { formatForPath, writeBoard } from '../../notation/board/write.ts';
import { BOARD_FORMATS, type BoardFormat } from '../../notation/values.ts';
import { openBoard } from '../../store/board-file.ts';
import { writeWhole } from '../../system/files.ts';
import { scriptLines } from '../../system/input.ts';
import { reportNote, stdout } from '../../system/output.ts';
import type { Ui } from '../../ui/mode.ts';
import { PlacingScript } from './script-model.ts';

interface Options extends CommonOptions {
  readonly format: BoardFormat;
  readonly out?: string;
  readonly force?: boolean;
}

const NO_SHIPS = problem('no-input', 'no input: give a ship a line, such as "B7 vertical", or "random"', {
  file: 'stdin',
});

export function register(program: Command): void {
  const command = program
    .command('place')
    .description('place one fleet, a ship a line, and write its board')
    .argument('[board]', 'a board to start from; with --format it is converted')
    .option('--out <file>', 'the file to write, instead of stdout', notAFlag)
    .option('--force', 'overwrite an existing file')
    .action((path: string | undefined, options: Options) =>
      place(path, options, command.getOptionValueSource('format') !== 'default'),
    );
  addCommon(addNotation(addFormats(command, BOARD_FORMATS)), [
    'echo random | battleship place --out mine.txt',
    'echo B7 vertical | battleship place --fleet 4',
    'battleship random | battleship place - --format json',
  ]);
}

async function place(path: string | undefined, options: Options, namesFormat: boolean): Promise<void> {
  const out = options.out === '-' ? undefined : options.out;
  const board = path === undefined ? undefined : openBoard(path, requestOf(options).reading);
  const random = randomOf(options);
  const request = { ...requestOf(options), boards: board ? [board] : [], unfinished: true };
  const preparation = new Preparation(new Setup(request), random);
  if (out) await confirmOverwrite(out, options);
  if (stdinIsTerminal() && path !== '-') {
    const placement = preparation.placementOf(1);
    const isConversion = placement.isComplete && namesFormat;
    if (!isConversion && !(await placeAtPrompt(placement, options))) return;
  } else {
    const lines = path === '-' ? [] : scriptLines('-');
    await runPiped(new PlacingScript(preparation, random, options, board?.file), {
      lines,
      ifEmpty: board ? undefined : NO_SHIPS,
    });
  }
  const placement = preparation.placementOf(1);
  preparation.plan.notes.forEach(reportNote);
  const text = writeBoard(placement, namesFormat ? options.format : formatForPath(out));
  if (out) writeWhole(out, text);
  else stdout.write(text);
  if (out && stdinIsTerminal()) reportNote(`Saved as ${out}.`);
}

/** Says whether the fleet was completed. */
async function placeAtPrompt(placement: Placement, options: Options): Promise<boolean> {
  const { placeByHand } = await import('./model.ts');
  const placing = (ui: Ui): Promise<unknown> =>
    placeByHand(ui, placement, { heading: 'Your fleet', secret: false, endsOnRoll: true });
  return (await withTerminal({ ...options, format: 'grid' }, placing)) !== undefined;
}
