import type { Command } from 'commander';
import { judgeLayout } from '../engine/layout.ts';
import { fail, ProblemError } from '../engine/problem.ts';
import { assertFleetFits } from '../engine/random-layout.ts';
import { DEFAULT_RULES, type Rules } from '../engine/rules.ts';
import { BOARD_FORMATS, type BoardFormat, writeBoard } from '../notation/board/write.ts';
import { contentOf } from '../notation/directive.ts';
import { RULE_NAMES, Settings } from '../notation/settings.ts';
import { type Line, locationIn, printable } from '../notation/text.ts';
import { type BoardFile, fitUnfinishedBoard } from '../play/boards.ts';
import { Placement } from '../play/placement.ts';
import { readTextFile, writeWhole } from '../system/files.ts';
import { stdout } from '../system/output.ts';
import { formatForPath } from '../system/paths.ts';
import { scriptLines } from '../system/script-input.ts';
import { stdinIsTerminal, withTerminal } from '../system/terminal.ts';
import {
  addCommon,
  addFormats,
  addLetters,
  type CommonOptions,
  notAFlag,
  randomOf,
  statedRules,
} from './options.ts';
import { confirmOverwrite } from './overwrite.ts';
import { reportNote } from './report.ts';

interface Options extends CommonOptions {
  readonly format: BoardFormat;
  readonly out?: string;
  readonly force?: boolean;
  readonly letters?: 'columns' | 'rows';
}

export function addPlace(program: Command): void {
  const command = program
    .command('place')
    .description('place one fleet, a ship a line, and write its board')
    .argument('[board]', 'a board to start from; with --format it is converted')
    .option('--out <file>', 'the file to write, instead of stdout', notAFlag)
    .option('--force', 'overwrite an existing file')
    .action((path: string | undefined, options: Options) =>
      place(path, options, command.getOptionValueSource('format') !== 'default'),
    );
  addCommon(addLetters(addFormats(command, BOARD_FORMATS)), [
    'echo random | battleship place --out mine.txt',
    'echo B7 vertical | battleship place --fleet 4',
    'battleship random | battleship place - --format json',
  ]);
}

async function place(path: string | undefined, options: Options, namesFormat: boolean): Promise<void> {
  const out = options.out === '-' ? undefined : options.out;
  const board = path === undefined ? undefined : { ...readTextFile(path), letters: options.letters };
  if (out) await confirmOverwrite(out, options);
  const placement =
    stdinIsTerminal() && path !== '-'
      ? await fromPrompts(begin(board, statedRules(options)), options, namesFormat)
      : await fromScript(path === '-' ? [] : scriptLines('-'), board, options);
  if (!placement) return;
  const text = writeBoard(placement, namesFormat ? options.format : formatForPath(out));
  if (out) writeWhole(out, text);
  else stdout.write(text);
  if (out && stdinIsTerminal()) reportNote(`Saved as ${printable(out)}.`);
}

function begin(board: BoardFile | undefined, stated: Partial<Rules>): Placement {
  if (!board) {
    const rules = { ...DEFAULT_RULES, ...stated };
    assertFleetFits(rules);
    return new Placement(rules);
  }
  const { rules, fleets, notes } = fitUnfinishedBoard(board, stated);
  notes.forEach(reportNote);
  return new Placement(rules, fleets[0]);
}

async function fromPrompts(
  placement: Placement,
  options: Options,
  isConversion: boolean,
): Promise<Placement | undefined> {
  if (placement.isComplete && isConversion) return placement;
  const { placeByHand } = await import('../interactive/place-by-hand.ts');
  const { showFleet } = await import('../interactive/fleet-page.ts');
  return withTerminal({ color: options.color }, async (terminal) => {
    const ui = { terminal, random: randomOf(options), format: 'grid', marks: 'standard' } as const;
    const heading = 'Your fleet';
    if ((await placeByHand(ui, placement, { heading, secret: false })) === 'left') return undefined;
    showFleet(ui, heading, placement, ['']);
    return placement;
  });
}

async function fromScript(
  lines: AsyncIterable<Line> | Iterable<Line>,
  board: BoardFile | undefined,
  options: Options,
): Promise<Placement> {
  const flags = statedRules(options);
  const random = randomOf(options);
  const settings = new Settings();
  const endSettings = (): Placement => {
    settings.assertAgrees(flags, 'the flags', RULE_NAMES);
    return begin(board, { ...settings.stated, ...flags });
  };
  let placement: Placement | undefined;
  let last: Line | undefined;
  for await (const line of lines) {
    const text = contentOf(line).trim();
    if (text === '') continue;
    last = line;
    if (/^q(uit)?$/i.test(text)) break;
    if (!Settings.isSetting(line)) {
      placement ??= endSettings();
      placement.enter(line, random);
    } else if (placement) fail('syntax', 'settings must come before the first ship', locationIn(line));
    else settings.read(line);
  }
  if (!last && !board)
    fail('no-input', 'no input: give a ship a line, such as "B7 vertical", or "random"', { file: 'stdin' });
  placement ??= endSettings();
  const at = last ? locationIn(last) : { file: board!.file };
  const problems = judgeLayout(placement.rules, placement.ships).map((problem) => ({ ...at, ...problem }));
  if (problems.length > 0) throw new ProblemError(problems);
  return placement;
}
