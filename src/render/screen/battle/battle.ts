// The battle screen. Its parts get their lines in the order of their importance, so it fits any window.
import type { Cell } from '../../../engine/grid.ts';
import type { Player } from '../../../engine/players.ts';
import type { GameRecord } from '../../../engine/record.ts';
import { sideBySide } from '../../lines.ts';
import { rulesName } from '../../names.ts';
import { Budget, lastOf } from '../budget.ts';
import { drawFleetPanel } from '../fleet/fleet-panel.ts';
import { blankLines, indented, margin, paragraphs, type Space } from '../layout.ts';
import { flowed, type KeyHint, keyEntries, legendEntries, titleBar } from '../legend.ts';
import { scalesFor } from '../sea/sea.ts';
import type { Sea } from '../sea/tiles.ts';
import { extentOf, fitViewport, type Picture, type Viewport } from '../sea/viewport.ts';
import type { ScreenStyle } from '../style.ts';
import { type Column, columnsFor } from './columns.ts';
import { lastTurns } from './log.ts';
import { drawLog } from './news.ts';
import { drawHeading, drawWaters, type Side, sidesOf } from './sides.ts';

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

/** The lines that all but the seas take, when nothing is left out. Cells grow only into what is beyond. */
const OTHER_LINES = 14;
/** What the words need of the width, under small seas. */
const TEXT_WIDTH = 76;
/** The sea's lines that come before the keys, and those that come before the fleet panels. */
const SEA_LINES = { least: 5, usual: 11 };
const LOG_LINES = { least: 2, most: 6 };
const PANEL_LINES = 5;

/** `previous` is the viewport of the last picture, which then scrolls no further than it must. */
export function drawBattle(
  scene: BattleScene,
  space: Space,
  style: ScreenStyle,
  previous?: Viewport,
): Picture {
  const { record, target, overlay } = scene;
  const { rules, moves } = record.game;
  const { colors, letteredRows } = style;
  const latest = lastTurns(record.game);
  const sides = sidesOf(record, latest).map((side) =>
    side.owner === target ? { ...side, sea: { ...side.sea, ...overlay } } : side,
  );
  const main = sides.find(({ owner }) => owner === target)!;
  const other = sides.find((side) => side !== main)!;
  const roomy = { width: space.width, height: space.height - OTHER_LINES };
  const columns = columnsFor(rules.size, roomy, letteredRows, scalesFor(main.sea));
  const columnOf = (side: Side): Column => (side === main ? columns.main : (columns.other ?? columns.main));
  const viewportOf = (side: Side, height: number): Viewport => {
    const { width, scale } = columnOf(side);
    const focus = side === main ? scene.focus : side.sea.latest?.at(-1);
    const framing = { letteredRows, scales: [scale], focus, previous: side === main ? previous : undefined };
    return fitViewport(rules.size, { width, height }, framing);
  };
  const seasWidth = columns.main.width + columns.gap + (columns.other?.width ?? 0);
  const width = Math.min(space.width, Math.max(seasWidth, TEXT_WIDTH));
  const wholeSea = extentOf(viewportOf(main, Number.POSITIVE_INFINITY)).height;
  const panelOf = (side: Side, height: number): string[] =>
    drawFleetPanel(side.sea, { width: columnOf(side).width, height }, style);

  const budget = new Budget(space.height);
  const prompt = scene.prompt(width);
  budget.take(prompt.length);
  const news = drawLog(record, latest, width, style);
  const fresh = [...news, ...paragraphs(scene.notices, width)];
  let logLines = budget.take(Math.max(fresh.length, LOG_LINES.least));
  let seaLines = budget.take(Math.min(wholeSea, SEA_LINES.least));
  const hasHeadings = budget.takeAll(1);
  const keys = budget.allOf(flowed(keyEntries(scene.keys, colors), width).slice(0, 1));
  seaLines += budget.take(Math.min(wholeSea, SEA_LINES.usual) - seaLines);
  let panelLines = budget.take(1);
  // Without room beside the target, the other side has a line for its fleet, or else all of its own above.
  const hasSummary = !columns.other && budget.takeAll(1);
  seaLines += budget.take(wholeSea - seaLines);
  const legend = budget.allOf(flowed(legendEntries(rules, style), width).slice(0, 1));
  const isStacked = hasSummary && budget.takeAll(wholeSea + 2);
  const tallestPanel = Math.max(...sides.map((side) => panelOf(side, PANEL_LINES).length));
  if (budget.takeAll((tallestPanel - 1) * (isStacked ? 2 : 1))) panelLines = tallestPanel;
  logLines += budget.take(LOG_LINES.least + 1 - logLines);
  const title = budget.allOf([titleBar(`BATTLESHIP  ${rulesName(rules)} rules`, scene.sign, width, colors)]);
  const [underSeas, underTitle] = [budget.allOf(['']), title.length > 0 ? budget.allOf(['']) : []];
  const underLog = budget.allOf(['']);
  logLines += budget.take(LOG_LINES.most - logLines);

  const drawSide = (side: Side): string[] => [
    ...(hasHeadings ? [drawHeading(side, columnOf(side).width, style)] : []),
    ...(seaLines > 1 ? drawWaters(side, viewportOf(side, seaLines), columnOf(side).width, style) : []),
    ...panelOf(side, panelLines),
  ];
  const before = isStacked ? [...drawSide(other), ''] : [];
  const summary = hasSummary && !isStacked ? [drawSummary(other, seasWidth, style)] : [];
  const [left, right] = sides as [Side, Side];
  const rightEdge = columnOf(left).width + columns.gap;
  const seas = columns.other
    ? sideBySide(drawSide(left), drawSide(right), rightEdge)
    : [...before, ...drawSide(main), ...summary];
  const older = moves.slice(0, moves.length - latest.length).slice(-2 * LOG_LINES.most);
  // The log's last line is kept free for a notice.
  const oldLines = lastOf(drawLog(record, older, width, style, true), logLines - news.length - 1);
  const log = lastOf([...oldLines, ...fresh], logLines);

  const [textLeft, seasLeft] = [margin(space.width, width), margin(space.width, seasWidth)];
  const head = indented([...title, ...underTitle], textLeft);
  const foot = [
    ...underSeas,
    ...log,
    ...blankLines(logLines - log.length),
    ...underLog,
    ...legend,
    ...keys,
    ...prompt,
  ];
  const lines = [...head, ...indented(seas, seasLeft), ...indented(foot, textLeft)];
  const top = margin(space.height, lines.length);
  const viewport = viewportOf(main, seaLines);
  const origin = {
    x:
      seasLeft +
      (columns.other && main === right ? rightEdge : 0) +
      margin(columns.main.width, extentOf(viewport).width),
    y: top + head.length + before.length + Number(hasHeadings),
  };
  return { lines: [...blankLines(top), ...lines], viewport, origin };
}

function drawSummary({ sea }: Side, width: number, style: ScreenStyle): string {
  const label = 'Yours: ';
  return style.colors.bold(label) + drawFleetPanel(sea, { width: width - label.length, height: 1 }, style)[0];
}
