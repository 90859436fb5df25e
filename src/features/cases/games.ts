// The games of a kit. Each kind plans the first shots of both players, so that they meet one usual mistake.

import { type Cell, cellAt, sameCell } from '../../engine/grid.ts';
import { opponent, type PerPlayer, type Player, perPlayer } from '../../engine/players.ts';
import { answersOf, hasVolleys, MAX_SIDE, type Rules, volleySize } from '../../engine/rules.ts';
import { covers, type Ship, shipCells, shipLength, surroundings } from '../../engine/ship.ts';
import type { Notation } from './boards.ts';
import * as layouts from './layouts.ts';
import { type Ending, type KitMove, Rehearsal } from './rehearsal.ts';

export interface GameCase {
  readonly about: string;
  readonly fleets: PerPlayer<readonly Ship[]>;
  readonly moves: readonly KitMove[];
  readonly winner: Player;
}

/** What one player's plan is made from. */
interface Scene extends layouts.Draw, Notation {
  /** The fleet that it fires at, in random order. */
  readonly enemy: readonly Ship[];
  readonly own: readonly Ship[];
  /** The cells with none of the enemy's ships, in random order. */
  readonly water: readonly Cell[];
}

/** A cell is missing where the fleets do not have what the plan needs. */
type Plan = readonly (Cell | undefined)[];

export interface GameKind {
  readonly about: string;
  when?(rules: Rules): boolean;
  /** It must leave a fleet legal. */
  readonly change?: layouts.Change;
  plan?(scene: Scene): Plan;
  readonly ending?: Ending;
}

const tellsSinking = (rules: Rules): boolean => answersOf(rules) !== 'hits';

/** The most useful come first, since a small kit stops early. */
export const GAME_KINDS: readonly GameKind[] = [
  { about: 'shots in the last row and the last column', change: layouts.intoFarCorner, plan: farEdges },
  { about: 'a cell just off the grid is refused', plan: offTheGrid },
  { about: 'a second shot at a miss, a hit or a sunk ship is refused', plan: repeats },
  { about: 'a refused move costs no turn', plan: refusalThenHit },
  { about: 'a shot after the end of the game is refused', ending: 'more-moves' },
  {
    about: 'ships that touch are hit and sunk each by itself',
    when: ({ touch, fleet }) => touch && fleet.length > 1,
    change: layouts.meeting(layouts.shareSide),
    plan: ({ enemy }) => interleaved(layouts.pairOf(enemy, layouts.shareSide)),
  },
  {
    about: 'of two ships of equal length, only the one that is hit in every cell sinks',
    when: (rules) => tellsSinking(rules) && new Set(rules.fleet).size < rules.fleet.length,
    plan: ({ enemy }) => interleaved(equalPair(enemy)),
  },
  {
    about: 'the last volley is short, since the game ends with the last ship',
    when: hasVolleys,
    ending: 'cut-short',
  },
  {
    about: 'a salvo has a shot for each ship that is afloat',
    when: ({ turn }) => turn === 'salvo',
    plan: ({ enemy }) => shipCells(enemy[0]!),
  },
  {
    about: 'a hit or a sinking earns another shot, and a miss does not',
    when: ({ turn }) => turn === 'again',
    plan: ({ enemy, water }) => [water[0], ...shipCells(enemy[0]!), water[1]],
  },
  {
    about: 'a cell is refused if it is in the volley already',
    when: hasVolleys,
    plan: ({ enemy }) => [enemy[0]!.from, enemy[0]!.from],
  },
  {
    about: 'the shot that sinks a ship is answered with hit',
    when: (rules) => !tellsSinking(rules),
    plan: ({ enemy }) => shipCells(enemy[0]!),
  },
  {
    about: 'the water beside a sunk ship can be fired at, and is a miss',
    when: ({ touch }) => !touch,
    plan: besideWreck,
  },
  {
    about: 'a ship of one cell sinks at the first hit',
    when: (rules) => tellsSinking(rules) && rules.fleet.includes(1),
    plan: ({ enemy }) => [enemy.find((ship) => shipLength(ship) === 1)!.from],
  },
  {
    about: 'the last volley is short, since few cells are left to fire at',
    when: hasVolleys,
    ending: 'few-cells',
  },
  {
    about: 'a cell that the other player has fired at is no repeat',
    plan: ({ rules }) => [0, 1].map((index) => cellAt(rules.size, index)),
  },
];

