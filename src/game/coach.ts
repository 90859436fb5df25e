// The coach's `hint` and `heat`.
import { type ChanceMap, chanceMap, likeliest } from '../computer/chances.ts';
import { type Cell, cellIndex } from '../engine/grid.ts';
import type { GameRecord } from '../engine/record.ts';
import { cellsIn } from '../engine/view.ts';
import type { GameEvent } from './events.ts';

export interface Coaching {
  readonly events: readonly GameEvent[];
  /** The cells that the coach has helped with. A shot at one of them is marked as hinted. */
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

/** The coach's map for the player whose turn it is, and a word of warning if it is rough. */
export function heatEvents(record: GameRecord, map: ChanceMap): GameEvent[] {
  const text = 'This map is rough: with so many ships, or so little room, the chances are only estimates.';
  const heat: GameEvent = { kind: 'heat', record, player: record.game.turn, ...map };
  return map.rough ? [heat, { kind: 'note', text }] : [heat];
}
