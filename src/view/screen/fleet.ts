// One sea on a screen of its own, such as a fleet while it is placed, or when its owner asks to see it.

import type { Sea } from '../cells.ts';
import { sideBySide } from '../lines.ts';
import type { Style } from '../style.ts';
import { flowed, type KeyHint, keyEntries, titleBar } from './bars.ts';
import { drawFleetPanel } from './fleet-panel.ts';
import {
  Budget,
  blankLines,
  centred,
  lastOf,
  paragraphs,
  SEA_LINES,
  type Space,
  TEXT_WIDTH,
  widest,
} from './layout.ts';
import { type Picture, type Surround, surrounded } from './picture.ts';
import { drawSea, scalesFor } from './sea.ts';
import { extentOf, fitViewport, SCALES, type Viewport } from './viewport.ts';

export interface FleetScene {
  readonly heading: string;
  /** A few words for the right of the title bar. */
  readonly sign?: string;
  readonly sea: Sea;
  /** Takes so much room along the sea's right and bottom edges, and adds its lines to the sea's. */
  readonly rim?: Space & { draw(waters: readonly string[], viewport: Viewport): string[] };
  /** Replaces the fleet panel, and keeps its lines even if the sea must then scroll. */
  panel?(space: Space): string[];
  readonly notices: readonly string[];
  /** How many lines are kept for notices, so that the sea stays put as they come and go. */
  readonly noticeLines?: number;
  readonly keys?: readonly KeyHint[];
  /** Draws the prompt at the bottom. A scene with no prompt is a page, and is centred by whoever shows it. */
  prompt?(width: number): readonly string[];
}

const GAP = 3;
/** What the fleet panel takes beside the sea, and at most below it. */
const PANEL = { width: 20, height: 5 };
/** The lines that everything but the sea needs. Cells are drawn taller only if the window has room beyond these. */
const OTHER_LINES = { screen: 8, page: 4 };

interface Text {
  readonly title: string;
  readonly notices: readonly string[];
  readonly keys: readonly string[];
  readonly prompt: readonly string[];
}

/** The lines of the parts that can be cut short. */
interface Lines {
  readonly sea: number;
  readonly notices: number;
  readonly keys: number;
}

/** Which parts are shown, and with how many lines. */
interface Room extends Lines {
  readonly title: boolean;
  /** The fleet panel, where it stands below the sea. */
  readonly panel: readonly string[];
  /** The blank lines between the parts. */
  readonly gaps: number;
}

export function drawFleetScene(scene: FleetScene, space: Space, style: Style, previous?: Viewport): Picture {
  const { sea, rim, noticeLines = 0, panel = (room) => drawFleetPanel(sea, room, style) } = scene;
  const withRim = ({ width, height }: Space, sign: 1 | -1): Space => ({
    width: width + sign * (rim?.width ?? 0),
    height: height + sign * (rim?.height ?? 0),
  });
  const scale = scaleFor(sea, withRim(roomyPart(scene, space), -1), withRim(space, -1).width, style);
  const viewportIn = (height: number): Viewport =>
    follow(sea, withRim({ ...space, height }, -1), scale, style, previous);
  const whole = withRim(extentOf(viewportIn(Number.POSITIVE_INFINITY)), 1);
  const isBeside = whole.width + GAP + PANEL.width <= space.width;
  const pictureWidth = whole.width + (isBeside ? GAP + PANEL.width : 0);
  const textWidth = Math.min(space.width, Math.max(pictureWidth, TEXT_WIDTH));

  const text = textOf(scene, textWidth, style);
  const wanted = {
    sea: whole.height,
    notices: Math.max(noticeLines, text.notices.length),
    keys: text.keys.length,
  };
  const panels = isBeside ? [] : [PANEL.height, 1].map((height) => panel({ ...whole, height }));
  const room = shareOut(space.height - text.prompt.length, wanted, panels, scene.panel !== undefined);

  const viewport = viewportIn(room.sea);
  const bare = room.sea > 1 ? drawSea(legibleAt(scale, sea), viewport, style) : [];
  const waters = rim && bare.length > 0 ? rim.draw(bare, viewport) : bare;
  const lines = isBeside ? withPanelBeside(waters, panel) : [...waters, ...room.panel];
  const surround = { ...fitText(text, room), textWidth, pictureWidth };
  return surrounded(
    { lines, viewport, origin: { x: 0, y: 0 } },
    surround,
    scene.prompt ? space : { ...space, height: 0 },
  );
}

