import type { Terms, TournamentFolder } from '../../adapters/bots/tournament-folder.ts';
import { fail } from '../../engine/problem.ts';
import { RULE_NAMES, ruleValue } from '../../notation/settings.ts';
import { flagRules } from '../options.ts';
import { reportNote } from '../report.ts';
import type { RefereeOptions } from './refereeing.ts';

/**
 * The terms of the tournament in this folder, or nothing if a new one is to begin there.
 * The command line need not repeat them, except for the players, but must not contradict them.
 */
export function termsToResume(
  folder: TournamentFolder,
  players: readonly string[],
  options: RefereeOptions & { readonly resume?: boolean },
): Terms | undefined {
  const at = { file: folder.path };
  if (!folder.hasTournament) {
    if (options.resume) reportNote(`battleship: ${folder.path} has no tournament to resume, so one begins`);
    return undefined;
  }
  if (!options.resume) {
    if (options.force) return undefined;
    fail('file', 'it has a tournament already: add --resume to continue it, or --force to replace it', at);
  }
  const terms = folder.readTerms();
  const refuseChange = (what: string, saved: unknown, given: unknown): void => {
    if (given === undefined || given === saved) return;
    fail('usage', `its tournament began with ${what} ${saved}, not ${given}`, at);
  };
  refuseChange('a player count of', terms.players.length, players.length);
  for (const [index, player] of players.entries()) {
    refuseChange(`player ${index + 1} as`, `"${terms.players[index]}"`, `"${player}"`);
  }
  for (const name of ['seed', 'games', 'timeout'] as const)
    refuseChange(`--${name}`, terms[name], options[name]);
  for (const name of RULE_NAMES)
    refuseChange(name, ruleValue(terms.rules, name), ruleValue(flagRules(options), name));
  return terms;
}
