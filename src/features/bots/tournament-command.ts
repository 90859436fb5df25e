import type { Command } from 'commander';
import { addCommon, addFormats, flagRules, outputStyle, rulesOf, seedOf } from '../../command/options.ts';
import { assertFleetFits } from '../../engine/layouts/random-layout.ts';
import { fail } from '../../engine/problem.ts';
import { type FinishedPair, pairsOf, tournamentReport } from '../../match/tournament.ts';
import { PRESET_RULES, ruleValue } from '../../notation/rules.ts';
import { prepareFolder } from '../../system/numbered-files.ts';
import { reportNote, stdout } from '../../system/output.ts';
import { Progress } from '../../system/progress.ts';
import { joined } from '../../view/lines.ts';
import { type Entrant, parseEntrant } from './entrant.ts';
import {
  addRefereeOptions,
  DEFAULTS,
  gameFiles,
  hireWorkers,
  PLAYER_HELP,
  type RefereeOptions,
  reportRemark,
} from './refereeing.ts';
import { standingsCsv, standingsJson } from './reports/standings-data.ts';
import { standingsMarkdown } from './reports/standings-markdown.ts';
import { standingsText } from './reports/standings-text.ts';
import { playPairs, rollCall } from './round-robin.ts';
import { pairFolder, type Terms, TournamentFolder } from './tournament-folder.ts';
import type { Workers } from './workers.ts';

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
  const saved = folder && termsToResume(folder, players, options);
  const fresh = {
    rules: rulesOf(options),
    seed: seedOf(options),
    games: options.games ?? DEFAULTS.games,
    timeout: options.timeout ?? DEFAULTS.timeout,
    players,
  };
  assertFleetFits((saved ?? fresh).rules);
  const workers = await hireWorkers(options);
  const terms = saved ?? { ...fresh, names: await rollCall(workers, entrants, fresh) };
  const finished = saved ? folder.readResults(saved) : [];
  if (!workers.isStopped) {
    await playRest({ workers, entrants, terms, finished, folder, isResumed: saved !== undefined }, options);
  }

  const report = tournamentReport(terms, finished);
  stdout.write(joined(FORMATS[options.format](report, outputStyle(options))));
  if (report.interrupted && folder) reportNote('battleship: to go on, give the same command with --resume');
}

interface Run {
  readonly workers: Workers;
  readonly entrants: readonly Entrant[];
  readonly terms: Terms;
  /** Grows as pairs finish. */
  readonly finished: FinishedPair[];
  readonly folder?: TournamentFolder;
  readonly isResumed: boolean;
}

async function playRest(
  { workers, entrants, terms, finished, folder, isResumed }: Run,
  options: Options,
): Promise<void> {
  const done = new Set(finished.map(({ players }) => String(players)));
  const all = pairsOf(terms);
  const pairs = all
    .filter(({ players }) => !done.has(String(players)))
    .map((pair) => ({
      ...pair,
      records: gameFiles(options.out && pairFolder(options.out, terms, pair), terms.games, 'txt'),
      logs: gameFiles(options.log && pairFolder(options.log, terms, pair), terms.games, 'log'),
    }));
  if (options.force && !isResumed) folder?.clear();
  for (const files of pairs.flatMap(({ records, logs }) => [records, logs])) {
    if (files) prepareFolder(files, options.force || isResumed);
  }
  if (!isResumed) folder?.begin(terms);

  const progress = new Progress(all.length * terms.games, 'games');
  let played = finished.length * terms.games;
  const faultsShown = new Set<string>();
  await playPairs(workers, entrants, terms, pairs, {
    onGames: (count) => {
      played += count;
      progress.show(played);
    },
    // A class's stderr would bury the screen, so each bot gets one example of each of its faults.
    onForfeit: (remark, opponent) => {
      const fault = `${remark.forfeit!.reason} ${remark.name}`;
      if (faultsShown.has(fault)) return;
      faultsShown.add(fault);
      progress.clear();
      reportRemark(remark, opponent);
    },
    onFinished: (pair) => {
      folder?.keep(terms, pair);
      finished.push(pair);
    },
  }).finally(() => progress.clear());
}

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
  for (const name of PRESET_RULES)
    refuseChange(name, ruleValue(terms.rules, name), ruleValue(flagRules(options), name));
  return terms;
}
