import { rmSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { provisionalName } from '../../adapters/bots/entrant.ts';
import type { Remark } from '../../adapters/bots/series.ts';
import { assertFleetFits } from '../../engine/layouts/random-layout.ts';
import { fail } from '../../engine/problem.ts';
import { numberedPath, prepareFolder } from '../../io/numbered-files.ts';
import { stdout } from '../../io/output.ts';
import { Progress } from '../../io/progress.ts';
import { Scoreboard } from '../../match/scoreboard.ts';
import { printableJson } from '../../notation/text.ts';
import { joined } from '../../render/lines.ts';
import { matchJson, renderMatchReport } from '../../render/match/report.ts';
import { EXIT } from '../exit.ts';
import { addCommon, addFormats } from '../options.ts';
import { reportNote } from '../report.ts';
import { inParts, type MatchOptions, seriesOf } from './match-plan.ts';
import {
  addRefereeOptions,
  hireWorkers,
  PLAYER_HELP,
  positiveNumber,
  reportRemark,
  reportStyle,
} from './refereeing.ts';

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
    joined(isJson ? [printableJson(matchJson(report))] : renderMatchReport(report, reportStyle(options))),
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
