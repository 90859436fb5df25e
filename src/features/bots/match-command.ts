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
import {
  addRefereeOptions,
  DEFAULTS,
  gameFiles,
  hireWorkers,
  PLAYER_HELP,
  positiveNumber,
  type RefereeOptions,
  reportRemark,
} from './refereeing.ts';
import { matchJson, renderMatchReport } from './reports/report.ts';
import type { Remark, Series } from './series.ts';

/** How often in a row a bot's stderr is shown for forfeits that leave the same lines. */
const MAX_REPEATS = 5;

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
        .preset('20')
        .argParser(parseLead)
        .conflicts('game'),
    );
  addCommon(addFormats(command, ['text', 'json']), [
    'battleship match hard density --rules classic --games 20',
    'battleship match normal --games 1000 --seed 1 --json',
    'battleship match new=normal old=easy --sprt',
    'battleship match "battleship bot normal" easy --seed 1 --game 7 --log logs',
  ]);
}

function parseLead(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) > 0 && Number(text) <= 1000) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0, up to 1000.');
}

async function match(players: readonly string[], options: MatchOptions): Promise<void> {
  const { sprt: lead, game } = options;
  if (lead && players.length === 1) fail('usage', '--sprt compares two players: name the second');
  if (game && options.seed === undefined) fail('usage', "--game needs the --seed of the game's match");
  const whole = seriesOf(players, options);
  const { rules, seed, entrants, last } = whole;
  const files = [whole.records, whole.logs].filter((each) => each !== undefined);
  assertFleetFits(rules);
  for (const each of files) prepareFolder(each, options.force, game, last);

  const games = game ? 1 : last;
  const scoreboard = new Scoreboard({ rules, seed, games, lead }, entrants.map(provisionalName));
  const progress = new Progress(lead ? undefined : games, 'games');
  const reportStderr = stderrReporter(progress);
  const workers = await hireWorkers(options);
  const parts = inParts(whole, options, workers.jobs);
  let furthest = 0;
  await workers
    .play(parts, (event, part) => {
      if (event.kind === 'greeted' && part === 0) scoreboard.names = event.names;
      if (event.kind === 'remark') reportStderr(event);
      if (event.kind !== 'played') return;
      for (const played of event.games) scoreboard.add(played);
      furthest = Math.max(furthest, event.games.at(-1)!.number);
      progress.show(scoreboard.games);
      if (scoreboard.isDecided && !workers.isStopped) workers.stop();
    })
    .finally(() => progress.clear());

  if (scoreboard.isDecided) {
    // Jobs run ahead of the test. The games that it did not need are no part of the match.
    for (let number = scoreboard.games + 1; number <= Math.min(last, furthest + parts.length); number++) {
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

/** A forfeit without any stderr is left to the report. */
function stderrReporter(progress: Progress): (remark: Remark) => void {
  const latest = new Map<string, { text: string; repeats: number }>();
  return (remark) => {
    if (remark.lines.length === 0) return;
    const text = remark.lines.join('\n');
    const before = latest.get(remark.name);
    const repeats = remark.forfeit && before?.text === text ? before.repeats + 1 : 0;
    latest.set(remark.name, { text, repeats });
    if (repeats > MAX_REPEATS) return;
    progress.clear();
    if (repeats < MAX_REPEATS) reportRemark(remark);
    else reportNote(`battleship: ${remark.name} keeps failing with these lines; the repeats are left out`);
  };
}

// From a match's options to the series that the workers play.

/** Where a test gives up, unless `--games` says otherwise. */
const SPRT_GAMES = 1_000_000;

export interface MatchOptions extends RefereeOptions {
  readonly sprt?: number;
  readonly game?: number;
  readonly inOrder?: boolean;
  readonly format: 'text' | 'json';
}

/** The match as one series. */
export function seriesOf(players: readonly string[], options: MatchOptions): Series {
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

/** A learner's game depends on those before it, so its match cannot be dealt out, nor a game skipped to. */
export function inParts(whole: Series, { inOrder, game }: MatchOptions, jobs: number): Series[] {
  if (inOrder || whole.entrants.some(({ level }) => level && learns(level))) {
    return [{ ...whole, rehearsals: game && game - 1 }];
  }
  if (game) return [{ ...whole, first: game }];
  const step = Math.min(jobs, whole.last);
  return Array.from({ length: step }, (_, index) => ({ ...whole, first: index + 1, step }));
}
