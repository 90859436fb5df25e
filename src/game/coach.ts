import { chanceMap, likeliest } from '../computer/chances.ts';
import { type Cell, cellIndex } from '../engine/grid.ts';
import type { GameRecord } from '../engine/record.ts';
import { cellsIn } from '../engine/view.ts';
import { type GameEvent, heatEvents } from './events.ts';

export interface Coaching {
  readonly events: GameEvent[];
  /** A shot at one of these is no longer the player's own idea. */
  readonly cells: readonly Cell[];
}

/** Advice for the player whose turn it is. A hint passes over the cells `chosen` for the volley. */
export function coach(kind: 'hint' | 'heat', record: GameRecord, chosen: readonly Cell[]): Coaching {
  const { turn: player, rules } = record.game;
  const view = record.game.view(player);
  const map = chanceMap(view);
  if (kind === 'heat') return { events: heatEvents(record, map), cells: cellsIn(view, 'untried') };
  const open = [...map.chances];
  for (const cell of chosen) open[cellIndex(rules.size, cell)] = -1;
  const best = likeliest(view, open);
  return { events: [{ kind, player, ...best }], cells: [best.cell] };
}
