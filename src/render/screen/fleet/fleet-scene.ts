// One fleet on a screen of its own: while it is placed, or when its owner asks to see it.
import { sideBySide } from '../../lines.ts';
import { Budget, lastOf } from '../budget.ts';
import { blankLines, centred, paragraphs, type Space } from '../layout.ts';
import { flowed, type KeyHint, keyEntries, titleBar } from '../legend.ts';
import { framed, type Picture } from '../sea/picture.ts';
import { drawSea } from '../sea/sea.ts';
import type { Sea } from '../sea/tiles.ts';
import { extentOf, fitViewport, SCALES, type Viewport } from '../sea/viewport.ts';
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
  /** The last lines. Without them the scene is a page, which whoever shows it puts in the middle. */
  prompt?(width: number): readonly string[];
}

const TEXT_WIDTH = 76;
const GAP = 3;
/** What the fleet panel takes beside the sea, and at most below it. */
const PANEL = { width: 20, height: 5 };
/** The lines that all but the sea take, when nothing is left out. Cells grow only into what is beyond. */
const OTHER_LINES = { screen: 8, page: 4 };
const SEA_LINES = { least: 5, usual: 11 };

export function drawFleetScene(
  scene: FleetScene,
  space: Space,
  style: ScreenStyle,
  previous?: Viewport,
): Picture {
  const { sea, noticeLines = 0 } = scene;
  const { colors } = style;
  const scale = scaleFor(scene, space, style);
  const viewportIn = (height: number): Viewport => follow(sea, { ...space, height }, scale, style, previous);
  const whole = extentOf(viewportIn(Number.POSITIVE_INFINITY));
  const isBeside = whole.width + GAP + PANEL.width <= space.width;
  const pictureWidth = whole.width + (isBeside ? GAP + PANEL.width : 0);
  const width = Math.min(space.width, Math.max(pictureWidth, TEXT_WIDTH));
  const prompt = scene.prompt?.(width) ?? [];
  const notices = paragraphs(scene.notices, width);
  const keys = flowed(keyEntries(scene.keys ?? [], colors), width);

  // In the order of importance.
  const budget = new Budget(space.height - prompt.length);
  const noticeRoom = budget.take(Math.max(noticeLines, notices.length));
  let seaLines = budget.take(Math.min(whole.height, SEA_LINES.least));
  let keyLines = budget.take(Math.min(1, keys.length));
  seaLines += budget.take(Math.min(whole.height, SEA_LINES.usual) - seaLines);
  const title = budget.allOf([titleBar(scene.heading, scene.sign ?? '', width, colors)]);
  keyLines += budget.take(keys.length - keyLines);
  seaLines += budget.take(whole.height - seaLines);
  const panels = [PANEL.height, 1].map((height) =>
    drawFleetPanel(sea, { width: whole.width, height }, style),
  );
  const below = isBeside ? [] : (panels.find(({ length }) => budget.takeAll(length)) ?? []);
  const [underSea, underTitle] = [budget.allOf(['']), budget.allOf([''])];

  const viewport = viewportIn(seaLines);
  const waters = seaLines > 1 ? drawSea(sea, viewport, style) : [];
  const beside = drawFleetPanel(sea, { width: PANEL.width, height: seaLines - 1 }, style);
  const lines =
    isBeside && waters.length > 0
      ? sideBySide(waters, ['', ...beside], whole.width + GAP)
      : [...waters, ...below];
  const words = [...lastOf(notices, noticeRoom), ...blankLines(noticeRoom - notices.length)];
  const foot = [
    ...underSea,
    ...(scene.prompt ? words : centred(words, width)),
    ...keys.slice(0, keyLines),
    ...prompt,
  ];
  const surround = { head: [...title, ...underTitle], foot, textWidth: width, pictureWidth };
  return framed(
    { lines, viewport, origin: { x: 0, y: 0 } },
    surround,
    scene.prompt ? space : { ...space, height: 0 },
  );
}

/** For a page that scrolls: every row is drawn, also where the space has no room for them. */
export function drawWholeFleet(scene: FleetScene, space: Space, style: ScreenStyle): readonly string[] {
  const { lines, viewport } = drawFleetScene(scene, space, style);
  const missing = viewport.whole.height - viewport.shown.height;
  return missing > 0
    ? drawFleetScene(scene, { ...space, height: space.height + missing + 2 }, style).lines
    : lines;
}

/** Cells are taller than a line only where the panel and all the words still fit. */
function scaleFor({ sea, prompt }: FleetScene, space: Space, { letteredRows }: ScreenStyle): Space {
  const { size } = sea.view.rules;
  const height = space.height - (prompt ? OTHER_LINES.screen : OTHER_LINES.page);
  const { scale } = fitViewport(size, { width: space.width - GAP - PANEL.width, height }, { letteredRows });
  if (scale.height > 1) return scale;
  const scales = SCALES.filter((each) => each.height === 1);
  return fitViewport(size, { ...space, height: Number.POSITIVE_INFINITY }, { letteredRows, scales }).scale;
}

/** Scrolling to a ghost's far end, and then to its start, shows as much of it as fits. */
function follow(
  { view, aim, ghost }: Sea,
  space: Space,
  scale: Space,
  style: ScreenStyle,
  previous?: Viewport,
): Viewport {
  const framing = { letteredRows: style.letteredRows, scales: [scale], previous };
  const far = fitViewport(view.rules.size, space, { ...framing, focus: ghost?.ship.to ?? aim });
  return ghost
    ? fitViewport(view.rules.size, space, { ...framing, focus: ghost.ship.from, previous: far })
    : far;
}