/** What the sea may take with the panel beside it and all the words around it. */
function roomyPart({ prompt }: FleetScene, { width, height }: Space): Space {
  return {
    width: width - GAP - PANEL.width,
    height: height - (prompt ? OTHER_LINES.screen : OTHER_LINES.page),
  };
}

function textOf(scene: FleetScene, width: number, { colors }: Style): Text {
  const notices = paragraphs(scene.notices, width);
  return {
    title: titleBar(scene.heading, scene.sign ?? '', width, colors),
    notices: scene.prompt ? notices : centred(notices, width),
    keys: flowed(keyEntries(scene.keys ?? [], colors), width),
    prompt: scene.prompt?.(width) ?? [],
  };
}

/** In the order of importance. Of the `panels`, the first that fits is taken. */
function shareOut(
  height: number,
  wanted: Lines,
  panels: readonly (readonly string[])[],
  needsPanel: boolean,
): Room {
  const budget = new Budget(height);
  const notices = budget.take(wanted.notices);
  let sea = budget.take(Math.min(wanted.sea, SEA_LINES.least));
  let keys = budget.take(Math.min(wanted.keys, 1));
  sea += budget.take(Math.min(wanted.sea, SEA_LINES.usual) - sea);
  const title = budget.takeAll(1);
  const reserved = needsPanel ? budget.take(panels.at(-1)?.length ?? 0) : 0;
  keys += budget.take(wanted.keys - keys);
  sea += budget.take(wanted.sea - sea);
  budget.left += reserved;
  const panel = panels.find(({ length }) => budget.takeAll(length)) ?? [];
  return { sea, notices, keys, title, panel, gaps: budget.take(2) };
}

function fitText({ title, notices, keys, prompt }: Text, room: Room): Pick<Surround, 'head' | 'foot'> {
  return {
    head: [...(room.title ? [title] : []), ...blankLines(room.gaps - 1)],
    foot: [
      ...blankLines(Math.min(room.gaps, 1)),
      ...lastOf(notices, room.notices),
      ...blankLines(room.notices - notices.length),
      ...keys.slice(0, room.keys),
      ...prompt,
    ],
  };
}

/** The panel starts level with the first row of cells. */
function withPanelBeside(waters: readonly string[], drawPanel: (space: Space) => string[]): string[] {
  if (waters.length === 0) return [];
  const panel = drawPanel({ width: PANEL.width, height: waters.length - 1 });
  return sideBySide(waters, ['', ...panel], widest(waters) + GAP);
}

/** For a page that scrolls: every row is drawn, also where the space has no room for them. */
export function drawWholeFleet(scene: FleetScene, space: Space, style: Style): readonly string[] {
  const { lines, viewport } = drawFleetScene(scene, space, style);
  const missing = viewport.whole.height - viewport.shown.height;
  return missing > 0
    ? drawFleetScene(scene, { ...space, height: space.height + missing + 2 }, style).lines
    : lines;
}

/** Tall cells if the whole sea then fits into `roomy`. Otherwise cells of one line, as wide as `width` allows. */
function scaleFor({ view }: Sea, roomy: Space, width: number, { letteredRows }: Style): Space {
  const { size } = view.rules;
  const { scale } = fitViewport(size, roomy, { letteredRows });
  if (scale.height > 1) return scale;
  const scales = SCALES.filter((each) => each.height === 1);
  return fitViewport(size, { width, height: Number.POSITIVE_INFINITY }, { letteredRows, scales }).scale;
}

/** The chances are left out where the cells are too narrow for their figures. */
function legibleAt(scale: Space, sea: Sea): Sea {
  return scalesFor(sea).some(({ width }) => width === scale.width) ? sea : { ...sea, chances: undefined };
}

/** Scrolling to a ghost's far end, and then to its start, shows as much of it as fits. */
function follow(
  { view, aim, ghost }: Sea,
  space: Space,
  scale: Space,
  style: Style,
  previous?: Viewport,
): Viewport {
  const framing = { letteredRows: style.letteredRows, scales: [scale], previous };
  const far = fitViewport(view.rules.size, space, { ...framing, focus: ghost?.ship.to ?? aim });
  return ghost
    ? fitViewport(view.rules.size, space, { ...framing, focus: ghost.ship.from, previous: far })
    : far;
}
