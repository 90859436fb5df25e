import type { Command } from 'commander';
import {
  addCommon,
  addFormats,
  flagRules,
  notAFlag,
  outputStyle,
  repeatable,
  rulesOf,
  seedOf,
} from '../../command/options.ts';
import { assertFleetFits } from '../../engine/layouts/random-layout.ts';
import { fail } from '../../engine/problem.ts';
import { tournamentReport } from '../../match/tournament.ts';
import { disagreement, ruleValue } from '../../notation/rules.ts';
import { isFolder } from '../../system/files.ts';
import { reportNote, stdout } from '../../system/output.ts';
import { forSpreadsheet } from '../../view/csv.ts';
import { joined } from '../../view/lines.ts';
import { measureLevels } from './feedback.ts';
import { addRefereeOptions, createWorkers, DEFAULTS, PLAYER_HELP, type RefereeOptions } from './options.ts';
import { type Entry, entryFor, rosterOf } from './roster.ts';
import { playRemainingPairs, withNames } from './round-robin.ts';
import { standingsCsv, standingsJson, standingsMarkdown, standingsText } from './standings-view.ts';
import { setupOf, type Terms, TournamentFolder, type TournamentSetup } from './tournament-folder.ts';

const FORMATS = { text: standingsText, json: standingsJson, markdown: standingsMarkdown, csv: standingsCsv };

interface Options extends RefereeOptions {
  readonly entries?: string;
  readonly resume?: boolean;
  readonly again?: readonly string[];
  readonly format: keyof typeof FORMATS;
}

export function register(program: Command): void {
  const command = program
    .command('tournament')
    .description('play every pair of players, and rate them')
    .argument('[players...]', PLAYER_HELP)
    .option(
      '--entries <file>',
      'a CSV of players, with the columns name, command and perhaps folder',
      notAFlag,
    )
    .action(tournament);
  addRefereeOptions(command, {
    games: 'how many games each pair plays',
    out: 'keep the records, the results and a page of feedback for each player there',
  })
    .option('--resume', 'continue the tournament in the --out folder, with any new or changed players')
    .option('--again <name>', "with --resume, play this player's pairs again", repeatable);
  addCommon(addFormats(command, Object.keys(FORMATS)), [
    'battleship tournament easy normal density --games 20',
    "printf 'name,command\\nOwl,battleship bot normal\\n' > entries.csv",
    'battleship tournament easy --entries entries.csv --games 10 --out class',
    'battleship tournament Late=casual --out class --resume --format markdown',
  ]);
}

async function tournament(players: readonly string[], options: Options): Promise<void> {
  const { out, resume, again = [] } = options;
  if (resume && out === undefined) fail('usage', "--resume needs the tournament's folder: add --out");
  if (again.length > 0 && !resume) fail('usage', '--again goes with --resume');
  const given = [...(await entriesFromFile(options.entries)), ...players.map(entryFor)];
  if (!resume || !isFolder(out!)) assertEnough(given, options);
  const folder = out === undefined ? undefined : await TournamentFolder.open(out);
  const saved = folder && setupToResume(folder, options);
  if (!saved) assertEnough(given, options);
  if (resume && !saved) reportNote(`battleship: ${out} has no tournament to resume, so one begins`);
  const terms = saved ?? termsOf(options);
  assertFleetFits(terms.rules);

  const { entries, changed } = rosterOf(saved?.entries ?? [], given, again);
  const isKept = (pair: { players: readonly number[] }): boolean =>
    !changed.some((index) => pair.players.includes(index));
  const finished = saved ? folder.readResults(saved, isKept) : [];
  const workers = await createWorkers(options);
  const setup = setupOf(terms, await withNames(workers, entries, terms), saved?.digits);
  if (!workers.isStopped)
    await playRemainingPairs({ workers, setup, finished, folder, saved, changed, given }, options);

  const report = tournamentReport(setup, finished);
  const text = joined(FORMATS[options.format](report, outputStyle(options)));
  stdout.write(options.format === 'csv' && !stdout.isTerminal ? forSpreadsheet(text) : text);
  if (!folder) return;
  if (!report.interrupted && !folder.hasFeedback(setup)) {
    const levels = await measureLevels(workers, setup);
    if (levels) folder.writeFeedback(setup, { report, pairs: finished, levels });
  }
  if (workers.isStopped) reportNote('battleship: to go on, give the same command with --resume');
}

async function entriesFromFile(path: string | undefined): Promise<Entry[]> {
  return path === undefined ? [] : (await import('./entries-file.ts')).readEntries(path, reportNote);
}

function assertEnough(entries: readonly Entry[], { resume, out }: Options): void {
  if (entries.length >= 2) return;
  if (resume)
    fail('usage', 'it has no tournament to resume, and a new one needs at least two players', { file: out });
  fail('usage', 'a tournament needs at least two players');
}

function termsOf(options: Options): Terms {
  const { games = DEFAULTS.games, timeout = DEFAULTS.timeout } = options;
  return { rules: rulesOf(options), seed: seedOf(options), games, timeout };
}

/**
 * The setup of the tournament in this folder, or nothing if a new one is to begin there.
 * The command line may leave out its terms, but must not contradict them.
 */
function setupToResume(folder: TournamentFolder, options: Options): TournamentSetup | undefined {
  const at = { file: folder.path };
  if (!folder.hasTournament) return undefined;
  if (!options.resume) {
    if (options.force) return undefined;
    fail('file', 'it has a tournament already: add --resume to continue it, or --force to replace it', at);
  }
  const setup = folder.readSetup();
  const refuseChange = (what: string, saved: unknown, given: unknown): void => {
    if (given === undefined || given === saved) return;
    fail('usage', `its tournament began with ${what} ${saved}, not ${given}`, at);
  };
  for (const name of ['seed', 'games', 'timeout'] as const)
    refuseChange(`--${name}`, setup[name], options[name]);
  const flagged = flagRules(options);
  const changed = disagreement(setup.rules, flagged);
  if (changed) refuseChange(changed, ruleValue(setup.rules, changed), ruleValue(flagged, changed));
  return setup;
}
