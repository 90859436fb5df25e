import type { Command } from 'commander';
import { assertFleetFits } from '../../engine/layouts/random-layout.ts';
import { prepareFolder } from '../../io/numbered-files.ts';
import { stdout } from '../../io/output.ts';
import { Progress } from '../../io/progress.ts';
import { onStopSignal } from '../../io/signals.ts';
import type { MatchReport } from '../../match/results.ts';
import { Tally } from '../../match/tally.ts';
import { printableJson } from '../../notation/text.ts';
import { joined } from '../../render/lines.ts';
import { matchJson, renderMatchReport } from '../../render/match-report.ts';
import {
  addCommon,
  addFormats,
  type CommonOptions,
  notAFlag,
  rulesOf,
  seedOf,
  wholeNumber,
} from '../options.ts';
import { reportNote } from '../report.ts';

interface Options extends CommonOptions {
  readonly games: number;
  readonly timeout: number;
  readonly jobs?: number;
  readonly out?: string;
  readonly force?: boolean;
  readonly format: 'text' | 'json';
}

export function register(program: Command): void {
  const command = program
    .command('match')
    .description('measure two players against each other, or one shooting alone')
    .argument('<a>', 'easy, normal, hard, density, or a command such as "python3 bot.py"')
    .argument('[b]', 'its opponent; without one, it shoots at random fleets')
    .option('--games <number>', 'how many games', wholeNumber(1, 2 ** 31 - 1), 100)
    .option('--timeout <ms>', 'how long a bot may take to answer', wholeNumber(1, 2 ** 31 - 1), 2000)
    .option('--jobs <number>', 'games played at once (default: one for each core)', wholeNumber(1, 256))
    .option('--out <folder>', 'keep each game there as a record', notAFlag)
    .option('--force', 'overwrite existing records')
    .action((a: string, b: string | undefined, options: Options) =>
      match(b === undefined ? [a] : [a, b], options),
    );
  addCommon(addFormats(command, ['text', 'json']), [
    'battleship match hard density --rules classic --games 20',
    'battleship match normal --games 1000 --seed 1 --json',
  ]);
}

async function match(players: readonly string[], options: Options): Promise<void> {
  const { games, timeout, out } = options;
  const rules = rulesOf(options);
  const seed = seedOf(options);
  const { availableParallelism } = await import('node:os');
  const jobs = Math.min(games, options.jobs ?? availableParallelism());
  const records =
    out === undefined ? undefined : { folder: out, stem: 'game', count: games, extension: 'txt' };
  assertFleetFits(rules);
  if (records) prepareFolder(records, options.force);

  const stop = new AbortController();
  onStopSignal((code) => {
    process.exitCode = code;
    stop.abort();
  });
  const tallies = players.map((player) => new Tally(player));
  const progress = new Progress(games, 'games');
  let played = 0;
  const { runMatch } = await import('../../adapters/bots/match-jobs.ts');
  await runMatch(
    { rules, players, games, seed, timeout, jobs, records },
    {
      stop: stop.signal,
      onGame: ({ number, outcomes }) => {
        for (const [index, outcome] of outcomes.entries()) tallies[index]!.add(number, outcome);
        progress.show(++played);
      },
      onLog: (line) => {
        progress.clear();
        reportNote(line);
      },
    },
  ).finally(() => progress.clear());

  const report: MatchReport = {
    rules,
    seed,
    games: played,
    interrupted: played < games,
    players: tallies.map((tally) => tally.report()),
  };
  const style = { colors: stdout.colors(options.color), marks: 'standard', width: stdout.width } as const;
  stdout.write(
    joined(options.format === 'json' ? [printableJson(matchJson(report))] : renderMatchReport(report, style)),
  );
}
