import type { Command } from 'commander';
import {
  addCommon,
  addFormats,
  addNotation,
  type CommonOptions,
  notAFlag,
  randomOf,
  readOptionsOf,
  requestOf,
} from '../../command/options.ts';
import { placeFromScript } from '../../commands/boards/place-script.ts';
import { confirmOverwrite } from '../../commands/overwrite.ts';
import type { Placement } from '../../game/placement.ts';
import { Preparation } from '../../game/preparation.ts';
import { Setup } from '../../game/setup.ts';
import { stdinIsTerminal, withTerminal } from '../../io/terminal/terminal.ts';
import { BOARD_FORMATS, type BoardFormat, formatForPath, writeBoard } from '../../notation/board/write.ts';
import { openBoard } from '../../store/board-file.ts';
import { writeWhole } from '../../system/files.ts';
import { scriptLines } from '../../system/input.ts';
import { reportNote, stdout } from '../../system/output.ts';

interface Options extends CommonOptions {
  readonly format: BoardFormat;
  readonly out?: string;
  readonly force?: boolean;
}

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
  const placement =
    stdinIsTerminal() && path !== '-'
      ? await fromPrompts(preparation.placementOf(1), options, namesFormat)
      : placeFromScript(preparation, path === '-' ? [] : scriptLines('-'), board?.file, random, options);
  if (!placement) return;
  preparation.plan.notes.forEach(reportNote);
  const text = writeBoard(placement, namesFormat ? options.format : formatForPath(out));
  if (out) writeWhole(out, text);
  else stdout.write(text);
  if (out && stdinIsTerminal()) reportNote(`Saved as ${out}.`);
}

async function fromPrompts(
  placement: Placement,
  options: Options,
  isConversion: boolean,
): Promise<Placement | undefined> {
  if (placement.isComplete && isConversion) return placement;
  const { placeByHand } = await import('../../interactive/placing/place-by-hand.ts');
  const { preferencesOf, recall } = await import('../../store/remembered.ts');
  return withTerminal({ color: options.color }, async (terminal) => {
    const ui = {
      terminal,
      random: randomOf(options),
      format: 'grid',
      preferences: preferencesOf(recall().memory, options),
      reading: readOptionsOf(options),
    } as const;
    const outcome = await placeByHand(ui, placement, { heading: 'Your fleet', secret: false });
    return outcome === 'placed' ? placement : undefined;
  });
}
