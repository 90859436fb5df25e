// The battle screen. Its parts get their lines in the order of their importance, so it fits any window.

import type { Cell } from '../../engine/grid.ts';
import type { Shot } from '../../engine/move.ts';
import type { Player } from '../../engine/players.ts';
import type { GameRecord } from '../../engine/record.ts';
import { hasFleet } from '../../engine/record.ts';
import type { Sea } from '../cells.ts';
import { clipped, padded } from '../lines.ts';
import { rulesName } from '../names.ts';
import type { Style } from '../style.ts';
import { flowed, type KeyHint, keyEntries, legendEntries, titleBar, wordBar } from './bars.ts';
import {
  Budget,
  blankLines,
  centred,
  lastOf,
  paragraphs,
  SEA_LINES,
  type Space,
  TEXT_WIDTH,
} from './layout.ts';
import { drawLog, lastTurns } from './log.ts';
import { tinted } from './palette.ts';
import { type Picture, type Surround, surrounded } from './picture.ts';
import { Seas, type SideRoom } from './seas.ts';
import { sidesOf } from './sides.ts';
import type { Viewport } from './viewport.ts';

/** Shots on their way down. `progress` runs from 0 to 1. */
export interface Landing {
  readonly shots: readonly Shot[];
  readonly progress: number;
}

export interface BattleScene {
  /** With only the fleets that may be shown. */
  readonly record: GameRecord;
  /** Whose waters are being fired at, and what is drawn over them. */
  readonly target: Player;
  /** The cell of those waters to keep in view. */
  readonly focus: Cell;
  readonly overlay: Pick<Sea, 'aim' | 'chosen' | 'chances'>;
  readonly landing?: Landing;
  /** A bar above the prompt, in the colour of the player whom it calls. */
  readonly banner?: { readonly player: Player; readonly text: string };
  /** A few words for the right of the title bar. */
  readonly sign: string;
  /** What stands between the log and the keys: refusals, a hint, a remark. */
  readonly notices: readonly string[];
  /** The most needed first, as a narrow window shows only those. */
  readonly keys: readonly KeyHint[];
  /** What is typed, and needs Enter. It has a line of its own, so that none passes for a key. */
  readonly words?: readonly KeyHint[];
  /** The last lines. */
  prompt(width: number): readonly string[];
}

/** The lines that everything but the seas needs. Cells are drawn taller only if the window has room beyond these. */
const OTHER_LINES = 15;
const LOG_LINES = { least: 2, most: 6 };

/** Which parts are shown, and with how many lines. */
interface Room {
  readonly sides: SideRoom;
  readonly log: number;
  readonly keys: boolean;
  readonly words: boolean;
  readonly legend: boolean;
  readonly title: boolean;
  /** The blank lines between the parts. */
  readonly gaps: number;
}

/** `previous` is the viewport of the last picture, so that the sea scrolls no further than it must. */
export function drawBattle(scene: BattleScene, space: Space, style: Style, previous?: Viewport): Picture {
  const seas = seasOf(scene, space, style, previous);
  const width = Math.min(space.width, Math.max(seas.width, TEXT_WIDTH));
  const prompt = [...drawBanner(scene, width, style), ...scene.prompt(width)];
  const news = [
    ...drawLog(scene.record, lastTurns(scene.record.game), width, style),
    ...paragraphs(scene.notices, width),
  ];
  const room = shareOut(space.height - prompt.length, news.length, seas, scene.words !== undefined);
  const log = lastOf([...drawEarlierLog(scene.record, room.log, width, style), ...news], room.log);
  const { head, foot } = drawText(scene, log, room, width, style);
  const surround = { head, foot: [...foot, ...prompt], textWidth: width, pictureWidth: seas.width };
  return surrounded(seas.draw(room.sides), surround, space);
}

function seasOf(scene: BattleScene, space: Space, style: Style, previous?: Viewport): Seas {
  const { record, target, focus, overlay, landing } = scene;
  const sides = sidesOf(record, lastTurns(record.game)).map((side) => {
    const shots = landing?.shots.filter(({ player }) => player !== side.owner) ?? [];
    const impact = landing && shots.length > 0 ? { shots, progress: landing.progress } : undefined;
    return { ...side, sea: { ...side.sea, ...(side.owner === target && overlay), impact } };
  });
  const roomy = { width: space.width, height: space.height - OTHER_LINES };
  return new Seas(sides, { owner: target, focus, previous }, roomy, style);
}

/** It points to the waters that the player fires at: player 2's are on the right. */
function drawBanner({ banner }: BattleScene, width: number, { colors }: Style): string[] {
  if (!banner) return [];
  const [arrows, tint] = banner.player === 1 ? (['>>>', 'good'] as const) : (['<<<', 'chosen'] as const);
  const [text = ''] = centred([clipped(banner.text, width - 8)], width - 8);
  return [tinted(`${arrows} ${padded(text, width - 8)} ${arrows}`, tint, colors)];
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
  { record, sign, keys, words = [] }: BattleScene,
  log: readonly string[],
  room: Room,
  width: number,
  style: Style,
): Pick<Surround, 'head' | 'foot'> {
  const { rules, winner } = record.game;
  const scope = { withOwn: hasFleet(record), isOver: winner !== undefined };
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
      ...(room.legend ? flowed(legendEntries(rules, style, scope), width).slice(0, 1) : []),
      ...(room.keys ? flowed(keyEntries(keys, colors), width).slice(0, 1) : []),
      ...(room.words ? [wordBar(words, width, colors)] : []),
    ],
  };
}

/** Gives the window's lines to the parts, the most important first. So a low window loses the latest news last. */
function shareOut(height: number, newsLines: number, seas: Seas, hasWords: boolean): Room {
  const budget = new Budget(height);
  const { seaLines, panelLines } = seas;
  let log = budget.take(Math.max(newsLines, LOG_LINES.least));
  let sea = budget.take(Math.min(seaLines, SEA_LINES.least));
  const heading = budget.takeAll(1);
  const keys = budget.takeAll(1);
  sea += budget.take(Math.min(seaLines, SEA_LINES.usual) - sea);
  const words = hasWords && budget.takeAll(1);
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
  return { sides: { heading, sea, panel, other }, log, keys, words, legend, title, gaps };
}
