// Both sides' waters with their ships and scores, and who may see what.

import type { Shot } from '../engine/move.ts';
import { clamp } from '../engine/numbers.ts';
import { isHuman, opponent, type Player } from '../engine/players.ts';
import { type GameRecord, hasFleet, type Viewer } from '../engine/record.ts';
import { answersOf } from '../engine/rules.ts';
import { shipName } from '../engine/ship.ts';
import { isDestroyed } from '../engine/view.ts';
import { cellsLeft, damagedShips, sunkShips } from './chart-words.ts';
import { gridWidth, renderWaters } from './grids.ts';
import { lengthOf, sideBySide, wrap } from './lines.ts';
import { enemyWaters, fleetTitle, nameOf } from './names.ts';
import { describeScore, survivors } from './sentences.ts';
import type { Style } from './style.ts';

const GAP = 4;
const SIDE_WIDTHS = { least: 22, most: 38 };
/** A transcript's bytes must never change, and the releases counted every UTF-16 unit as one column. */
const MEASURE = lengthOf;

export interface SidesScene {
  readonly record: GameRecord;
  readonly viewer: Viewer;
  /** The shots to set apart. */
  readonly latest: readonly Shot[];
}

export function renderSides(scene: SidesScene, style: Style, draw = renderSide): string[] {
  const { game } = scene.record;
  if (!hasFleet(scene.record)) return draw(scene, 2, style);
  const first = typeof scene.viewer === 'number' ? scene.viewer : 1;
  const needed = Math.max(SIDE_WIDTHS.least, gridWidth(game.rules.size, style));
  const half = (style.width - GAP) >> 1;
  if (needed <= half) {
    const width = clamp(half, needed, SIDE_WIDTHS.most);
    const narrow = { ...style, width };
    return sideBySide(draw(scene, first, narrow), draw(scene, opponent(first), narrow), width + GAP, MEASURE);
  }
  // The grid to fire at goes last, nearest to the prompt.
  const top = scene.viewer === 'shared' ? game.turn : first;
  return [...draw(scene, top, style), '', ...draw(scene, opponent(top), style)];
}

export function renderSide({ record, viewer, latest }: SidesScene, owner: Player, style: Style): string[] {
  const { game } = record;
  const shooter = opponent(owner);
  const view = game.view(shooter);
  const own = viewer === owner;

  const waters = {
    view,
    own,
    ships: record.fleets[owner]?.ships,
    latest: latest.flatMap(({ player, cell }) => (player === shooter ? cell : [])),
  };

  const { colors, width } = style;
  return wrap(headingOf(record, viewer, owner), width, '', MEASURE)
    .map((line) => colors.bold(line))
    .concat(
      renderWaters(waters, style),
      ...fleetLines(record, owner).map((line) => wrap(line, width, '  ')),
      wrap(describeScore(record, shooter), width, '  ', MEASURE),
    );
}

function fleetLines(record: GameRecord, owner: Player): string[] {
  const view = record.game.view(opponent(owner));
  const ships = record.game.winner && record.fleets[owner]?.ships;
  if (!ships && answersOf(view.rules) === 'hits') {
    return [`Fleet: ${view.rules.fleet.join(' ')}`, `Ship cells not yet hit: ${cellsLeft(view)}`];
  }
  const afloat = ships ? survivors(record, owner).map(shipName) : view.afloat;
  // The end of the game shows where the ships lay that the answers did not locate.
  const sunk =
    ships && view.struck ? ships.filter((ship) => isDestroyed(view, ship)).map(shipName) : sunkShips(view);
  const damaged = ships ? [] : damagedShips(view);
  return [
    `Afloat: ${afloat.join(' ') || 'none'}`,
    ...(damaged.length > 0 ? [`Hit: ${damaged.join(', ')}`] : []),
    `Sunk: ${sunk.join(view.struck ? ', ' : ' ') || 'none'}`,
  ];
}

function headingOf({ game, occupants }: GameRecord, viewer: Viewer, owner: Player): string {
  const name = nameOf(occupants, owner);
  if (viewer === owner) return 'Your fleet';
  if (viewer === 'replay') return fleetTitle(occupants, owner);
  if (viewer !== 'shared') return enemyWaters(occupants, owner);
  const isTarget = !game.winner && game.turn !== owner && isHuman(occupants[game.turn]);
  return `${name}'s waters${isTarget ? ' (target)' : ''}`;
}
