import type { Command } from 'commander';
import { type Entrant, parseEntrant } from '../../adapters/bots/entrant.ts';
import { playPairs, rollCall } from '../../adapters/bots/round-robin.ts';
import { pairFolder, type Terms, TournamentFolder } from '../../adapters/bots/tournament-folder.ts';
import type { Workers } from '../../adapters/bots/workers.ts';
import { assertFleetFits } from '../../engine/layouts/random-layout.ts';
import { fail } from '../../engine/problem.ts';
import { prepareFolder } from '../../io/numbered-files.ts';
import { stdout } from '../../io/output.ts';
import { Progress } from '../../io/progress.ts';
import { type FinishedPair, pairsOf, tournamentReport } from '../../match/tournament.ts';
import { joined } from '../../render/lines.ts';
import { standingsCsv, standingsJson } from '../../render/match/standings-data.ts';
import { standingsMarkdown } from '../../render/match/standings-markdown.ts';
import { standingsText } from '../../render/match/standings-text.ts';
import { addCommon, addFormats, rulesOf, seedOf } from '../options.ts';
import { reportNote } from '../report.ts';
import {
  addRefereeOptions,
  DEFAULTS,
  gameFiles,
  hireWorkers,
  PLAYER_HELP,
  type RefereeOptions,
  reportRemark,
  reportStyle,
} from './refereeing.ts';
import { termsToResume } from './resume-tournament.ts';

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
  stdout.write(joined(FORMATS[options.format](report, reportStyle(options))));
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
