// The two sides of a game, as one viewer may see them.

import type { Cell } from '../../engine/grid.ts';
import { type Move, shotsOf } from '../../engine/move.ts';
import { opponent, type Player } from '../../engine/players.ts';
import { type GameRecord, hasFleet, viewerOf } from '../../engine/record.ts';
import { plural } from '../../engine/words.ts';
import type { Sea } from '../cells.ts';
import { enemyWaters, nameOf } from '../names.ts';

export interface Side {
  readonly owner: Player;
  readonly title: string;
  /** Whose it is, in a word or two. */
  readonly label: string;
  /** What has been fired at it. */
  readonly score: { readonly long: string; readonly short: string };
  readonly sea: Sea;
}

/** A player's waters, with the ships if the record holds them. */
export function seaOf({ game, occupants, fleets }: GameRecord, owner: Player): Sea {
  return {
    view: game.view(opponent(owner)),
    ships: fleets[owner]?.ships,
    own: viewerOf(occupants, 'shared') === owner,
  };
}

/** From left to right: a lone person's own side, or else player 1's, and then the other. A solo game has only the target's. */
export function sidesOf(record: GameRecord, latest: readonly Move[]): Side[] {
  const { game, occupants } = record;
  const viewer = viewerOf(occupants, 'shared');
  const first = typeof viewer === 'number' ? viewer : 1;
  const owners: Player[] = hasFleet(record) ? [first, opponent(first)] : [2];
  return owners.map((owner) => {
    const { shots, hits } = game.score(opponent(owner));
    const enemy = enemyWaters(occupants, owner);
    const title =
      viewer === 'shared' ? `${nameOf(occupants, owner)}'s waters` : viewer === owner ? 'Your fleet' : enemy;
    const fallen: Cell[] = latest
      .flatMap(shotsOf)
      .flatMap(({ player, cell }) => (player === owner ? [] : cell));
    const short = shots > 0 ? plural(shots, 'shot') : '';
    const score = { short, long: short && `${short}, ${plural(hits, 'hit')}` };
    const label = viewer === owner ? 'Yours' : nameOf(occupants, owner);
    return { owner, title, label, score, sea: { ...seaOf(record, owner), latest: fallen } };
  });
}
