// A tournament's work for the workers: one series to learn each bot's name, then one for each pair.
import { distinctNames } from '../../match/names.ts';
import { Tally } from '../../match/tally.ts';
import type { FinishedPair, Pair } from '../../match/tournament.ts';
import { type Entrant, provisionalName } from './entrant.ts';
import type { Remark, Series } from './series.ts';
import type { Terms } from './tournament-folder.ts';
import type { Workers } from './workers.ts';

export interface PairListener {
  onGames(count: number): void;
  onForfeit(remark: Remark, opponent: string): void;
  onFinished(pair: FinishedPair): void;
}

/** Names must be told apart before the first record is written, so a bot that was given none is asked. */
export async function rollCall(
  workers: Workers,
  entrants: readonly Entrant[],
  { rules, seed, timeout }: Omit<Terms, 'names'>,
): Promise<string[]> {
  const claims = entrants.map(provisionalName);
  const unnamed = [...entrants.entries()].filter(([, { name, level }]) => !name && !level);
  const greeting = { rules, seed, timeout, first: 1, step: 1, last: 0, toleratesAbsence: true };
  await workers.play(
    unnamed.map(([, entrant]) => ({ ...greeting, entrants: [entrant] })),
    (event, index) => {
      if (event.kind === 'greeted') claims[unnamed[index]![0]] = event.names[0]!;
    },
  );
  return distinctNames(claims, (index) => entrants[index]!.name !== undefined);
}

export async function playPairs(
  workers: Workers,
  entrants: readonly Entrant[],
  { rules, timeout, games, names }: Terms,
  pairs: readonly (Pair & Pick<Series, 'records' | 'logs'>)[],
  listener: PairListener,
): Promise<void> {
  const named = entrants.map((entrant, index) => ({ ...entrant, name: names[index] }));
  const common = { rules, timeout, first: 1, step: 1, last: games, toleratesAbsence: true };
  const series = pairs.map(({ players, ...own }) => ({
    ...common,
    ...own,
    entrants: players.map((player) => named[player]!),
  }));
  const underWay = new Map<number, Tally[]>();
  await workers.play(series, (event, index) => {
    const pair = pairs[index]!;
    if (event.kind === 'greeted') underWay.set(index, [new Tally(), new Tally()]);
    if (event.kind === 'remark' && event.forfeit) {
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
