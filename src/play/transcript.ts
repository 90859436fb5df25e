// Events as lines of output, in each of the three formats.
import { type Move, PLAYERS } from '../engine/game.ts';
import { cellName } from '../engine/grid.ts';
import { shipName } from '../engine/ship.ts';
import { plural } from '../engine/words.ts';
import type { GameRecord } from '../notation/occupant.ts';
import { rulesJson } from '../notation/settings.ts';
import { printable, printableJson } from '../notation/text.ts';
import { renderHeat } from '../render/heat.ts';
import { PLAYING_WORDS, renderHelp } from '../render/help.ts';
import { roundedChance } from '../render/layout.ts';
import { renderPanel, renderPanels, viewerOf } from '../render/panels.ts';
import {
  describeEnd,
  describeFleet,
  describeHeat,
  describeHint,
  describeMove,
  describeStart,
  describeStatus,
} from '../render/sentences.ts';
import type { Style } from '../render/style.ts';
import type { GameEvent } from './events.ts';

export const PLAY_FORMATS = ['grid', 'line', 'json'] as const;
export type PlayFormat = (typeof PLAY_FORMATS)[number];

export function transcribe(event: GameEvent, format: PlayFormat, style: Style): string[] {
  if (format === 'json') return toJson(event).map(printableJson);
  return format === 'line' ? toSentences(event) : toGrids(event, style);
}

export function toSentences(event: GameEvent): string[] {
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
      return describeHeat(event.record.game.view(event.player), event.chances);
    case 'fleet':
      return [describeFleet(event.record, event.player)];
    case 'status':
      return describeStatus(event.record, event.player);
    case 'help':
      return PLAYING_WORDS.map(([word, meaning]) => `${word}: ${meaning}.`);
    case 'note':
      return [printable(event.text)];
    case 'end':
      return describeEnd(event.record, event.chosen);
    case 'unstarted':
      return [`The game has not begun: it is Player ${event.player}'s turn to place ships.`];
    case 'error':
      return [];
  }
}

function toGrids(event: GameEvent, style: Style): string[] {
  const grids = (record: GameRecord, latest: readonly Move[]): string[] => [
    ...renderPanels({ record, viewer: viewerOf(record, 'replay'), latest }, style),
    '',
  ];
  switch (event.kind) {
    case 'start': {
      const { length } = event.record.game.moves;
      const resumed = length > 0 ? [`Resumed after ${plural(length, 'move')}.`] : [];
      return [describeStart(event.record), ...resumed, ...grids(event.record, [])];
    }
    case 'move':
      return [...toSentences(event), ...grids(event.record, [event.move])];
    case 'heat':
      return ['Chances in %:', ...renderHeat(event.record.game.view(event.player), event.chances, style), ''];
    case 'fleet':
      return [
        ...renderPanel({ record: event.record, viewer: event.player, latest: [] }, event.player, style),
        '',
      ];
    case 'help':
      return renderHelp(PLAYING_WORDS, style.width);
    default:
      return toSentences(event);
  }
}

function toJson(event: GameEvent): object[] {
  switch (event.kind) {
    case 'start': {
      const { rules, moves } = event.record.game;
      return [{ event: 'start', rules: rulesJson(rules) }, ...moves.flatMap(moveJson)];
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
        },
      ];
    }
    case 'fleet':
      return [
        { event: 'fleet', player: event.player, ships: event.record.game.fleet(event.player).map(shipName) },
      ];
    case 'status':
    case 'help':
      return [{ event: event.kind, text: toSentences(event).join('\n') }];
    case 'error': {
      const { code, message, file, line, column } = event.problem;
      return [{ event: 'error', code, message, line, column, file }];
    }
    case 'end': {
      const { game } = event.record;
      const each = (count: 'shots' | 'hits' | 'sunk'): number[] =>
        PLAYERS.map((player) => game.score(player)[count]);
      return [
        {
          event: 'end',
          winner: game.winner ?? null,
          shots: each('shots'),
          hits: each('hits'),
          sunk: each('sunk'),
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
  if (move.kind === 'randomize') return [{ event: 'randomize', player: move.player }];
  return move.shots.map(({ player, cell, result, ship }) => ({
    event: 'shot',
    player,
    cell: cellName(cell),
    result,
    ship: ship && shipName(ship),
  }));
}
