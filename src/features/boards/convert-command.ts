import { join, parse, relative, resolve, sep } from 'node:path';
import type { Command } from 'commander';
import { addSearch, findFiles } from '../../command/checks/many-files.ts';
import { isOutside } from '../../command/checks/paths.ts';
import { verdictName } from '../../command/checks/report.ts';
import { Reporter } from '../../command/checks/reporter.ts';
import type { FileSearch } from '../../command/checks/search.ts';
import type { Feature } from '../../command/feature.ts';
import { addCommon, addNotation, addSettings, choice, jsonOption, notAFlag } from '../../command/options.ts';
import { fail } from '../../engine/problem.ts';
import { plural } from '../../engine/words.ts';
import { BOARD_EXTENSIONS, writeBoard } from '../../notation/board/write.ts';
import { printable } from '../../notation/text.ts';
import { BOARD_FORMATS, type BoardFormat } from '../../notation/values.ts';
import { unicodeName } from '../../system/file-names.ts';
import { assertMayWrite, makeFolder, writeWhole } from '../../system/files.ts';
import { reportNote, stderr, stdout } from '../../system/output.ts';
import { BOARDS, type CheckedBoard, type CheckOptions, checkBoards } from './check.ts';

interface Options extends CheckOptions {
  readonly format: BoardFormat;
  readonly out?: string;
  readonly force?: boolean;
}

export function register(program: Command, features: readonly Feature[]): void {
  const command = program
    .command('convert')
    .description('write board files in another format')
    .argument('<path...>', 'files, folders to search, globs, or - for stdin')
    .addOption(choice('--format <format>', 'the format to write', BOARD_FORMATS).makeOptionMandatory())
    .addOption(jsonOption())
    .option('--out <folder>', 'where to write; one board goes to stdout without it', notAFlag)
    .option('--force', 'overwrite existing files')
    .action((paths: string[], options: Options) => convert(paths, { ...options, features }));
  addSettings(command, ['only']);
  addCommon(addNotation(addSearch(command)), [
    'battleship random --count 5 --out boards',
    'battleship convert boards/board-1.txt --format list',
    'battleship convert boards --format csv --out tables',
  ]);
}

async function convert(paths: readonly string[], options: Options): Promise<void> {
  const search = await findFiles(paths, BOARDS, options);
  if (options.out === undefined || options.out === '-') printOne(search, options);
  else writeAll(withoutEarlierOutput(search, paths, options.out), options.out, options);
  // The error for another shape recommends this very command.
  if (process.exitCode && options.configured?.keys.includes('only'))
    reportNote(
      `battleship: ${options.configured.path} sets "only": to read any shape, add --no-config and your rules`,
    );
}

/** A second `convert . --out tables` does not convert what the first one wrote. */
function withoutEarlierOutput(search: FileSearch, paths: readonly string[], folder: string): FileSearch {
  const isOutput = (path: string): boolean => !isOutside(relative(folder, path));
  if (paths.some(isOutput)) return search;
  return { ...search, files: [...search.files].filter(({ path, isNamed }) => isNamed || !isOutput(path)) };
}

/** stdout is for the board alone, so the report goes to stderr, and only if it has something to say. */
function printOne(search: FileSearch, options: Options): void {
  const [board, second] = checkBoards(search, options);
  if (second) fail('usage', 'there are several boards: add --out DIR for a file each');
  if (!board || board.problems.length > 0 || search.skipped?.length) {
    const reporter = new Reporter(BOARDS, { ...options, format: 'text' }, stderr);
    if (board) reporter.add(board);
    reporter.end(search);
  }
  if (board?.valid) stdout.write(textOf(board, options));
}

function writeAll(search: FileSearch, folder: string, options: Options): void {
  // Every board is read first, since a later one with the same name changes an earlier one's file name.
  const boards = [...checkBoards(search, options)];
  // Invalid boards get names too, so that mending one does not rename another.
  const names = outputNames(boards);
  const files = boards
    .map((board, index) => ({ board, ...names[index]! }))
    .filter(({ board }) => board.valid)
    .map((file) => ({ ...file, path: join(folder, `${file.name}.${BOARD_EXTENSIONS[options.format]}`) }));
  for (const { path } of files) assertMayWrite(path, options.force);
  if (files.length > 0) makeFolder(folder);
  for (const { board, path } of files) writeWhole(path, textOf(board, options));

  const reporter = new Reporter(BOARDS, { ...options, format: 'text' });
  for (const board of boards) reporter.add(board);
  reporter.end(search);
  const say = (text: string): void => stdout.write(`${printable(text)}\n`);
  for (const { board, path, isShared } of files) {
    if (isShared) say(`${verdictName(board)} shares its name with another, and is written as ${path}`);
  }
  if (files.length > 0) say(`${plural(files.length, 'board')} written to ${folder}`);
}

function textOf({ rules, ships }: CheckedBoard, { format }: Options): string {
  return writeBoard({ rules: rules!, ships }, format);
}

interface OutputName {
  /** Without an extension. */
  readonly name: string;
  /** Whether another board has the same base name. */
  readonly isShared: boolean;
}

/**
 * Names for files that come from many folders and go into one. Each keeps its base name. Those that share one
 * get the folders that tell them apart, as in `red-board` and `blue-board`, and if that is not enough, a
 * number.
 */
function outputNames(boards: readonly CheckedBoard[]): OutputName[] {
  const parts = boards.map(({ file, line }) => {
    const { dir, name } = parse(resolve(file));
    return { folders: dir.split(sep).map(unicodeName), base: unicodeName(line ? `${name}-${line}` : name) };
  });
  const namesakes = new Map<string, string[][]>();
  for (const { base, folders } of parts) {
    if (!namesakes.get(folded(base))?.push(folders)) namesakes.set(folded(base), [folders]);
  }
  const depths = new Map(Array.from(namesakes, ([key, paths]) => [key, commonDepth(paths)]));
  const taken = new Set<string>();
  return parts.map(({ base, folders }) => {
    const isShared = namesakes.get(folded(base))!.length > 1;
    const wanted = [...folders.slice(depths.get(folded(base))), base].join('-');
    const isFree = (name: string): boolean =>
      !taken.has(folded(name)) && (name === base || !namesakes.has(folded(name)));
    let name = wanted;
    for (let number = 2; !isFree(name); number++) name = `${wanted}-${number}`;
    taken.add(folded(name));
    return { name, isShared };
  });
}

/** Windows and macOS treat two names as one if they differ only in case, or in how an accent is encoded. */
function folded(name: string): string {
  return name.normalize().toLowerCase();
}

/** How many folders all of these paths begin with. */
function commonDepth([first, ...others]: readonly string[][]): number {
  const depth = first!.findIndex((folder, index) => others.some((other) => other[index] !== folder));
  return depth < 0 ? first!.length : depth;
}
