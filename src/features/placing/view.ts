import { Chart } from '../../engine/chart.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Placement } from '../../game/placement.ts';
import type { Board } from '../../notation/board/write.ts';
import type { Frame, Page, TerminalStyle } from '../../ui/mode.ts';
import { textPage } from '../../ui/page.ts';
import { renderWaters } from '../../view/grids.ts';
import { describeProblem } from '../../view/problem.ts';
import { promptLine, type Typing } from '../../view/screen/bars.ts';
import { drawFleetScene, type FleetScene } from '../../view/screen/fleet.ts';
import { paragraphs } from '../../view/screen/layout.ts';
import type { Picture } from '../../view/screen/picture.ts';
import { isWhole, type Viewport } from '../../view/screen/viewport.ts';
import type { Style } from '../../view/style.ts';
import type { Ghost } from './ghost.ts';
import * as words from './words.ts';

/** A fleet, with some sentences below it. The list of its ships serves a screen reader too. */
export function fleetPage(
  style: TerminalStyle,
  heading: string,
  { rules, ships }: Board,
  below: readonly string[] = [],
): Page {
  const sea = { view: new Chart(rules), ships, own: true };
  const list = ships.length > 0 ? [words.placed(ships)] : [];
  return (frame) => {
    const sentences = [...below, ...frame.notices];
    if (!style.canPoint) {
      const grid = style.format === 'line' ? [] : renderWaters(sea, style);
      return [style.colors.bold(heading), ...grid, ...paragraphs([...list, ...sentences], frame.width, '  ')];
    }
    // In a small window the list makes way, if that lets the whole sea be seen.
    const pictures = [[...list, ...sentences], sentences].map((notices) =>
      drawFleetScene({ heading, sea, notices }, frame, style),
    );
    return (pictures.find(({ viewport }) => isWhole(viewport)) ?? pictures[0]!).lines;
  };
}

/** The same with no fleet to show. A plain terminal is spared the empty grid. */
export function hiddenFleetPage(
  style: TerminalStyle,
  heading: string,
  rules: Rules,
  below: readonly string[],
): Page {
  if (style.canPoint) return fleetPage(style, heading, { rules, ships: [] }, below);
  return textPage([style.colors.bold(heading), ...below]);
}

export interface PlacingScene {
  readonly heading: string;
  readonly placement: Placement;
  readonly ghost: Ghost;
  readonly line: Typing;
  readonly isRolled: boolean;
  /** A complete fleet has no ghost, and a cell is lit only while the person points at it. */
  readonly isPointing: boolean;
}

export function drawPlacing(scene: PlacingScene, frame: Frame, style: Style, previous?: Viewport): Picture {
  const { heading, placement, ghost, line, isRolled, isPointing } = scene;
  const { ship, start, refusal } = ghost;
  const pointed = ship
    ? { ghost: { ship, isRefused: refusal !== undefined } }
    : { aim: isPointing ? start : undefined };
  const whyNot = refusal ? [style.colors.red(describeProblem(refusal, style.letteredRows))] : [];
  const fleetScene: FleetScene = {
    heading,
    sign: words.progress(placement),
    sea: { view: new Chart(placement.rules), ships: placement.ships, own: true, ...pointed },
    notices: frame.notices.length > 0 ? frame.notices : whyNot,
    noticeLines: 2,
    keys: ship ? words.KEY_BAR : words.keyBarWhenComplete(line.text !== '' && line.text === ghost.line),
    prompt: (width) =>
      promptLine(words.questionFor(placement, ghost.length, isRolled), line, width, style.colors),
  };
  return drawFleetScene(fleetScene, frame, style, previous);
}
