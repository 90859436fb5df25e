// Games in a row, with each player learning from them if it can.

import type { Strategy } from '../../src/computer/strategy.ts';
import { Game } from '../../src/engine/game.ts';
import type { Cell } from '../../src/engine/grid.ts';
import { opponent, type Player, perPlayer } from '../../src/engine/players.ts';
import { Random } from '../../src/engine/random.ts';
import type { Rules } from '../../src/engine/rules.ts';

/** Plays one game, and returns who won, the shots of each, and the players as they are after it. */
function play(rules: Rules, players: Record<Player, Strategy>, solo: boolean, seed: [number, ...number[]]) {
  // A stream for each fleet gives every shooter the same ones.
  const fleets = perPlayer((player) => players[player].place(rules, new Random(...seed, player)));
  const random = new Random(...seed);
  const game = new Game(rules, fleets, solo);
  const shots = perPlayer((): Cell[] => []);
  while (!game.winner) {
    const volley = players[game.turn].shoot(game.view(game.turn), game.shotsDue, random);
    shots[game.turn].push(...volley);
    game.fire(volley);
  }
  const wiser = perPlayer((player) => {
    const other = opponent(player);
    const past = { rules, fleet: fleets[other], fired: shots[player], incoming: shots[other] };
    return players[player].learn?.(past) ?? players[player];
  });
  return { winner: game.winner, shots, wiser };
}

/** The shots that a shooter needs in each game against the fleets of one opponent, who never fires. */
export function soloSeries(
  rules: Rules,
  shooter: Strategy,
  placer: Strategy,
  games: number,
  ...seed: [number, ...number[]]
): number[] {
  let players = { 1: shooter, 2: placer };
  return Array.from({ length: games }, (_, game) => {
    const { shots, wiser } = play(rules, players, true, [...seed, game]);
    players = wiser;
    return shots[1].length;
  });
}

/** For each game of a match, 100 if `a` won it and else 0. They move first in turn. */
export function duelSeries(
  rules: Rules,
  a: Strategy,
  b: Strategy,
  games: number,
  ...seed: [number, ...number[]]
) {
  let players = { 1: a, 2: b };
  return Array.from({ length: games }, (_, game) => {
    const { winner, wiser } = play(rules, players, false, [...seed, game]);
    players = { 1: wiser[2], 2: wiser[1] };
    return winner === 1 + (game % 2) ? 100 : 0;
  });
}
