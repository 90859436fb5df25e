// Plays a tournament on the workers: one batch to learn each bot's name, then one for each pair.

import { Tally } from '../../match/scoreboard.ts';
import { type FinishedPair, type Pair, pairsOf } from '../../match/tournament.ts';
import { prepareFolder } from '../../system/numbered-files.ts';
import { Progress } from '../../system/progress.ts';
import { type Entrant, provisionalName } from './entrant.ts';
import { distinctNames } from './names.ts';
import { gameFiles, type RefereeOptions, showStderr } from './options.ts';
import { pairFolder, type TournamentFolder, type TournamentSetup } from './tournament-folder.ts';
import type { Batch, StderrReport, Workers } from './workers.ts';

/** Starts each bot that was given no name, to ask for it. Names must be distinct before a record is written. */
export async function askNames(
  workers: Workers,
  entrants: readonly Entrant[],
  { rules, seed, timeout }: Omit<TournamentSetup, 'names'>,
): Promise<string[]> {
  const claims = entrants.map(provisionalName);
  const unnamed = [...entrants.entries()].filter(([, { name, level }]) => !name && !level);
  const noGames = { rules, seed, timeout, first: 1, step: 1, last: 0, inTournament: true };
  await workers.play(
    unnamed.map(([, entrant]) => ({ ...noGames, entrants: [entrant] })),
    (event, index) => {
      if (event.kind === 'greeted') claims[unnamed[index]![0]] = event.names[0]!;
    },
  );
  return distinctNames(claims, (index) => entrants[index]!.name !== undefined);
}

interface TournamentRun {
  readonly workers: Workers;
  readonly entrants: readonly Entrant[];
  readonly setup: TournamentSetup;
  /** Grows as pairs finish. */
  readonly finished: FinishedPair[];
  readonly folder?: TournamentFolder;
  readonly isResumed: boolean;
}

/** Prepares the folders, and plays every pair that has no result yet. */
export async function playRemainingPairs(
  { workers, entrants, setup, finished, folder, isResumed }: TournamentRun,
  options: RefereeOptions,
): Promise<void> {
  const done = new Set(finished.map(({ players }) => String(players)));
  const all = pairsOf(setup);
  const pairs = all
    .filter(({ players }) => !done.has(String(players)))
    .map((pair) => ({
      ...pair,
      records: gameFiles(options.out && pairFolder(options.out, setup, pair), setup.games, 'txt'),
      logs: gameFiles(options.log && pairFolder(options.log, setup, pair), setup.games, 'log'),
    }));
  if (options.force && !isResumed) folder?.clear();
  for (const files of pairs.flatMap(({ records, logs }) => [records, logs])) {
    if (files) prepareFolder(files, options.force || isResumed);
  }
  if (!isResumed) folder?.begin(setup);

  const progress = new Progress(all.length * setup.games, 'games');
  let played = finished.length * setup.games;
  const faultsShown = new Set<string>();
  await playPairs(workers, entrants, setup, pairs, {
    onGames: (count) => {
      played += count;
      progress.show(played);
    },
    // The stderr of many bots would flood the screen, so only each bot's first forfeit of each reason is shown.
    onForfeit: (report, opponent) => {
      const fault = `${report.forfeit!.reason} ${report.name}`;
      if (faultsShown.has(fault)) return;
      faultsShown.add(fault);
      progress.clear();
      showStderr(report, opponent);
    },
    onFinished: (pair) => {
      folder?.saveResult(setup, pair);
      finished.push(pair);
    },
  }).finally(() => progress.clear());
}

interface PairListener {
  onGames(count: number): void;
  onForfeit(report: StderrReport, opponent: string): void;
  onFinished(pair: FinishedPair): void;
}

async function playPairs(
  workers: Workers,
  entrants: readonly Entrant[],
  { rules, timeout, games, names }: TournamentSetup,
  pairs: readonly (Pair & Pick<Batch, 'records' | 'logs'>)[],
  listener: PairListener,
): Promise<void> {
  const named = entrants.map((entrant, index) => ({ ...entrant, name: names[index] }));
  const common = { rules, timeout, first: 1, step: 1, last: games, inTournament: true };
  const batches = pairs.map(({ players, ...own }) => ({
    ...common,
    ...own,
    entrants: players.map((player) => named[player]!),
  }));
  const underWay = new Map<number, Tally[]>();
  await workers.play(batches, (event, index) => {
    const pair = pairs[index]!;
    if (event.kind === 'greeted') underWay.set(index, [new Tally(), new Tally()]);
    if (event.kind === 'stderr' && event.forfeit) {
      const opponent = pair.players.map((player) => names[player]!).find((name) => name !== event.name);
      listener.onForfeit(event, opponent!);
    }
    if (event.kind !== 'played') return;
    const tallies = underWay.get(index)!;
    for (const { number, outcomes } of event.games) {
      for (const [side, outcome] of outcomes.entries()) tallies[side]!.add(number, outcome);
    }
    listener.onGames(event.games.length);
    // The last game finishes the pair, though its bots may take a while yet to exit.
    if (event.games.at(-1)!.number < games) return;
    underWay.delete(index);
    listener.onFinished({ ...pair, scores: tallies.map((tally) => tally.score) });
  });
}
