import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import { belongsElsewhere, findFiles } from '../../command/checks/many-files.ts';
import type { FoundFile } from '../../command/checks/search.ts';
import type { Feature } from '../../command/feature.ts';
import {
  addCommon,
  addFormats,
  addNotation,
  addSettings,
  type CommonOptions,
  outputStyle,
  requestOf,
} from '../../command/options.ts';
import { reviewShots } from '../../computer/review.ts';
import { PLAYERS } from '../../engine/players.ts';
import { fail, ProblemError } from '../../engine/problem.ts';
import type { GameRecord } from '../../engine/record.ts';
import { listedBriefly } from '../../engine/words.ts';
import { recoverRecord } from '../../game/records.ts';
import { isRecord } from '../../notation/script/record.ts';
import { printableJson, quoted, type TextFile } from '../../notation/text.ts';
import { raiseExitCode } from '../../system/exit.ts';
import { isFolder, readRecordFile } from '../../system/files.ts';
import { reportNote, reportProblem, stdout } from '../../system/output.ts';
import { Progress } from '../../system/progress.ts';
import { joined } from '../../view/lines.ts';
import { GAMES } from './check.ts';
import { renderReview, reviewJson } from './review-view.ts';
import { runReview } from './reviewing.ts';
import { Shooting } from './shooting.ts';
import { renderShooting, shootingJson } from './shooting-view.ts';

interface Options extends CommonOptions {
  readonly format: 'text' | 'json';
  readonly player?: string;
  readonly features: readonly Feature[];
}

export function register(program: Command, features: readonly Feature[]): void {
  const command = program
    .command('review')
    .description('go through a saved game shot by shot, or sum up one player in many')
    .argument('<path...>', 'a saved game, or - for stdin; with --player, also folders and globs')
    .option('--player <name>', 'sum up the shots of this name or level, or of player1 or player2')
    .action((paths: string[], options: Options) => review(paths, { ...options, features }));
  addCommon(
    addNotation(addSettings(addFormats(command, ['text', 'json']), ['include', 'exclude', 'marks'])),
    [
      'battleship match normal hard --games 2 --out games',
      'battleship review games/game-1.txt',
      'battleship review games/game-1.txt --json',
      'battleship review games --player normal',
    ],
  );
}

async function review(paths: readonly string[], options: Options): Promise<void> {
  const [style, isJson] = [outputStyle(options), options.format === 'json'];
  if (options.player !== undefined) {
    const shooting = await sumUp(paths, options.player, options);
    return stdout.write(
      joined(isJson ? [printableJson(shootingJson(shooting))] : renderShooting(shooting, style)),
    );
  }
  if (paths.length > 1 || isFolder(paths[0]!))
    fail('usage', 'to sum up many games, say whose: add --player NAME');
  const source = readRecordFile(paths[0]!);
  const record = recordIn(source, options);
  assertReviewable(record, source.file);
  const verdicts = await runReview(record.game);
  stdout.write(
    joined(isJson ? [printableJson(reviewJson(record, verdicts))] : renderReview(record, verdicts, style)),
  );
}

function recordIn({ file, text }: TextFile, options: Options): GameRecord {
  try {
    const { record, notes } = recoverRecord(text, { file, script: requestOf(options) });
    notes.forEach(reportNote);
    return record;
  } catch (error) {
    const elsewhere = belongsElsewhere(options.features, file, text);
    throw elsewhere ? new ProblemError([elsewhere]) : error;
  }
}

function assertReviewable({ game }: GameRecord, file: string): void {
  if (game.allowsChances) return;
  fail('forbidden', 'this game is played without the coach, so it can be reviewed only when it is over', {
    file,
  });
}

/** A file that cannot be reviewed is reported, and sets the exit code, but does not stop the others. */
async function sumUp(paths: readonly string[], name: string, options: Options): Promise<Shooting> {
  const shooting = new Shooting(name);
  const progress = new Progress(undefined, 'games reviewed');
  const others = new Set<string>();
  const passedOver: string[] = [];

  async function add({ path, isNamed }: FoundFile): Promise<void> {
    const source = readRecordFile(path);
    if (!isNamed && !isRecord(source.text)) return void passedOver.push(path);
    const record = recordIn(source, options);
    const { game, occupants } = record;
    for (const { name, kind } of Object.values(occupants)) others.add(name ?? kind);
    const player =
      PLAYERS.find((each) => (occupants[each].name ?? occupants[each].kind) === name) ??
      PLAYERS.find((each) => [occupants[each].kind, `player${each}`].includes(name));
    if (!player) return;
    assertReviewable(record, source.file);
    shooting.add(
      source.file,
      await reviewShots(game, [player], () => setImmediate()),
      game.winner === player,
    );
  }

  for (const found of (await findFiles(paths, GAMES, options)).files) {
    await add(found).catch((error) => {
      if (!(error instanceof ProblemError)) throw error;
      progress.clear();
      for (const problem of error.problems) reportProblem(problem, options.color);
      raiseExitCode(error.code);
    });
    progress.show(shooting.games);
  }
  progress.clear();
  if (passedOver.length > 0)
    reportNote(`battleship: passed over, as no saved games: ${listedBriefly(passedOver)}`);
  if (shooting.games > 0) return shooting;
  if (others.size === 0) fail('no-input', 'found no saved game to review');
  return fail(
    'no-input',
    `no game has the player ${quoted(name)}, only ${listedBriefly([...others].map(quoted))}`,
  );
}