/** A1 comes before the last row's first cell, since a reader that takes one digit has A10 for A1. */
function farEdges({ rules: { size }, enemy }: Scene): Plan {
  const [column, row] = [size.columns - 1, size.rows - 1];
  const cells = [
    { column: 0, row: 0 },
    { column: 0, row },
    { column, row },
    enemy.find(({ to }) => to.row === row)!.to,
    enemy.find(({ to }) => to.column === column)!.to,
  ];
  return cells.filter((cell, index) => cells.findIndex((each) => sameCell(each, cell)) === index);
}

/** Past each edge that the notation can cross. There is no letter before A or after Z, and an index runs on in the next row. */
function offTheGrid({ rules: { size }, numbering, water }: Scene): Plan {
  const { column, row } = water[0] ?? cellAt(size, 0);
  const isIndex = numbering?.cells === 'index';
  const beyond = [
    { column: isIndex ? 0 : column, row: size.rows },
    { column: isIndex ? size.columns - 1 : column, row: -1 },
    ...(isIndex || (!numbering && size.columns === MAX_SIDE) ? [] : [{ column: size.columns, row }]),
    ...(numbering && !isIndex ? [{ column: -1, row }] : []),
  ];
  return beyond.flatMap((cell, index) => [cell, ...water.slice(index, index + 1)]);
}

/** The misses in between end any volley, so that the repeats are of answered shots. */
function repeats({ enemy, water, rules }: Scene): Plan {
  const [first, ...rest] = shipCells(enemy[0]!);
  const [miss, ...misses] = water;
  const volley = volleySize(rules, rules.fleet.length);
  const pause = (): Cell[] => misses.splice(0, volley - 1);
  const isLastShip = enemy.length === 1;
  const repeatsOfHit = isLastShip && rest.length === 0 ? [] : [first, ...pause(), first];
  return [miss, ...pause(), miss, ...repeatsOfHit, ...(isLastShip ? [] : [...rest, ...pause(), first])];
}

/** After each refusal comes a cell that is a hit only on the enemy's board, so a lost turn shows at once. */
function refusalThenHit({ rules: { size }, enemy, own, water }: Scene): Plan {
  const [first, second] = enemy.flatMap(shipCells).filter((cell) => !own.some((ship) => covers(ship, cell)));
  return [water[0], water[0], first, ...(second ? [{ column: 0, row: size.rows }, second] : [])];
}

/** Leaves one cell of the first ship, hits the second, and only then sinks them in turn. */
function interleaved(pair: readonly [Ship, Ship] | undefined): Plan {
  if (!pair) return [undefined];
  const [[last, ...first], [other, ...second]] = [shipCells(pair[0]), shipCells(pair[1])];
  return [...first, other, last, ...second];
}

/** The longest, since ships of one cell show nothing. */
function equalPair(ships: readonly Ship[]): [Ship, Ship] | undefined {
  const longestFirst = ships.toSorted((a, b) => shipLength(b) - shipLength(a));
  return layouts.pairOf(longestFirst, (a, b) => shipLength(a) === shipLength(b));
}

function besideWreck({ rules: { size }, enemy: [ship], random }: Scene): Plan {
  const around = shipCells(surroundings(size, ship!)).filter((cell) => !covers(ship!, cell));
  return [...shipCells(ship!), ...random.sample(around, 2)];
}

/** Nothing if these fleets do not give the game that the kind wants, which another draw may mend. */
export function gameCase(
  kind: GameKind,
  legal: PerPlayer<readonly Ship[]>,
  draw: layouts.Draw,
  notation: Notation,
): GameCase | undefined {
  const { rules, random } = draw;
  const fleets = perPlayer((player) => kind.change?.(legal[player], draw) ?? legal[player]);
  const rehearsal = new Rehearsal(fleets, draw);
  const plans = perPlayer((player) => {
    const enemy = random.sample(fleets[opponent(player)], rules.fleet.length);
    const scene = { ...draw, ...notation, enemy, own: fleets[player], water: rehearsal.waterFor(player) };
    return kind.plan?.(scene) ?? [];
  });
  if (!isWhole(plans[1]) || !isWhole(plans[2])) return undefined;
  if (!rehearsal.play({ 1: [...plans[1]], 2: [...plans[2]] }, kind.ending ?? 'full')) return undefined;
  return { about: kind.about, fleets, moves: rehearsal.moves, winner: rehearsal.winner! };
}

function isWhole(plan: Plan): plan is readonly Cell[] {
  return !plan.includes(undefined);
}
