// The battle screen. Its parts get their lines in the order of their importance, so it fits any window.

import type { Cell } from '../../engine/grid.ts';
import type { Player } from '../../engine/players.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Sea } from '../cells.ts';
import { rulesName } from '../names.ts';
import type { Style } from '../style.ts';
import { flowed, type KeyHint, keyEntries, legendEntries, titleBar } from './bars.ts';
import { Budget, blankLines, lastOf, paragraphs, SEA_LINES, type Space, TEXT_WIDTH } from './layout.ts';
import { drawLog, lastTurns } from './log.ts';
import { Seas, type SideRoom } from './seas.ts';
import { sidesOf } from './sides.ts';
import { framed, type Picture, type Surround, type Viewport } from './viewport.ts';

export interface BattleScene {
  /** With only the fleets that may be shown. */
  readonly record: GameRecord;
  /** Whose waters are being fired at, and what is drawn over them. */
  readonly target: Player;
  /** The cell of those waters to keep in view. */
  readonly focus: Cell;
  readonly overlay: Pick<Sea, 'aim' | 'chosen' | 'chances'>;
  /** A few words for the right of the title bar. */
  readonly sign: string;
  /** What stands between the log and the keys: refusals, a hint, a remark. */
  readonly notices: readonly string[];
  /** The most needed first, as a narrow window shows only those. */
  readonly keys: readonly KeyHint[];
  /** The last lines. */
  prompt(width: number): readonly string[];
}

/** The lines that everything but the seas needs. Cells are drawn taller only if the window has room beyond these. */
const OTHER_LINES = 14;
const LOG_LINES = { least: 2, most: 6 };

/** Which parts are shown, and with how many lines. */
interface Room {
  readonly sides: SideRoom;
  readonly log: number;
  readonly keys: boolean;
  readonly legend: boolean;
  readonly title: boolean;
  /** The blank lines between the parts. */
  readonly gaps: number;
}

/** `previous` is the viewport of the last picture, so that the sea scrolls no further than it must. */
export function drawBattle(scene: BattleScene, space: Space, style: Style, previous?: Viewport): Picture {
  const seas = seasOf(scene, space, style, previous);
  const width = Math.min(space.width, Math.max(seas.width, TEXT_WIDTH));
  const prompt = scene.prompt(width);
  const news = [
    ...drawLog(scene.record, lastTurns(scene.record.game), width, style),
    ...paragraphs(scene.notices, width),
  ];
  const room = shareOut(space.height - prompt.length, news.length, seas);
  const log = lastOf([...drawEarlierLog(scene.record, room.log, width, style), ...news], room.log);
  const { head, foot } = drawText(scene, log, room, width, style);
  const surround = { head, foot: [...foot, ...prompt], textWidth: width, pictureWidth: seas.width };
  return framed(seas.draw(room.sides), surround, space);
}

function seasOf(scene: BattleScene, space: Space, style: Style, previous?: Viewport): Seas {
  const { record, target, focus, overlay } = scene;
  const sides = sidesOf(record, lastTurns(record.game)).map((side) =>
    side.owner === target ? { ...side, sea: { ...side.sea, ...overlay } } : side,
  );
  const roomy = { width: space.width, height: space.height - OTHER_LINES };
  return new Seas(sides, { owner: target, focus, previous }, roomy, style);
}

/** Older moves, dimmed, in the lines of the log that the last turns do not need. One line is kept free for a notice. */
function drawEarlierLog(record: GameRecord, lines: number, width: number, style: Style): string[] {
  const { moves } = record.game;
  const latest = lastTurns(record.game);
  const earlier = lastOf(moves.slice(0, moves.length - latest.length), 2 * LOG_LINES.most);
  const left = lines - drawLog(record, latest, width, style).length - 1;
  return lastOf(drawLog(record, earlier, width, style, true), left);
}

/** What stands above the seas, and between them and the prompt. */
function drawText(
  { record, sign, keys }: BattleScene,
  log: readonly string[],
  room: Room,
  width: number,
  style: Style,
): Pick<Surround, 'head' | 'foot'> {
  const { rules } = record.game;
  const { colors } = style;
  const gap = (rank: number): string[] => (room.gaps >= rank ? [''] : []);
  const title = titleBar(`BATTLESHIP  ${rulesName(rules)} rules`, sign, width, colors);
  return {
    head: room.title ? [title, ...gap(2)] : [],
    foot: [
      ...gap(1),
      ...log,
      ...blankLines(room.log - log.length),
      ...gap(3),
      ...(room.legend ? flowed(legendEntries(rules, style), width).slice(0, 1) : []),
      ...(room.keys ? flowed(keyEntries(keys, colors), width).slice(0, 1) : []),
    ],
  };
}

/** Gives the window's lines to the parts, the most important first. So a low window loses the latest news last. */
function shareOut(height: number, newsLines: number, seas: Seas): Room {
  const budget = new Budget(height);
  const { seaLines, panelLines } = seas;
  let log = budget.take(Math.max(newsLines, LOG_LINES.least));
  let sea = budget.take(Math.min(seaLines, SEA_LINES.least));
  const heading = budget.takeAll(1);
  const keys = budget.takeAll(1);
  sea += budget.take(Math.min(seaLines, SEA_LINES.usual) - sea);
  let panel = budget.take(1);
  const hasSummary = seas.areStacked && budget.takeAll(1);
  sea += budget.take(seaLines - sea);
  const legend = budget.takeAll(1);
  const isStacked = hasSummary && budget.takeAll(seaLines + 2);
  if (panel > 0 && budget.takeAll((panelLines - 1) * (isStacked ? 2 : 1))) panel = panelLines;
  log += budget.take(LOG_LINES.least + 1 - log);
  const title = budget.takeAll(1);
  const gaps = budget.take(3);
  log += budget.take(LOG_LINES.most - log);
  const other = isStacked ? 'stacked' : hasSummary ? 'summary' : undefined;
  return { sides: { heading, sea, panel, other }, log, keys, legend, title, gaps };
}
