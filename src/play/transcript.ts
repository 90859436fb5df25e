// Events as lines of output, in each of the three formats.
import type { Move } from '../engine/game.ts';
import { plural } from '../engine/words.ts';
import type { GameRecord } from '../notation/occupant.ts';
import { printableJson } from '../notation/text.ts';
import { renderHeat } from '../render/heat.ts';
import { PLAYING_WORDS, renderHelp } from '../render/help.ts';
import { renderPanel, renderPanels, viewerOf } from '../render/panels.ts';
import { describeStart } from '../render/sentences.ts';
import type { Style } from '../render/style.ts';
import type { GameEvent } from './events.ts';
import { toJson } from './json-events.ts';
import { toSentences } from './spoken-events.ts';

export const PLAY_FORMATS = ['grid', 'line', 'json'] as const;
export type PlayFormat = (typeof PLAY_FORMATS)[number];

export function transcribe(event: GameEvent, format: PlayFormat, style: Style): string[] {
  if (format === 'json') return toJson(event).map(printableJson);
  return format === 'line' ? toSentences(event) : toGrids(event, style);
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
