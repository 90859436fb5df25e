// From an order to a move: the public game checks it, and the fleets answer it.

import { assertAnswers } from './audit.ts';
import type { Fleet } from './fleet.ts';
import type { Cell } from './grid.ts';
import { type Attack, DESTROY_SHOTS, type FireOrder, type Move, type Order, type Shot } from './move.ts';
import { opponent, type PerPlayer, PLAYERS, type Player, perPlayer } from './players.ts';
import { fail } from './problem.ts';
import type { PublicGame } from './public-game.ts';
import type { Ship } from './ship.ts';
import { type Answer, sinksAll } from './view.ts';
import { plural } from './words.ts';

/** A game with those of its fleets that are at hand. Another may be on a second computer, or on paper. */
export interface Table {
  readonly game: PublicGame;
  readonly fleets: Partial<PerPlayer<Fleet>>;
}

/** Carries out an order of the player whose turn it is. One that is refused throws, and changes nothing. */
export function play(table: Table, order: Order): Move {
  const mayOverturn = order.kind === 'cheated' && !table.game.cheater;
  if (!mayOverturn) table.game.assertUnfinished();
  const move = moveFor(table, order);
  table.game.apply(move);
  return move;
}

export function fleetOf({ fleets }: Table, owner: Player): Fleet {
  return fleets[owner] ?? fail('fleet', `player ${owner}'s fleet is not known here`);
}

/** The enemy's fleet answers, if it is here. Otherwise the order must bring its answers, which are checked. */
export function answersTo({ game, fleets }: Table, { cells, answers }: FireOrder): readonly Answer[] {
  const [view, enemy] = [game.view(game.turn), opponent(game.turn)];
  if (fleets[enemy]) return fleets[enemy].answer(view, cells);
  if (!answers) {
    fail('syntax', `player ${enemy}'s fleet is not known here, so a shot needs its answer, as in "B7 miss"`);
  }
  assertAnswers(view, cells, answers);
  return answers;
}

function moveFor(table: Table, order: Order): Move {
  switch (order.kind) {
    case 'fire':
      return fire(table, order);
    case 'destroy':
      return destroy(table, order.cells);
    case 'randomize':
      return randomize(table, order.ships);
    default:
      return order;
  }
}

/** Only a volley that wins may be short. */
function fire(table: Table, volley: FireOrder): Attack {
  const { game } = table;
  const { turn: player, shotsDue } = game;
  const { length } = volley.cells;
  game.assertTargets(player, volley.cells);
  const answers = answersTo(table, volley);
  if (length > shotsDue || (length < shotsDue && !sinksAll(game.view(player), answers))) {
    fail('syntax', `this turn has ${plural(shotsDue, 'shot')}, not ${length}`);
  }
  const attack = { kind: 'fire', player, shots: answers.map((answer) => shotBy(player, answer)) } as const;
  if (volley.hinted) return { ...attack, hinted: true };
  return volley.advised ? { ...attack, advised: true } : attack;
}

/** The sides fire at the cells alternately, starting with the player whose turn it is and stays. */
function destroy(table: Table, cells: readonly Cell[]): Attack {
  const { game } = table;
  game.assertAllows('destroy');
  const shooter = (index: number): Player => (index % 2 === 0 ? game.turn : opponent(game.turn));
  const answers = perPlayer((side) => {
    const targets = cells.filter((_, index) => shooter(index) === side);
    game.assertTargets(side, targets);
    return fleetOf(table, opponent(side)).answer(game.view(side), targets);
  });
  const wins = perPlayer((side) => sinksAll(game.view(side), answers[side]));
  const isDecisive = PLAYERS.some((side) => wins[side]);
  if (cells.length > 2 * DESTROY_SHOTS || (cells.length < 2 * DESTROY_SHOTS && !isDecisive)) {
    fail('syntax', `destroy has ${DESTROY_SHOTS} shots for each side, not ${cells.length} in all`);
  }
  const shots: Shot[] = [];
  for (const index of cells.keys()) {
    const player = shooter(index);
    shots.push(shotBy(player, answers[player].shift()!));
    if (wins[player] && answers[player].length === 0) break;
  }
  return { kind: 'destroy', player: game.turn, shots };
}

function randomize(table: Table, ships: readonly Ship[]): Move {
  const { game } = table;
  game.assertAllows('randomize');
  fleetOf(table, game.turn).relocate(game.view(opponent(game.turn)), ships, game.moves.length);
  return { kind: 'randomize', player: game.turn };
}

/** The usual answers are spelled out, since spreading them would take a tenth of a match's time. */
function shotBy(player: Player, answer: Answer): Shot {
  const { cell, result, ship } = answer;
  if (answer.length) return { player, ...answer };
  return ship ? { player, cell, result, ship } : { player, cell, result };
}
