// A position of a saved game: on the battle screen with a timeline, in plain grids, or in words.

import { shotsOf } from '../../engine/move.ts';
import { opponent, PLAYERS } from '../../engine/players.ts';
import { viewerOf } from '../../engine/record.ts';
import { renderHeat } from '../../view/grids.ts';
import { describePlayers } from '../../view/names.ts';
import { renderSides } from '../../view/plain-sides.ts';
import { type KeyHint, promptLine, type Typing } from '../../view/screen/bars.ts';
import { drawBattle } from '../../view/screen/battle.ts';
import { paragraphs, type Space, TEXT_WIDTH } from '../../view/screen/layout.ts';
import { logOf } from '../../view/screen/log.ts';
import { type Tint, tinted } from '../../view/screen/palette.ts';
import {
  describeFleet,
  describeHeat,
  describeResult,
  describeStart,
  describeStatus,
} from '../../view/sentences.ts';
import type { Colors, Style } from '../../view/style.ts';
import type { Playback } from './playback.ts';
import { describeAssistance, describeState, questionOf, remarksOn } from './words.ts';

export interface ViewerScene {
  readonly playback: Playback;
  /** They take the place of the viewer's own remarks. */
  readonly notices: readonly string[];
  readonly typing: Typing;
}

export function drawViewer(
  { playback, notices, typing }: ViewerScene,
  space: Space,
  style: Style,
): readonly string[] {
  const { record, whole, shooter, chances, coming } = playback;
  const { colors } = style;
  // Beside the chances, the next shots are marked, and the crosshair is on a better cell.
  const marked = chances ? coming.filter(({ chosen }) => chosen) : [];
  const mistake = marked.find(({ cost }) => cost > 0);
  const latest = record.game.moves.flatMap(shotsOf).findLast(({ player }) => player === shooter);
  const target = opponent(shooter);
  // The ships' outlines would run through the figures, so the ships are only listed.
  const fleet = chances && { ships: [], listed: record.fleets[target]?.ships };
  const scene = {
    record,
    target,
    focus: (mistake ?? marked[0] ?? latest)?.cell ?? { column: 0, row: 0 },
    overlay: { chances, chosen: marked.map(({ cell }) => cell), aim: mistake?.best.cell, ...fleet },
    sign: `${describePlayers(whole)}, ${describeState(whole)}`,
    notices: (notices.length > 0 ? notices : commentaryOn(playback)).map(colors.bold),
    keys: keysOf(playback, space),
    prompt: (width: number) => [
      drawTimeline(playback, width, colors),
      ...promptLine(questionOf(playback), typing, width, colors),
    ],
  };
  return drawBattle(scene, space, style).lines;
}

function keysOf({ isPlaying, mayCoach }: Playback, { width }: Space): KeyHint[] {
  const play: KeyHint = ['Space', isPlaying ? 'stop' : 'play'];
  const coaching: KeyHint[] = mayCoach
    ? [
        ['Tab', 'chances'],
        ['Down', 'mistake'],
      ]
    : [];
  const help: KeyHint = ['?', 'help'];
  return width < TEXT_WIDTH
    ? [['Left Right', 'step'], play, help]
    : [['Left Right', 'step'], play, ...coaching, help, ['Esc', 'back']];
}

/** The game from left to right: `=` is played, `O` is here, `?` is a mistake and `!` one of the worst. */
function drawTimeline(
  { position, length, mistakes, worst }: Playback,
  width: number,
  colors: Colors,
): string {
  const columnOf = (move: number): number => Math.round((move / (length || 1)) * (width - 1));
  const [faulty, grave] = [mistakes, worst].map((shots) => new Set(shots.map(({ move }) => columnOf(move))));
  const here = columnOf(position);
  const lookOf = (column: number): [string, Tint] => {
    if (column === here) return ['O', 'aim'];
    if (grave!.has(column)) return ['!', 'hit'];
    const isPlayed = column < here;
    return [faulty!.has(column) ? '?' : isPlayed ? '=' : '-', isPlayed ? 'sea' : 'shallows'];
  };
  return Array.from({ length: width }, (_, column) => tinted(...lookOf(column), colors)).join('');
}

/** For a terminal that only adds lines. */
export function renderPosition(playback: Playback, withGrids: boolean, style: Style): string[] {
  const { record, shooter, chances } = playback;
  const { game, occupants } = record;
  const [view, latest] = [game.view(shooter), game.moves.slice(-1)];
  const news =
    latest.length > 0
      ? logOf(record, latest).map(({ text }) => text)
      : [describeStart(record), ...describeAssistance(playback.whole)];
  const words = paragraphs([...news, ...commentaryOn(playback)], style.width, '  ');
  if (!withGrids) {
    const rows = chances ? describeHeat(view, chances, style.letteredRows) : [];
    return [...paragraphs(rows, style.width, '  '), ...words];
  }
  const viewer = viewerOf(occupants, playback.whole.game.winner ? 'replay' : 'shared');
  const grids = chances
    ? renderHeat(view, chances, style)
    : renderSides({ record, viewer, latest: latest.flatMap(shotsOf) }, style);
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
function commentaryOn(playback: Playback): string[] {
  const result = playback.position === playback.length ? describeResult(playback.whole) : [];
  return [...result, ...remarksOn(playback)];
}
