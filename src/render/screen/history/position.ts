// A position of a saved game, in plain grids or in words.
import { shotsOf } from '../../../engine/move.ts';
import { PLAYERS } from '../../../engine/players.ts';
import { viewerOf } from '../../../engine/record.ts';
import type { Playback } from '../../../session/history/playback.ts';
import { renderHeat } from '../../heat.ts';
import { renderPanels } from '../../panels.ts';
import {
  describeFleet,
  describeHeat,
  describeStart,
  describeStatus,
  describeVictory,
} from '../../sentences.ts';
import type { Style } from '../../style.ts';
import { logOf } from '../battle/log.ts';
import { paragraphs } from '../layout.ts';
import { asDrawn } from '../lettering.ts';
import type { ScreenStyle } from '../style.ts';
import { remarksOn } from './remarks.ts';

/** For a terminal that only adds lines. */
export function renderPosition(playback: Playback, withGrids: boolean, style: Style & ScreenStyle): string[] {
  const { record, shooter, chances } = playback;
  const { game, occupants } = record;
  const [view, latest] = [game.view(shooter), game.moves.slice(-1)];
  const news = latest.length > 0 ? logOf(record, latest).map(({ text }) => text) : [describeStart(record)];
  const words = paragraphs([...news, ...commentaryOn(playback)], style.width, '  ');
  if (!withGrids) {
    const rows = chances ? describeHeat(view, chances).map((row) => asDrawn(row, style)) : [];
    return [...paragraphs(rows, style.width, '  '), ...words];
  }
  const viewer = viewerOf(occupants, playback.whole.game.winner ? 'replay' : 'shared');
  const grids = chances
    ? ['Chances in %', ...renderHeat(view, chances, style)]
    : renderPanels({ record, viewer, latest: latest.flatMap(shotsOf) }, style);
  return [...grids, '', ...words];
}

/** All that the grids show. */
export function describePosition({ record, shooter }: Playback): string[] {
  const fleets = PLAYERS.filter((player) => record.fleets[player]).map((player) =>
    describeFleet(record, player),
  );
  return [...describeStatus(record, shooter), ...fleets];
}

/** The result, if the game ends here, and the coach's remarks. */
export function commentaryOn(playback: Playback): string[] {
  const { winner } = playback.record.game;
  const result = winner ? describeVictory(playback.record, winner).slice(0, 1) : [];
  return [...result, ...remarksOn(playback)];
}
