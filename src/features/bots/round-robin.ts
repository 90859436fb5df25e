// Plays a tournament on the workers: one batch to learn each bot's name, then one for each pair.

import { plural } from '../../engine/words.ts';
import { Scorecard } from '../../match/scoreboard.ts';
import { type Pair, pairsOf } from '../../match/tournament.ts';
import { prepareFolder } from '../../system/numbered-files.ts';
import { reportNote } from '../../system/output.ts';
import { Progress } from '../../system/progress.ts';
import { provisionalName } from './entrant.ts';
import { type NotedPair, type Notes, noNotes, noteGame } from './feedback.ts';
import { distinctNames } from './names.ts';
import { gameFiles, type RefereeOptions, showStderr } from './options.ts';
import { assertStillThere, type Entry, isEdited, type NamedEntry } from './roster.ts';
import { pairFolder, type Terms, type TournamentFolder, type TournamentSetup } from './tournament-folder.ts';
import type { Batch, StderrReport, Workers } from './workers.ts';

/** Starts each bot that was given no name, to ask for it. Names must be distinct before a record is written. */
export async function withNames(
  workers: Workers,
  entries: readonly Entry[],
  { rules, seed, timeout }: Terms,
): Promise<NamedEntry[]> {
  const claims = entries.map(provisionalName);
  const unnamed = [...entries.entries()].filter(([, { name, level }]) => !name && !level);
  const noGames = { rules, seed, timeout, first: 1, step: 1, last: 0, inTournament: true };
  await workers.play(
    unnamed.map(([, entrant]) => ({ ...noGames, entrants: [entrant] })),
    (event, index) => {
      if (event.kind === 'greeted') claims[unnamed[index]![0]] = event.names[0]!;
    },
  );
  const names = distinctNames(claims, (index) => entries[index]!.name !== undefined);
  return entries.map((entry, index) => ({ ...entry, name: names[index]! }));
}

const NOTHING_CHANGED =
  'battleship: no command or program file has changed; --again NAME replays a bot that has changed elsewhere';

interface TournamentRun {
  readonly workers: Workers;
  readonly setup: TournamentSetup;
  /** Grows as pairs finish. */
  readonly finished: NotedPair[];
  readonly folder?: TournamentFolder;
  /** The setup that is resumed, the indices of its players that have changed, and those that were named this time. */
  readonly saved?: TournamentSetup;
  readonly changed: readonly number[];
  readonly given: readonly Entry[];
}

/** Prepares the folders, and plays every pair that has no result yet. */
export async function playRemainingPairs(run: TournamentRun, options: RefereeOptions): Promise<void> {
  const { workers, setup, finished, folder, saved } = run;
  const done = new Set(finished.map(({ players }) => String(players)));
  const all = pairsOf(setup);
  const pairs = all
    .filter(({ players }) => !done.has(String(players)))
    .map((pair) => ({
      ...pair,
      records: gameFiles(options.out && pairFolder(options.out, setup, pair), setup.games, 'txt'),
      logs: gameFiles(options.log && pairFolder(options.log, setup, pair), setup.games, 'log'),
    }));
  if (pairs.length === 0) {
    if (run.given.some(({ level }) => !level)) reportNote(NOTHING_CHANGED);
    return;
  }
  if (saved) announceResumption(run, pairs);
  else if (options.force) folder?.clear();
  for (const files of pairs.flatMap(({ records, logs }) => [records, logs])) {
    if (files) prepareFolder(files, options.force || saved !== undefined);
  }
  folder?.begin(setup, pairs);

  const progress = new Progress(all.length * setup.games, 'games');
  let played = finished.length * setup.games;
  const faultsShown = new Set<string>();
  await playPairs(workers, setup, pairs, {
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

/** Says what is played, and which commands are taken from the folder, since its owner may not have written them. */
function announceResumption({ setup, saved, changed, given }: TournamentRun, pairs: readonly Pair[]): void {
  const playing = new Set(pairs.flatMap(({ players }) => players));
  const notes: string[] = [];
  for (const [index, entry] of setup.entries.entries()) {
    if (!playing.has(index)) continue;
    assertStillThere(entry);
    const { name, level, asTyped, command } = entry;
    if (index >= saved!.entries.length) notes.push(`${name} is new`);
    else if (changed.includes(index)) notes.push(`${name} has changed, and plays its pairs again`);
    else if (isEdited(entry))
      notes.push(`${name}'s file has changed since its earlier pairs: --again replays them`);
    if (!level && !given.some((each) => each.asTyped === asTyped))
      notes.push(`${name} is started as saved: ${command}`);
  }
  if (notes.length > 0) notes.push(`${plural(pairs.length, 'pair')} to play`);
  for (const note of notes) reportNote(`battleship: ${note}`);
}

interface PairListener {
  onGames(count: number): void;
  onForfeit(report: StderrReport, opponent: string): void;
  onFinished(pair: NotedPair): void;
}

async function playPairs(
  workers: Workers,
  { rules, timeout, games, names, entries }: TournamentSetup,
  pairs: readonly (Pair & Pick<Batch, 'records' | 'logs'>)[],
  listener: PairListener,
): Promise<void> {
  const common = { rules, timeout, first: 1, step: 1, last: games, inTournament: true };
  const batches = pairs.map(({ players, ...own }) => ({
    ...common,
    ...own,
    entrants: players.map((player) => entries[player]!),
  }));
  const underWay = new Map<number, { scorecard: Scorecard; notes: Notes }[]>();
  await workers.play(batches, (event, index) => {
    const { players, seed } = pairs[index]!;
    if (event.kind === 'greeted')
      underWay.set(
        index,
        players.map(() => ({ scorecard: new Scorecard(), notes: noNotes() })),
      );
    const sides = underWay.get(index)!;
    if (event.kind === 'stderr' && event.forfeit) {
      const side = players.findIndex((player) => names[player] === event.name);
      sides[side]!.notes.stderr[event.forfeit.reason] ??= event.lines;
      listener.onForfeit(event, names[players[1 - side]!]!);
    }
    if (event.kind !== 'played') return;
    for (const { number, outcomes } of event.games) {
      for (const [side, { scorecard, notes }] of sides.entries()) {
        scorecard.add(number, outcomes[side]!);
        noteGame(notes, number, outcomes[side]!);
      }
    }
    listener.onGames(event.games.length);
    // The last game finishes the pair, though its bots may take a while yet to exit.
    if (event.games.at(-1)!.number < games) return;
    underWay.delete(index);
    const [scores, notes] = [sides.map(({ scorecard }) => scorecard.score), sides.map((side) => side.notes)];
    listener.onFinished({ players, seed, scores, notes });
  });
}
