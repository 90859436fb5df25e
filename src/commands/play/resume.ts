import { resolve } from 'node:path';
import { savedGames } from '../../adapters/saves/games-folder.ts';
import { type ResumedGame, resumeGame } from '../../adapters/saves/saved-games.ts';
import { fail, type Problem, ProblemError } from '../../engine/problem.ts';
import { reportProblem } from '../report.ts';
import type { Invocation } from './options.ts';

/** The game that `--resume` means. */
export async function resumed(invocation: Invocation): Promise<ResumedGame> {
  const { options, request } = invocation;
  const game =
    typeof options.resume === 'string'
      ? await resumeGame(options.resume, request.recordRules ?? {})
      : await latest(invocation);
  const kinds = Object.values(game.record.occupants).map(({ kind }) => kind);
  const wanted = request.opponent?.kind;
  // In a match's record, the bot may be player 1.
  if (wanted && wanted !== kinds[1] && !(wanted === 'bot' && kinds[0] === 'bot')) {
    fail('usage', `this game is against ${kinds[1]}, and --vs cannot change that`, { file: game.file.path });
  }
  return game;
}

/** Passes over games that are damaged or being played, and says so. */
async function latest({ options, request }: Invocation): Promise<ResumedGame> {
  const passedOver: Problem[] = [];
  for (const { path } of savedGames('unfinished', (problem) => passedOver.push(problem))) {
    try {
      const game = await resumeGame(path, request.recordRules ?? {});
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
