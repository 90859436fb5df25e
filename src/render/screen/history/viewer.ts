// A position of a saved game on the battle screen, with a timeline.
import { shotsOf } from '../../../engine/move.ts';
import { opponent } from '../../../engine/players.ts';
import type { Playback } from '../../../session/history/playback.ts';
import type { Colors } from '../../colors.ts';
import { drawBattle } from '../battle/battle.ts';
import { type Space, TEXT_WIDTH } from '../layout.ts';
import type { KeyHint } from '../legend.ts';
import { type Tint, tinted } from '../palette.ts';
import { promptLine, type Typing } from '../prompt-line.ts';
import type { ScreenStyle } from '../style.ts';
import { describePlayers, describeProgress } from './games.ts';
import { commentaryOn } from './position.ts';

export interface ViewerScene {
  readonly playback: Playback;
  /** They take the place of the viewer's own remarks. */
  readonly notices: readonly string[];
  readonly typing: Typing;
}

export function questionOf({ position, length }: Playback): string {
  return `Move ${position} of ${length}`;
}

export function drawViewer(
  { playback, notices, typing }: ViewerScene,
  space: Space,
  style: ScreenStyle,
): readonly string[] {
  const { record, whole, shooter, chances, coming } = playback;
  const { colors } = style;
  // Beside the chances, the next shots are marked, and the crosshair is on a better cell.
  const marked = chances ? coming.filter(({ chosen }) => chosen) : [];
  const mistake = marked.find(({ cost }) => cost > 0);
  const latest = record.game.moves.flatMap(shotsOf).findLast(({ player }) => player === shooter);
  // The ships' outlines would run through the figures.
  const fleets = chances ? { [shooter]: record.fleets[shooter] } : record.fleets;
  const scene = {
    record: { ...record, fleets },
    target: opponent(shooter),
    focus: (mistake ?? marked[0] ?? latest)?.cell ?? { column: 0, row: 0 },
    overlay: { chances, chosen: marked.map(({ cell }) => cell), aim: mistake?.best.cell },
    sign: `${describePlayers(whole)}, ${describeProgress(whole)}`,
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
    return [faulty!.has(column) ? '?' : isPlayed ? '=' : '-', isPlayed ? 'miss' : 'frame'];
  };
  return Array.from({ length: width }, (_, column) => tinted(...lookOf(column), colors)).join('');
}
