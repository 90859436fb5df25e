import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import {
  addCommon,
  addFormats,
  addSettings,
  type CommonOptions,
  notAFlag,
  rulesOf,
  seedOf,
  wholeNumber,
} from '../../command/options.ts';
import { assertFleetFits } from '../../engine/layouts/random-layout.ts';
import { fail } from '../../engine/problem.ts';
import { Random } from '../../engine/random.ts';
import type { Rules } from '../../engine/rules.ts';
import { plural } from '../../engine/words.ts';
import { BOARD_EXTENSIONS } from '../../notation/board/write.ts';
import { missingFlags } from '../../notation/cell.ts';
import { rulesJson } from '../../notation/rules.ts';
import { printable } from '../../notation/text.ts';
import type { BoardFormat } from '../../notation/values.ts';
import { assertMayWrite, isFolder, makeFolder, removeFiles, writeWhole } from '../../system/files.ts';
import { numberedName } from '../../system/numbered-files.ts';
import { reportNote, stdout } from '../../system/output.ts';
import type { BoardCase, Notation } from './boards.ts';
import type { GameCase } from './games.ts';
import { filesOfGame, GAME_FILES, type Kit, makeKit } from './kit.ts';

const INDEX = 'cases.json';
const MOST_CASES = 10_000;

/** A list comes first, since a grid cannot show a ship that overlaps another or runs over the edge. */
const FORMATS: readonly BoardFormat[] = ['list', 'grid', 'json', 'csv'];

interface Options extends CommonOptions {
  readonly out: string;
  readonly count: number;
  readonly format: BoardFormat;
  readonly force?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command('cases')
    .description('write boards and games with their answers, to test another program')
    .requiredOption('--out <folder>', `where to write them, with their list in ${INDEX}`, notAFlag)
    .option('--count <number>', 'how many boards and games in all', wholeNumber(1, MOST_CASES), 50)
    .option('--force', 'replace the kit that is in that folder')
    .action(writeCases);
  addCommon(
    addSettings(addFormats(command, FORMATS, 'how to write the boards'), ['cells', 'origin'], 'Notation:'),
    [
      'battleship cases --out kit --rules classic --seed 1',
      "battleship replay 'kit/games/*/game.txt'",
      'battleship cases --out numbered --count 200 --format csv --cells row,column --origin 0',
    ],
  );
}

function writeCases(options: Options): void {
  const { out, count, force } = options;
  const [rules, seed, notation] = [rulesOf(options), seedOf(options), notationOf(options)];
  assertFleetFits(rules);
  assertMayWrite(join(out, INDEX), force);
  const old = oldCases(out);
  if (old.length > 0 && !force)
    fail('file', "a kit's cases have such names: add --force to replace all that do", { file: old[0] });

  const kit = makeKit(count, { rules, random: new Random(seed) }, notation);
  // The list goes first and comes back last, so that half a kit never passes for a whole one.
  rmSync(join(out, INDEX), { force: true });
  for (const path of old) removeCase(path);
  const boards = writeBoards(
    out,
    kit.cases.filter((each) => 'text' in each),
    notation,
  );
  const games = writeGames(
    out,
    kit.cases.filter((each) => 'moves' in each),
    rules,
    notation,
  );
  const index = {
    rules: rulesJson(rules),
    seed,
    format: notation.format,
    ...notation.numbering,
    boards,
    games,
  };
  writeWhole(join(out, INDEX), `${JSON.stringify(index, undefined, 2)}\n`);

  const written = `${plural(boards.length, 'board')} and ${plural(games.length, 'game')}`;
  stdout.write(`${printable(`${written}, seed ${seed}, listed in ${join(out, INDEX)}`)}\n`);
  gapsIn(kit).forEach(reportNote);
}

function notationOf({ format, cells, origin }: Options): Notation {
  if (cells !== undefined && origin !== undefined) return { format, numbering: { cells, origin } };
  if (cells === undefined && origin === undefined) return { format };
  return fail('usage', `to write cells as numbers, also give ${missingFlags({ cells, origin })}`);
}

/** What an earlier kit has left in the folder. */
function oldCases(out: string): string[] {
  const within = (folder: string, pattern: RegExp): string[] =>
    (isFolder(folder) ? readdirSync(folder) : [])
      .filter((name) => pattern.test(name))
      .map((name) => join(folder, name));
  return [
    ...within(join(out, 'boards'), /^board-\d+\.(?:txt|json|csv)$/),
    ...within(join(out, 'games'), /^game-\d+$/),
  ];
}

/** A game's folder stays if someone has put other files in it, such as their own program's answers. */
function removeCase(path: string): void {
  if (isFolder(path)) removeFiles(path, GAME_FILES);
  else rmSync(path);
}

function writeBoards(out: string, boards: readonly BoardCase[], { format }: Notation): object[] {
  makeFolder(join(out, 'boards'));
  return boards.map(({ about, code, text }, index) => {
    const file = `boards/${numberedName('board', index + 1, boards.length)}.${BOARD_EXTENSIONS[format]}`;
    writeWhole(join(out, file), text);
    return { file, valid: !code, code: code ?? null, about };
  });
}

function writeGames(out: string, games: readonly GameCase[], rules: Rules, notation: Notation): object[] {
  return games.map((game, index) => {
    const folder = `games/${numberedName('game', index + 1, games.length)}`;
    makeFolder(join(out, folder));
    for (const [name, text] of Object.entries(filesOfGame(game, rules, notation)))
      writeWhole(join(out, folder, name), text);
    return { folder, about: game.about };
  });
}

function gapsIn({ cases, unreached, impossible }: Kit): string[] {
  const needed = cases.length + unreached;
  return [
    ...impossible.map(
      (about) => `Left out, as no such case was found for these rules and this notation: ${about}.`,
    ),
    ...(unreached > 0 ? [`It takes --count ${needed} to have a case of every kind.`] : []),
  ];
}
