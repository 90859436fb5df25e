// One fleet on a screen of its own: while it is placed, or when its owner asks to see it.
import type { Colors } from '../../colors.ts';
import { sideBySide } from '../../lines.ts';
import { Budget, lastOf } from '../budget.ts';
import { blankLines, centred, indented, margin, paragraphs, type Space, widest } from '../layout.ts';
import { flowed, type KeyHint, keyEntries, titleBar } from '../legend.ts';
import { drawSea } from '../sea/sea.ts';
import type { Sea } from '../sea/tiles.ts';
import { extentOf, fitViewport, type Picture, SCALES, type Viewport } from '../sea/viewport.ts';
import type { ScreenStyle } from '../style.ts';
import { drawFleetPanel } from './fleet-panel.ts';

export interface FleetScene {
  readonly heading: string;
  /** A few words for the right of the title bar. */
  readonly sign?: string;
  readonly sea: Sea;
  readonly notices: readonly string[];
  /** How many lines are kept for notices, so that the sea stays put as they come and go. */
  readonly noticeLines?: number;
  readonly keys?: readonly KeyHint[];
  prompt?(width: number): readonly string[];
}

const TEXT_WIDTH = 76;
const GAP = 3;
/** What the fleet panel takes beside the sea. */
const PANEL_WIDTH = 20;
/** The lines that all but the sea take, when nothing is left out. Cells grow only into what is beyond. */
const OTHER_LINES = 8;
const SEA_LINES = { least: 5, usual: 11 };

export function drawFleetScene(
  scene: FleetScene,
  space: Space,
  style: ScreenStyle,
  previous?: Viewport,
): Picture {
  const { sea, noticeLines = 0 } = scene;
  const { colors, letteredRows } = style;
  const { size } = sea.view.rules;
  const roomy = {
    width: space.width - GAP - PANEL_WIDTH,
    height: space.height - (scene.prompt ? OTHER_LINES : 4),
  };
  const grown = fitViewport(size, roomy, { letteredRows }).scale;
  const scales = grown.height > 1 ? [grown] : SCALES.filter(({ height }) => height === 1);
  const whole = fitViewport(size, { ...space, height: Number.POSITIVE_INFINITY }, { letteredRows, scales });
  const extent = extentOf(whole);
  const isBeside = extent.width <= roomy.width;
  const blockWidth = extent.width + (isBeside ? GAP + PANEL_WIDTH : 0);
  const width = Math.min(space.width, Math.max(blockWidth, TEXT_WIDTH));

  const budget = new Budget(space.height);
  const prompt = scene.prompt?.(width) ?? [];
  budget.take(prompt.length);
  const allNotices = paragraphs(scene.notices, width);
  const noticeRoom = budget.take(Math.max(noticeLines, allNotices.length));
  let seaLines = budget.take(Math.min(extent.height, SEA_LINES.least));
  const title = budget.allOf([titleBar(scene.heading, scene.sign ?? '', width, colors)]);
  const allKeys = keyLines(scene, width, colors);
  let keyRoom = budget.take(Math.min(1, allKeys.length));
  seaLines += budget.take(Math.min(extent.height, SEA_LINES.usual) - seaLines);
  keyRoom += budget.take(Math.min(2, allKeys.length) - keyRoom);
  seaLines += budget.take(extent.height - seaLines);
  const below = isBeside ? [] : panelBelow(sea, extent.width, budget, style);
  keyRoom += budget.take(allKeys.length - keyRoom);
  const [underSea, underTitle] = [budget.allOf(['']), budget.allOf([''])];

  const focus = sea.aim ?? sea.ghost?.ship.from;
  const framing = { letteredRows, scales: [whole.scale], focus, previous: farEndInView(previous) };
  const viewport = fitViewport(size, { width: space.width, height: seaLines }, framing);
  const picture = seaLines > 1 ? drawSea(sea, viewport, style) : [];
  const beside = drawFleetPanel(sea, { width: PANEL_WIDTH, height: seaLines - 1 }, style);
  const block = isBeside ? sideBySide(picture, ['', ...beside], extent.width + GAP) : [...picture, ...below];
  const notices = lastOf(allNotices, noticeRoom);
  const words = [
    ...notices,
    ...blankLines(noticeRoom - notices.length),
    ...allKeys.slice(0, keyRoom),
    ...prompt,
  ];

  const [textLeft, seaLeft] = [
    margin(space.width, width),
    margin(space.width, Math.max(blockWidth, widest(block))),
  ];
  const head = indented([...title, ...underTitle], textLeft);
  const foot = scene.prompt ? indented(words, textLeft) : centred(words, space.width);
  const lines = [...head, ...indented(block, seaLeft), ...underSea, ...foot];
  // A page is put in the middle by whoever shows it.
  const top = scene.prompt ? margin(space.height, lines.length) : 0;
  return { lines: [...blankLines(top), ...lines], viewport, origin: { x: seaLeft, y: top + head.length } };

  /** Scrolling to a ghost's far end first shows as much of it as fits. */
  function farEndInView(from: Viewport | undefined): Viewport | undefined {
    if (!sea.ghost) return from;
    const far = { letteredRows, scales: [whole.scale], focus: sea.ghost.ship.to, previous: from };
    return fitViewport(size, { width: space.width, height: seaLines }, far);
  }
}

/** For a page that scrolls: every row is drawn, also where the space has no room for them. */
export function drawWholeFleet(scene: FleetScene, space: Space, style: ScreenStyle): readonly string[] {
  const { lines, viewport } = drawFleetScene(scene, space, style);
  const missing = viewport.whole.height - viewport.shown.height;
  return missing > 0
    ? drawFleetScene(scene, { ...space, height: space.height + missing + 2 }, style).lines
    : lines;
}

function keyLines({ keys = [] }: FleetScene, width: number, colors: Colors): string[] {
  return flowed(keyEntries(keys, colors), width);
}

function panelBelow(sea: Sea, width: number, budget: Budget, style: ScreenStyle): readonly string[] {
  const full = budget.allOf(drawFleetPanel(sea, { width, height: 5 }, style));
  return full.length > 0 ? full : budget.allOf(drawFleetPanel(sea, { width, height: 1 }, style));
}
