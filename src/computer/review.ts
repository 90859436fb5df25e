// Compares each shot of a game with the likeliest cell, given what its shooter knew at the time.
import { areBeside, type Cell, cellIndex } from '../engine/grid.ts';
import { type Move, type Shot, shotsOf } from '../engine/move.ts';
import { sum } from '../engine/numbers.ts';
import { type PerPlayer, PLAYERS, type Player, perPlayer } from '../engine/players.ts';
import { PublicGame } from '../engine/public-game.ts';
import { fleetCells } from '../engine/rules.ts';
import { cellsIn } from '../engine/view.ts';
import { type ChanceMap, chanceMap, likeliest } from './chances.ts';

export interface ReviewedShot extends Shot {
  /** The index of its move in the game. */
  readonly move: number;
  /** Among this player's shots, from 1. */
  readonly number: number;
  /** All the chances before its move. */
  readonly map: ChanceMap;
  readonly chance: number;
  readonly best: { readonly cell: Cell; readonly chance: number };
  /** The shots of a `destroy` are not the player's choice. */
  readonly chosen: boolean;
  /** The player followed the coach. */
  readonly hinted: boolean;
  /** A ship was known to be hit and afloat. Otherwise the player was hunting for one. */
  readonly isFinishing: boolean;
  /** For a mistake, the best chance less this shot's chance. For any other shot, 0. */
  readonly cost: number;
}

export interface PlayerReview {
  readonly shots: readonly ReviewedShot[];
  readonly hits: number;
  readonly expectedHits: number;
  /** The mean of `chance / best.chance` over the shots that the player chose without a hint. */
  readonly accuracy?: number;
  /** The few worst mistakes, worst first. */
  readonly worst: readonly ReviewedShot[];
}

export type Review = PerPlayer<PlayerReview>;

/** What is worth keeping of a player's review. It is plain JSON. */
export interface Skill {
  readonly accuracy?: number;
  /** The hits made, less those that were to be expected. */
  readonly luck: number;
  readonly worst: readonly Mistake[];
}

export type Mistake = Pick<ReviewedShot, 'move' | 'number' | 'cell' | 'chance' | 'cost'>;

/** Is awaited between the steps of a review, with the moves done so far, so that keys can be heard meanwhile. */
export type Pause = (done: number) => Promise<unknown>;

const WORST_SHOWN = 3;
/** A smaller loss of chance is no mistake: it is not worth pointing out, or is within the map's error. */
const NOTABLE_LOSS = { sound: 0.05, rough: 0.25 };
/** A review needs a map for every move, so its samples are narrower than the coach's: more so in a long game. */
const WIDEST = 6_000;
const WORK = 4_000_000;

export async function reviewGame(game: PublicGame, pause: Pause): Promise<Review> {
  const shots = await reviewShots(game, PLAYERS, pause);
  return perPlayer((player) => playerReview(shots.filter((shot) => shot.player === player)));
}

/** Has the same figures as `reviewGame`, and takes half the time. */
export async function skillOf(game: PublicGame, player: Player, pause: Pause): Promise<Skill> {
  return skillIn(playerReview(await reviewShots(game, [player], pause)));
}

export function skillIn({ accuracy, hits, expectedHits, worst }: PlayerReview): Skill {
  return {
    accuracy,
    luck: hits - expectedHits,
    worst: worst.map(({ move, number, cell, chance, cost }) => ({ move, number, cell, chance, cost })),
  };
}

/** For ranking mistakes. A shot where no ship could be is worse than any other. */
export function blame({ cost, chance }: Mistake): number {
  return cost + Number(chance === 0);
}

/** Whether a shot counts toward the player's accuracy. */
export function isJudged({ chosen, hinted }: ReviewedShot): boolean {
  return chosen && !hinted;
}

export function accuracyOf({ chance, best }: ReviewedShot): number {
  return best.chance > 0 ? chance / best.chance : 1;
}

export async function reviewShots(
  game: PublicGame,
  players: readonly Player[],
  pause: Pause,
): Promise<ReviewedShot[]> {
  const replay = new PublicGame(game.rules, game.solo);
  const maps = game.moves.filter((move) => shotsOf(move).length > 0).length;
  const shots: ReviewedShot[] = [];
  for (const move of game.moves) {
    for (const player of players) shots.push(...reviewMove(replay, move, player, WORK / maps));
    replay.apply(move);
    await pause(replay.moves.length);
  }
  return shots;
}

/** One player's shots in the move that comes next. They are all chosen before any is answered. */
function reviewMove(game: PublicGame, move: Move, player: Player, work: number): ReviewedShot[] {
  const fired = shotsOf(move).filter((shot) => shot.player === player);
  if (fired.length === 0) return [];
  const view = game.view(player);
  const map = chanceMap(view, Math.min(work / view.afloat.length ** 1.5, WIDEST));
  const chosen = move.kind === 'fire';
  const hinted = chosen && move.hinted === true;
  const isFinishing = hasShipToFinish(game, player);
  const indices = fired.map(({ cell }) => cellIndex(game.rules.size, cell));
  return fired.map((shot, order) => {
    const chance = map.chances[indices[order]!]!;
    // A cell that the same volley takes anyway is no better choice.
    const others = indices.toSpliced(order, 1);
    const best = likeliest(
      view,
      map.chances.map((each, cell) => (others.includes(cell) ? -1 : each)),
    );
    const isBadBet = chance === 0 || best.chance - chance >= NOTABLE_LOSS[map.rough ? 'rough' : 'sound'];
    // Every ship cell must be hit in the end, so a hit costs nothing, however unlikely it was.
    const isMistake = chosen && !hinted && shot.result === 'miss' && isBadBet;
    const number = game.score(player).shots + order + 1;
    const cost = isMistake ? best.chance - chance : 0;
    return { ...shot, move: game.moves.length, number, map, chance, best, chosen, hinted, isFinishing, cost };
  });
}

/** Where no sinking is told, every hit may belong to a ship afloat, until all the cells beside it are tried. */
function hasShipToFinish(game: PublicGame, player: Player): boolean {
  const view = game.view(player);
  const sunkCells = fleetCells(game.rules.fleet) - fleetCells(view.afloat);
  if (game.score(player).hits === sunkCells) return false;
  const untried = cellsIn(view, 'untried');
  return cellsIn(view, 'hit').some((hit) => untried.some((cell) => areBeside(hit, cell)));
}

function playerReview(shots: readonly ReviewedShot[]): PlayerReview {
  const own = shots.filter(isJudged);
  return {
    shots,
    hits: shots.filter(({ result }) => result !== 'miss').length,
    expectedHits: sum(shots, ({ chance }) => chance),
    accuracy: own.length > 0 ? sum(own, accuracyOf) / own.length : undefined,
    worst: shots
      .filter(({ cost }) => cost > 0)
      .sort((a, b) => blame(b) - blame(a))
      .slice(0, WORST_SHOWN),
  };
}
