// A game in words. These alone are enough to play by.

import { type Cell, cellIndex, cellName } from '../engine/grid.ts';
import { type Concession, isConcession, type Move, type Shot } from '../engine/move.ts';
import { type Daily, dailyOf, type Occupants, opponent, PLAYERS, type Player } from '../engine/players.ts';
import {
  type GameRecord,
  hasFleet,
  isDoubleForfeit,
  shipsSunkBy,
  type Verification,
  verificationOf,
} from '../engine/record.ts';
import { answersOf } from '../engine/rules.ts';
import { covers, type Ship, shipName, sortedFleet } from '../engine/ship.ts';
import { fleetOf } from '../engine/table.ts';
import { answerName, cellsIn, isDestroyed, type View } from '../engine/view.ts';
import { listed, plural } from '../engine/words.ts';
import type { GameEvent } from '../game/events.ts';
import { describeRules } from '../notation/rules.ts';
import { printable } from '../notation/text.ts';
import { cellNames, cellsLeft, describeChart } from './chart-words.ts';
import { describeHelp, playingWords } from './help.ts';
import { fleetTitle, fullNameOf, nameOf, rulesName } from './names.ts';
import { percent } from './numbers.ts';

export function describeStart(record: GameRecord): string {
  const { game, occupants } = record;
  const daily = dailyOf(occupants);
  const rival = hasFleet(record) ? `against ${fullNameOf(occupants, 2)}` : 'shoots alone';
  const what = daily ? dailyTitle(daily) : `${fullNameOf(occupants, 1)} ${rival}`;
  return `${what}, by the ${rulesName(game.rules)} rules: ${describeRules(game.rules)}.`;
}

export function dailyTitle({ day, attempt }: Daily): string {
  return attempt === 'again' ? `Daily game of ${day} (not counted)` : `Daily game of ${day}`;
}

/** A sentence for each shot. */
export function describeMove(occupants: Occupants, move: Move): string[] {
  const name = nameOf(occupants, move.player);
  if (isConcession(move)) {
    const sentences = {
      resign: `${name} resigns.`,
      forfeit: `${name} forfeits.`,
      cheated: `${name} is caught cheating.`,
    };
    return [sentences[move.kind]];
  }
  if (move.kind === 'randomize') return [`${name} randomizes: ships not yet hit have moved.`];
  const shots = move.shots.map((shot) => describeShot(occupants, shot));
  return move.kind === 'destroy' ? [`${name} calls destroy: both sides fire at random.`, ...shots] : shots;
}

function describeShot(occupants: Occupants, shot: Shot): string {
  return `${nameOf(occupants, shot.player)} fires at ${cellName(shot.cell)}: ${answerName(shot)}.`;
}

export function describeHint(cell: Cell, chance: number): string {
  return `Hint: ${cellName(cell)}, with a ${percent(chance)} chance of a hit.`;
}

export function describeHeat(view: View, chances: readonly number[], letteredRows: boolean): string[] {
  const { size } = view.rules;
  const untried = cellsIn(view, 'untried');
  return Array.from({ length: size.rows }, (_, row) => {
    const cells = untried.filter((cell) => cell.row === row);
    const entries = cells.map((cell) => `${cellName(cell)} ${percent(chances[cellIndex(size, cell)]!)}`);
    return `${letteredRows ? 'Column' : 'Row'} ${row + 1}: ${entries.join(', ') || 'all tried'}.`;
  });
}

export function survivors({ game, fleets }: GameRecord, player: Player): Ship[] {
  const enemyView = game.view(opponent(player));
  return sortedFleet(fleets[player]?.ships ?? []).filter((ship) => !isDestroyed(enemyView, ship));
}

export function describeFleet(record: GameRecord, player: Player): string {
  const { game, occupants } = record;
  const enemyView = game.view(opponent(player));
  const ships = sortedFleet(fleetOf(record, player).ships).map((ship) => {
    if (isDestroyed(enemyView, ship)) return `${shipName(ship)} sunk`;
    const hits = cellsIn(enemyView, 'hit').filter((cell) => covers(ship, cell));
    return shipName(ship) + (hits.length > 0 ? ` hit at ${listed(hits.map(cellName))}` : '');
  });
  return `${hasFleet(record) ? fleetTitle(occupants, player) : 'The fleet'}: ${ships.join(', ')}.`;
}

