import { resolve } from 'node:path';
import { fail, type Problem, ProblemError } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { commandFor, type GameCommand } from '../../game/seating.ts';
import { savedGames } from '../../store/games-folder.ts';
import { type ResumedGame, resumeGame } from '../../store/saved-games.ts';
import { reportProblem } from '../../system/output.ts';
import type { Invocation } from './options.ts';

interface ResumeOptions {
  readonly resume?: string | true;
  readonly color?: boolean;
}

/** The game that `play --resume` means. */
export async function resumed(invocation: Invocation): Promise<ResumedGame> {
  const { options, request } = invocation;
  const game = await resumedBy('play', options, request.recordRules ?? {});
  const kinds = Object.values(game.record.occupants).map(({ kind }) => kind);
  const wanted = request.opponent?.kind;
  // In a match's record, the bot may be player 1.
  if (wanted && wanted !== kinds[1] && !(wanted === 'bot' && kinds[0] === 'bot')) {
    fail('usage', `this game is against ${kinds[1]}, and --vs cannot change that`, { file: game.file.path });
  }
  return game;
}

/** The file that `--resume` names, or the latest game that this command plays. `rules` must be its own. */
export async function resumedBy(
  command: GameCommand,
  options: ResumeOptions,
  rules: Partial<Rules>,
): Promise<ResumedGame> {
  const { resume } = options;
  if (resume === '-') fail('usage', '--resume needs a file to append to; to replay stdin, leave it out');
  if (typeof resume !== 'string') return latest(command, options, rules);
  const game = await resumeGame(resume, rules);
  const own = commandFor(game.record);
  if (own === command || (command === 'play' && game.record.game.winner)) return game;
  game.file.close();
  return fail('usage', `this is a game of "battleship ${own}": resume it with that command`, {
    file: resume,
  });
}

/** Passes over games that are damaged or being played, and says so. */
async function latest(
  command: GameCommand,
  options: ResumeOptions,
  rules: Partial<Rules>,
): Promise<ResumedGame> {
  const passedOver: Problem[] = [];
  for (const { path, record } of savedGames('unfinished', (problem) => passedOver.push(problem))) {
    if (commandFor(record) !== command) continue;
    try {
      const game = await resumeGame(path, rules);
      for (const problem of passedOver) reportProblem({ ...problem, severity: 'warning' }, options.color);
      return game;
    } catch (error) {
      if (!(error instanceof ProblemError) || error.code !== 'file') throw error;
      passedOver.unshift(...error.problems);
    }
  }
  if (passedOver.length > 0) throw new ProblemError(passedOver);
  return fail('no-input', 'there is no unfinished game to resume');
}

/** What `--save` names, unless the resumed game is in that file already. */
export function extraSavePath(save: string | undefined, game: ResumedGame | undefined): string | undefined {
  return save && game && resolve(save) === resolve(game.file.path) ? undefined : save;
}
