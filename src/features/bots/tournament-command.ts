import type { Command } from 'commander';
import { addCommon, addFormats, flagRules, outputStyle, rulesOf, seedOf } from '../../command/options.ts';
import { assertFleetFits } from '../../engine/layouts/random-layout.ts';
import { fail } from '../../engine/problem.ts';
import { tournamentReport } from '../../match/tournament.ts';
import { disagreement, ruleValue } from '../../notation/rules.ts';
import { reportNote, stdout } from '../../system/output.ts';
import { forSpreadsheet } from '../../view/csv.ts';
import { joined } from '../../view/lines.ts';
import { parseEntrant } from './entrant.ts';
import { addRefereeOptions, createWorkers, DEFAULTS, PLAYER_HELP, type RefereeOptions } from './options.ts';
import { askNames, playRemainingPairs } from './round-robin.ts';
import { standingsCsv, standingsJson, standingsMarkdown, standingsText } from './standings-view.ts';
import { TournamentFolder, type TournamentSetup } from './tournament-folder.ts';

const FORMATS = { text: standingsText, json: standingsJson, markdown: standingsMarkdown, csv: standingsCsv };

interface Options extends RefereeOptions {
  readonly resume?: boolean;
  readonly format: keyof typeof FORMATS;
}

export function register(program: Command): void {
  const command = program
    .command('tournament')
    .description('play every pair of players, and rate them')
    .argument('<players...>', PLAYER_HELP)
    .action(tournament);
  addRefereeOptions(command, {
    games: 'how many games each pair plays',
    out: "keep the records and each pair's result there",
  }).option('--resume', 'continue the tournament in the --out folder');
  addCommon(addFormats(command, Object.keys(FORMATS)), [
    'battleship tournament easy normal density --games 20',
    'battleship tournament easy "Owl=battleship bot normal" --games 10 --out class',
    'battleship tournament easy "Owl=battleship bot normal" --out class --resume --format markdown',
  ]);
}

async function tournament(players: readonly string[], options: Options): Promise<void> {
  const { out, resume } = options;
  if (players.length < 2) fail('usage', 'a tournament needs at least two players');
  if (resume && out === undefined) fail('usage', "--resume needs the tournament's folder: add --out");
  const entrants = players.map(parseEntrant);
  const folder = out === undefined ? undefined : await TournamentFolder.open(out);
  const saved = folder && setupToResume(folder, players, options);
  const fresh = {
    rules: rulesOf(options),
    seed: seedOf(options),
    games: options.games ?? DEFAULTS.games,
    timeout: options.timeout ?? DEFAULTS.timeout,
    players,
  };
  assertFleetFits((saved ?? fresh).rules);
  const workers = await createWorkers(options);
  const setup = saved ?? { ...fresh, names: await askNames(workers, entrants, fresh) };
  const finished = saved ? folder.readResults(saved) : [];
  if (!workers.isStopped) {
    await playRemainingPairs(
      { workers, entrants, setup, finished, folder, isResumed: saved !== undefined },
      options,
    );
  }

  const report = tournamentReport(setup, finished);
  const text = joined(FORMATS[options.format](report, outputStyle(options)));
  stdout.write(options.format === 'csv' && !stdout.isTerminal ? forSpreadsheet(text) : text);
  if (report.interrupted && folder) reportNote('battleship: to go on, give the same command with --resume');
}

/**
 * The setup of the tournament in this folder, or nothing if a new one is to begin there.
 * The command line must repeat the players. It may leave out the rest, but must not contradict it.
 */
function setupToResume(
  folder: TournamentFolder,
  players: readonly string[],
  options: Options,
): TournamentSetup | undefined {
  const at = { file: folder.path };
  if (!folder.hasTournament) {
    if (options.resume) reportNote(`battleship: ${folder.path} has no tournament to resume, so one begins`);
    return undefined;
  }
  if (!options.resume) {
    if (options.force) return undefined;
    fail('file', 'it has a tournament already: add --resume to continue it, or --force to replace it', at);
  }
  const setup = folder.readSetup();
  const refuseChange = (what: string, saved: unknown, given: unknown): void => {
    if (given === undefined || given === saved) return;
    fail('usage', `its tournament began with ${what} ${saved}, not ${given}`, at);
  };
  refuseChange('a player count of', setup.players.length, players.length);
  for (const [index, player] of players.entries()) {
    refuseChange(`player ${index + 1} as`, `"${setup.players[index]}"`, `"${player}"`);
  }
  for (const name of ['seed', 'games', 'timeout'] as const)
    refuseChange(`--${name}`, setup[name], options[name]);
  const flagged = flagRules(options);
  const changed = disagreement(setup.rules, flagged);
  if (changed) refuseChange(changed, ruleValue(setup.rules, changed), ruleValue(flagged, changed));
  return setup;
}