/** All that the target grid shows, and the score. */
export function describeStatus(record: GameRecord, player: Player): string[] {
  const { game, occupants } = record;
  const view = game.view(player);
  const afloat = (side: Player): string => game.view(opponent(side)).afloat.join(', ') || 'none';
  const left = (side: Player): string =>
    answersOf(game.rules) === 'hits'
      ? `${plural(cellsLeft(game.view(opponent(side))), 'ship cell')} not yet hit`
      : `these lengths afloat: ${afloat(side)}`;
  const toDo =
    answersOf(game.rules) === 'hits'
      ? `${plural(cellsLeft(view), 'ship cell')} left to hit`
      : `these lengths left to sink: ${afloat(2)}`;
  const scores = hasFleet(record)
    ? PLAYERS.map((side) => `${describeScore(record, side)}, and has ${left(side)}.`)
    : [`${describeScore(record, 1)}, and has ${toDo}.`];
  return [...scores, ...describeChart(view, `${nameOf(occupants, player)} has sunk`)];
}

export function describeScore({ game, occupants }: GameRecord, player: Player): string {
  const { shots, hits } = game.score(player);
  return `${nameOf(occupants, player)} fired ${plural(shots, 'shot')}, ${plural(hits, 'hit')}`;
}

export function describeVictory(record: GameRecord, winner: Player): string[] {
  const { game, occupants } = record;
  if (!hasFleet(record)) {
    const how = winner === 1 ? 'sinks the fleet in' : 'gives up after';
    return [`${nameOf(occupants, 1)} ${how} ${plural(game.score(1).shots, 'shot')}.`];
  }
  const destroyed = [winner, opponent(winner)].map(
    (player) => `${nameOf(occupants, player)} destroyed ${plural(shipsSunkBy(record, player), 'ship')}`,
  );
  const { concession } = game;
  const how = concession
    ? howConceded(occupants, concession)
    : `in ${plural(game.score(winner).shots, 'shot')}`;
  return [`${fullNameOf(occupants, winner)} wins ${how}.`, `${destroyed.join(', ')}.`];
}

/** What follows "wins" where the loser's concession decided the game. */
export function howConceded(occupants: Occupants, { kind, player }: Concession): string {
  return {
    resign: 'by resignation',
    forfeit: 'by forfeit',
    cheated: `because ${nameOf(occupants, player)} cheated`,
  }[kind];
}

/** Who won a finished game, and whether that is verified. Says nothing of an unfinished one. */
export function describeResult(record: GameRecord): string[] {
  if (isDoubleForfeit(record)) return ['Both players forfeit, and neither wins.'];
  const { winner } = record.game;
  return winner ? [describeVictory(record, winner)[0]!, ...describeAudit(verificationOf(record))] : [];
}

/** Who won and what is left, or whose turn it is. */
function describeEnd(record: GameRecord, chosen: readonly Cell[]): string[] {
  const { game, occupants } = record;
  if (game.winner === 1 && !hasFleet(record)) return describeVictory(record, 1);
  if (game.winner) {
    const left = survivors(record, game.winner).map(shipName);
    // A winner may have no ship left, if the side that sank them cheated.
    const ships = record.fleets[game.winner] ? left.join(', ') || 'none' : 'not known';
    return [...describeVictory(record, game.winner), `Surviving ships: ${ships}.`];
  }
  const volley =
    chosen.length > 0 ? [`The volley ${cellNames(chosen)} was not complete, and was not fired.`] : [];
  return [...volley, `The game is not over: it is ${nameOf(occupants, game.turn)}'s turn.`];
}

/** An event in plain sentences. Errors have their own way out, on stderr. */
export function toSentences(event: GameEvent, letteredRows = false): string[] {
  switch (event.kind) {
    case 'start': {
      const { game, occupants } = event.record;
      return [describeStart(event.record), ...game.moves.flatMap((move) => describeMove(occupants, move))];
    }
    case 'move':
      return describeMove(event.record.occupants, event.move);
    case 'hint':
      return [describeHint(event.cell, event.chance)];
    case 'heat':
      return describeHeat(event.record.game.view(event.player), event.chances, letteredRows);
    case 'fleet':
      return [describeFleet(event.record, event.player)];
    case 'status':
      return describeStatus(event.record, event.player);
    case 'help':
      return describeHelp(event.words ?? playingWords());
    case 'note':
      return [printable(event.text)];
    case 'end':
      return [
        ...describeEnd(event.record, event.chosen),
        ...describeAudit({ verified: event.verified, cheated: event.record.game.cheater }),
        ...(event.summary ? [...event.summary.sentences, '', ...event.summary.share] : []),
      ];
    case 'unstarted':
      return [`The game has not begun: it is Player ${event.player}'s turn to place ships.`];
    case 'refused':
      return [];
  }
}

/** Says nothing of a game that needed no audit, or where cheating is told already as the reason for the win. */
export function describeAudit({ verified, cheated }: Verification): string[] {
  if (verified === undefined || cheated) return [];
  return [verified ? 'Verified: every answer was true.' : 'Not verified: no true fleet was revealed.'];
}
