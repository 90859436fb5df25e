import { rmSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { addCommon, addFormats, outputStyle, rulesOf, seedOf } from '../../command/options.ts';
import { learns } from '../../computer/strategies.ts';
import { assertFleetFits } from '../../engine/layouts/random-layout.ts';
import { fail } from '../../engine/problem.ts';
import { Scoreboard } from '../../match/scoreboard.ts';
import { printableJson } from '../../notation/text.ts';
import { EXIT } from '../../system/exit.ts';
import { numberedPath, prepareFolder } from '../../system/numbered-files.ts';
import { reportNote, stdout } from '../../system/output.ts';
import { Progress } from '../../system/progress.ts';
import { joined } from '../../view/lines.ts';
import { parseEntrant, provisionalName } from './entrant.ts';
import { matchJson, renderMatchReport } from './match-view.ts';
import {
  addRefereeOptions,
  createWorkers,
  DEFAULTS,
  gameFiles,
  PLAYER_HELP,
  positiveNumber,
  type RefereeOptions,
  showStderr,
} from './options.ts';
import type { Batch, StderrReport } from './workers.ts';

/** How often in a row a bot's stderr is shown for forfeits that leave the same lines. */
const MAX_REPEATS = 5;

/** After so many games `--sprt` gives up, unless `--games` says otherwise. */
const SPRT_GAMES = 1_000_000;

/** The lead in Elo that a bare `--sprt` tests for. */
const SPRT_LEAD = '20';

interface MatchOptions extends RefereeOptions {
  readonly sprt?: number;
  readonly game?: number;
  readonly inOrder?: boolean;
  readonly format: 'text' | 'json';
}

export function register(program: Command): void {
  const command = program
    .command('match')
    .description('measure two players against each other, or one shooting alone')
    .argument('<a>', PLAYER_HELP)
    .argument('[b]', 'its opponent; without one, it shoots at random fleets')
    .action((a: string, b: string | undefined, options: MatchOptions) =>
      match(b === undefined ? [a] : [a, b], options),
    );
  addRefereeOptions(command, { games: 'how many games', out: 'keep each game there as a record' })
    .option('--in-order', 'play the games in order with one process of each bot, so that it can learn')
    .option('--game <number>', 'play only this game of a --seed', positiveNumber)
    .addOption(
      new Option('--sprt [elo]', 'play until it is known whether A is this much stronger; exit 0 if so')
        .preset(SPRT_LEAD)
        .argParser(parseLead)
        .conflicts('game'),
    );
  const parseOptions = command.parseOptions.bind(command);
  command.parseOptions = (args) => parseOptions(withLeadSpelledOut(args));
  addCommon(addFormats(command, ['text', 'json']), [
    'battleship match hard density --rules classic --games 20',
    'battleship match normal --games 1000 --seed 1 --json',
    'battleship match new=normal old=easy --sprt',
    'battleship match "battleship bot normal" easy --seed 1 --game 7 --log logs',
  ]);
}

/** Commander takes any word after `--sprt` for its value. But in `--sprt normal easy`, that word is a player. */
function withLeadSpelledOut(args: readonly string[]): string[] {
  return args.map((arg, index) => {
    const isBare = arg === '--sprt' && Number.isNaN(Number(args[index + 1]));
    return isBare ? `--sprt=${SPRT_LEAD}` : arg;
  });
}

function parseLead(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) > 0 && Number(text) <= 1000) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0, up to 1000.');
}

async function match(players: readonly string[], options: MatchOptions): Promise<void> {
  const { sprt: lead, game } = options;
  if (lead && players.length === 1) fail('usage', '--sprt compares two players: name the second');
  if (game && options.seed === undefined) fail('usage', "--game needs the --seed of the game's match");
  const whole = wholeMatch(players, options);
  const { rules, seed, entrants, last } = whole;
  const files = [whole.records, whole.logs].filter((each) => each !== undefined);
  assertFleetFits(rules);
  for (const each of files) prepareFolder(each, options.force, game, last);

  const games = game ? 1 : last;
  const scoreboard = new Scoreboard({ rules, seed, games, lead }, entrants.map(provisionalName));
  const progress = new Progress(lead ? undefined : games, 'games');
  const reportStderr = stderrReporter(progress);
  const workers = await createWorkers(options);
  const batches = splitIntoBatches(whole, options, workers.jobs);
  let furthest = 0;
  await workers
    .play(batches, (event, index) => {
      if (event.kind === 'greeted' && index === 0) scoreboard.names = event.names;
      if (event.kind === 'stderr') reportStderr(event);
      if (event.kind !== 'played') return;
      for (const played of event.games) scoreboard.add(played);
      furthest = Math.max(furthest, event.games.at(-1)!.number);
      progress.show(scoreboard.games);
      if (scoreboard.isDecided && !workers.isStopped) workers.stop();
    })
    .finally(() => progress.clear());

  if (scoreboard.isDecided) {
    // The workers play ahead of the test. Games after the deciding one are no part of the match.
    for (let number = scoreboard.games + 1; number <= Math.min(last, furthest + batches.length); number++) {
      for (const each of files) rmSync(numberedPath(each, number), { force: true });
    }
  }
  const report = { ...scoreboard.report(), game };
  if (report.sprt && report.sprt.verdict !== 'stronger') process.exitCode ||= EXIT.wrongInput;
  const isJson = options.format === 'json';
  stdout.write(
    joined(isJson ? [printableJson(matchJson(report))] : renderMatchReport(report, outputStyle(options))),
  );
}

/** Shows the bots' stderr, up to `MAX_REPEATS` times if it repeats. A forfeit with none waits for the report. */
function stderrReporter(progress: Progress): (report: StderrReport) => void {
  const latest = new Map<string, { text: string; repeats: number }>();
  return (report) => {
    if (report.lines.length === 0) return;
    const text = report.lines.join('\n');
    const before = latest.get(report.name);
    const repeats = report.forfeit && before?.text === text ? before.repeats + 1 : 0;
    latest.set(report.name, { text, repeats });
    if (repeats > MAX_REPEATS) return;
    progress.clear();
    if (repeats < MAX_REPEATS) showStderr(report);
    else reportNote(`battleship: ${report.name} keeps failing with these lines; the repeats are left out`);
  };
}

/** All the games of the match as one batch. */
function wholeMatch(players: readonly string[], options: MatchOptions): Batch {
  const { game, games = options.sprt ? SPRT_GAMES : DEFAULTS.games, timeout = DEFAULTS.timeout } = options;
  const count = Math.max(games, game ?? 0);
  return {
    rules: rulesOf(options),
    seed: seedOf(options),
    timeout,
    entrants: players.map(parseEntrant),
    first: 1,
    step: 1,
    last: game ?? games,
    records: gameFiles(options.out, count, 'txt'),
    logs: gameFiles(options.log, count, 'log'),
  };
}

/**
 * Deals the games out among the jobs. A strategy that learns needs every earlier game, so its match stays
 * one batch, and with `--game` the games before that one are played as a warm-up.
 */
function splitIntoBatches(whole: Batch, { inOrder, game }: MatchOptions, jobs: number): Batch[] {
  if (inOrder || whole.entrants.some(({ level }) => level && learns(level))) {
    return [{ ...whole, warmUpGames: game && game - 1 }];
  }
  if (game) return [{ ...whole, first: game }];
  const step = Math.min(jobs, whole.last);
  return Array.from({ length: step }, (_, index) => ({ ...whole, first: index + 1, step }));
}
