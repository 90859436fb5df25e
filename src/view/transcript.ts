// Events as lines of output, in each of the three formats.

import { type Move, shotsOf } from '../engine/move.ts';
import type { PerPlayer } from '../engine/players.ts';
import { type GameRecord, viewerOf } from '../engine/record.ts';
import { plural } from '../engine/words.ts';
import type { GameEvent } from '../game/events.ts';
import { printableJson } from '../notation/text.ts';
import { renderHeat } from './grids.ts';
import { playingWords, renderHelp } from './help.ts';
import { toJson } from './json-events.ts';
import { renderSide, renderSides } from './plain-sides.ts';
import { describeStart, toSentences } from './sentences.ts';
import type { PlayFormat, Style } from './style.ts';

/** Gives the lines for each event of one game. */
export function transcriber(format: PlayFormat, style: Style): (event: GameEvent) => string[] {
  if (format === 'json') return (event) => toJson(event).map(printableJson);
  if (format === 'line') return (event) => toSentences(event, style.letteredRows);
  const grids = gridDrawer(style);
  return (event) => toGrids(event, grids, style);
}

type Grids = (record: GameRecord, move?: Move) => string[];

/** Drawing is most of a replay's time, so a panel that a move has not changed is not drawn again. */
function gridDrawer(style: Style): Grids {
  const panels: Partial<PerPlayer<string[]>> = {};
  return (record, move) => {
    // With colour, the shooter's own panel changes too: the shot before is no longer set apart.
    const keepsOwn = move?.kind === 'fire' && !record.game.winner && !style.colors.isColorSupported;
    const scene = { record, viewer: viewerOf(record.occupants, 'replay'), latest: move ? shotsOf(move) : [] };
    return renderSides(scene, style, (_, owner, fitted) => {
      if (!keepsOwn || owner !== move.player) panels[owner] = renderSide(scene, owner, fitted);
      return panels[owner]!;
    }).concat('');
  };
}

function toGrids(event: GameEvent, grids: Grids, style: Style): string[] {
  switch (event.kind) {
    case 'start': {
      const { length } = event.record.game.moves;
      const resumed = length > 0 ? [`Resumed after ${plural(length, 'move')}.`] : [];
      return [describeStart(event.record), ...resumed, ...grids(event.record)];
    }
    case 'move':
      return toSentences(event).concat(grids(event.record, event.move));
    case 'heat':
      return [...renderHeat(event.record.game.view(event.player), event.chances, style), ''];
    case 'fleet':
      return [
        ...renderSide({ record: event.record, viewer: event.player, latest: [] }, event.player, style),
        '',
      ];
    case 'help':
      return renderHelp(event.words ?? playingWords(), style.width);
    default:
      return toSentences(event);
  }
}
