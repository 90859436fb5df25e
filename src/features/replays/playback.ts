// A saved game, wound to any of its moves.

import { chanceMap } from '../../computer/chances.ts';
import type { Review, ReviewedShot } from '../../computer/review.ts';
import { Fleet } from '../../engine/fleet.ts';
import { clamp } from '../../engine/numbers.ts';
import { opponent, type Player, perPlayer } from '../../engine/players.ts';
import { type GameRecord, personOf, withoutSecrets } from '../../engine/record.ts';
import { answersOf } from '../../engine/rules.ts';
import { type Ship, sameShip, shipLength } from '../../engine/ship.ts';
import { isViewer } from '../../view/names.ts';
import { nameShips } from '../../view/screen/named-ships.ts';

export class Playback {
  readonly whole: GameRecord;
  /** Whose chances and mistakes are shown. */
  shooter: Player;
  showsChances = false;
  isPlaying = false;
  /** It takes a moment, so it is handed in when it is ready. */
  review?: Review;
  #record!: GameRecord;
  readonly #lastChances: Partial<Record<Player, readonly number[]>> = {};

  constructor(record: GameRecord) {
    this.whole = withoutSecrets(record);
    this.shooter = personOf(record) ?? 1;
    this.goTo(0);
  }

  /** The game as it stood at this position. */
  get record(): GameRecord {
    return this.#record;
  }

  /** How many moves have been made. */
  get position(): number {
    return this.#record.game.moves.length;
  }

  get length(): number {
    return this.whole.game.moves.length;
  }

  get mayCoach(): boolean {
    return this.whole.game.allowsChances;
  }

  get mistakes(): ReviewedShot[] {
    return this.#shots.filter(({ cost }) => cost > 0);
  }

  /** The few costliest mistakes, the gravest first. */
  get worst(): readonly ReviewedShot[] {
    return this.review?.[this.shooter].worst ?? [];
  }

  /** The shooter's shots in the move that comes next. */
  get coming(): ReviewedShot[] {
    return this.#shots.filter(({ move }) => move === this.position);
  }

  /** Only while they are switched on. Only the shooter's own shots change them, so the next shot's map is the one for now. */
  get chances(): readonly number[] | undefined {
    if (!this.showsChances || this.#record.game.winner) return undefined;
    const next = this.#shots.find(({ move }) => move >= this.position);
    if (next) return next.map.chances;
    this.#lastChances[this.shooter] ??= chanceMap(this.whole.game.view(this.shooter)).chances;
    return this.#lastChances[this.shooter];
  }

  goTo(position: number): void {
    const moves = clamp(position, 0, this.length);
    const { game, occupants, fleets } = this.whole;
    this.#record = {
      game: game.after(moves),
      occupants,
      fleets: perPlayer((owner) => fleets[owner] && new Fleet(game.rules, this.#shipsAfter(moves, owner))),
    };
  }

  /**
   * Ships of one length are named by their order. An enemy's were named as they sank or were hit, so they are put in that
   * order from the start, and each keeps its place when a `randomize` moves others.
   */
  #shipsAfter(moves: number, owner: Player): readonly Ship[] {
    const { placed, relocations } = this.whole.fleets[owner]!;
    const layouts = [placed, ...relocations.values()];
    const current = [...relocations.keys()].filter((move) => move < moves).length;
    const view = this.whole.game.view(opponent(owner));
    if (isViewer(this.whole, owner) && answersOf(view.rules) !== 'names')
      return layouts.slice(0, current + 1).reduce(inOrderOf);
    const named = nameShips({ view, ships: layouts.at(-1) }).map(({ ship }) => ship!);
    return layouts.slice(current).reduceRight(inOrderOf, named);
  }

  /** Goes to just before a mistake. After the last one comes the first again. Says whether there is any. */
  goToMistake(which: 'mistake' | 'earlier' | 'worst'): boolean {
    const { mistakes, position } = this;
    // A mistake at this very position counts as the next one, unless its chances are on the screen already.
    const unseen = position + Number(this.showsChances);
    const mistake = {
      mistake: mistakes.find(({ move }) => move >= unseen) ?? mistakes[0],
      earlier: mistakes.findLast(({ move }) => move < position) ?? mistakes.at(-1),
      worst: this.worst[0],
    }[which];
    if (!mistake) return false;
    this.goTo(mistake.move);
    this.showsChances = true;
    return true;
  }

  get #shots(): readonly ReviewedShot[] {
    return this.review?.[this.shooter].shots ?? [];
  }
}

/** Sorts `ships` like `model`. A ship that is in both gets the same place, and the others the free places of their length. */
function inOrderOf(model: readonly Ship[], ships: readonly Ship[]): readonly Ship[] {
  const others = ships.filter((ship) => !model.some((each) => sameShip(each, ship)));
  const takeOther = (length: number): Ship =>
    others.splice(
      others.findIndex((ship) => shipLength(ship) === length),
      1,
    )[0]!;
  const placed = model.map(
    (each) => ships.find((ship) => sameShip(each, ship)) ?? takeOther(shipLength(each)),
  );
  return [...placed, ...others];
}
