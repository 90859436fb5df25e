// Events as programs read them. The names and fields are a promise: add, but never change.

import { cellName } from '../engine/grid.ts';
import type { Move } from '../engine/move.ts';
import { dailyOf, PLAYERS } from '../engine/players.ts';
import { shipsSunkBy } from '../engine/record.ts';
import { shipName } from '../engine/ship.ts';
import { fleetOf } from '../engine/table.ts';
import type { GameEvent } from '../game/events.ts';
import { rulesJson } from '../notation/rules.ts';
import { ALL_RULES } from '../notation/settings.ts';
import { roundedChance } from './numbers.ts';
import { toSentences } from './sentences.ts';

export function toJson(event: GameEvent): object[] {
  switch (event.kind) {
    case 'start': {
      const { rules, moves } = event.record.game;
      const daily = dailyOf(event.record.occupants)?.day;
      return [{ event: 'start', rules: rulesJson(rules, ALL_RULES), daily }, ...moves.flatMap(moveJson)];
    }
    case 'move':
      return moveJson(event.move);
    case 'hint':
      return [
        {
          event: 'hint',
          player: event.player,
          cell: cellName(event.cell),
          chance: roundedChance(event.chance),
        },
      ];
    case 'heat': {
      const { columns, rows } = event.record.game.rules.size;
      const row = (index: number): number[] =>
        event.chances.slice(index * columns, (index + 1) * columns).map(roundedChance);
      return [
        {
          event: 'heat',
          player: event.player,
          chances: Array.from({ length: rows }, (_, index) => row(index)),
          rough: event.rough || undefined,
        },
      ];
    }
    case 'fleet':
      return [
        {
          event: 'fleet',
          player: event.player,
          ships: fleetOf(event.record, event.player).ships.map(shipName),
        },
      ];
    case 'status':
    case 'help':
      return [{ event: event.kind, text: toSentences(event).join('\n') }];
    case 'refused':
      return event.error.problems.map(({ code, message, file, line, column }) => {
        return { event: 'error', code, message, line, column, file };
      });
    case 'end': {
      const { game } = event.record;
      const each = (count: 'shots' | 'hits'): number[] => PLAYERS.map((player) => game.score(player)[count]);
      return [
        {
          event: 'end',
          winner: game.winner ?? null,
          shots: each('shots'),
          hits: each('hits'),
          sunk: PLAYERS.map((player) => shipsSunkBy(event.record, player)),
          verified: event.verified,
          cheated: game.cheater,
          par: event.summary?.par,
          share: event.summary?.share.join('\n'),
        },
      ];
    }
    case 'unstarted':
      return [{ event: 'end', winner: null, shots: [0, 0], hits: [0, 0], sunk: [0, 0] }];
    case 'note':
      return [];
  }
}

function moveJson(move: Move): object[] {
  if (!('shots' in move)) return [{ event: move.kind, player: move.player }];
  return move.shots.map(({ player, cell, result, ship, name, length }) => ({
    event: 'shot',
    player,
    cell: cellName(cell),
    result,
    ship: ship && shipName(ship),
    name,
    length,
  }));
}
