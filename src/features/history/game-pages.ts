import { basename } from 'node:path';
import type { PastimeSaves } from '../../command/feature.ts';
import type { Problem } from '../../engine/problem.ts';
import { dayOf } from '../../notation/days.ts';
import { printable } from '../../notation/text.ts';
import { type GameState, savedGames } from '../../store/games-folder.ts';
import { isBeingPlayed } from '../../store/saved-games.ts';
import type { Choice } from '../../ui/menu.ts';
import { padded } from '../../view/lines.ts';
import { widest } from '../../view/screen/layout.ts';
import { fromBattles, fromPastimes, type Saved } from './saved.ts';
import { nameTimes } from './words.ts';

const PAGE_GAMES = 10;

/** The saved games, latest first and a page at a time. A game is read only when its page is turned to. */
export class GamePages {
  /** What is wrong with the files that were passed over so far. */
  readonly damaged: Problem[] = [];
  readonly #read: Saved[] = [];
  readonly #unread: Iterator<Saved>;
  #first = 0;

  constructor(state: GameState, pastimes: readonly PastimeSaves[]) {
    const onDamaged = (problem: Problem): number => this.damaged.push(problem);
    this.#unread = merged([
      fromBattles(savedGames(state, onDamaged)),
      ...pastimes.map((each) => fromPastimes(each.list(state, onDamaged))),
    ]);
    this.turn(0);
  }

  get games(): Saved[] {
    return this.#read.slice(this.#first, this.#first + PAGE_GAMES);
  }

  get number(): number {
    return this.#first / PAGE_GAMES + 1;
  }

  get hasOlder(): boolean {
    return this.#read.length > this.#first + PAGE_GAMES;
  }

  turn(pages: number): void {
    this.#first += pages * PAGE_GAMES;
    while (!this.hasOlder) {
      const next = this.#unread.next();
      if (next.done) break;
      this.#read.push(next.value);
    }
  }

  drop(game: Saved): void {
    this.#read.splice(this.#read.indexOf(game), 1);
    this.turn(this.#first > 0 && this.games.length === 0 ? -1 : 0);
  }

  /** The page as entries of a list, of which no two read alike. */
  async items(): Promise<Choice<Saved>[]> {
    const { games } = this;
    const times = nameTimes(
      games.map(({ stats }) => localTime(stats.mtime)),
      localTime(new Date()),
    );
    const states = await Promise.all(games.map(stateOf));
    return games.map((game, place) => ({
      value: game,
      name: times[place]!,
      detail: `${padded(states[place]!, widest(states))}  ${game.title}`,
      detailInWords: `${states[place]}, ${game.title}`,
      description: [game.variant, printable(basename(game.path))].filter(Boolean).join(', '),
    }));
  }
}

/** One list, latest first, of several that are so. */
function* merged(lists: readonly Iterable<Saved>[]): Generator<Saved> {
  const readers = lists.map((list) => list[Symbol.iterator]());
  const heads: (Saved | undefined)[] = readers.map((reader) => reader.next().value);
  while (heads.some(Boolean)) {
    const times = heads.map((head) => head?.stats.mtimeMs ?? Number.NEGATIVE_INFINITY);
    const latest = times.indexOf(Math.max(...times));
    yield heads[latest]!;
    heads[latest] = readers[latest]!.next().value;
  }
}

async function stateOf({ isFinished, path, state }: Saved): Promise<string> {
  return !isFinished && (await isBeingPlayed(path)) ? 'open elsewhere' : state;
}

/** `2025-03-14 09:26:53`. */
function localTime(moment: Date): string {
  const clock = [moment.getHours(), moment.getMinutes(), moment.getSeconds()];
  return `${dayOf(moment)} ${clock.map((part) => String(part).padStart(2, '0')).join(':')}`;
}
