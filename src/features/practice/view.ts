// An exercise: on the full screen, in a plain grid, or in sentences.

import type { Cell } from '../../engine/grid.ts';
import type { Frame, TerminalStyle } from '../../ui/mode.ts';
import type { Sea } from '../../view/cells.ts';
import { renderHeat, renderWaters } from '../../view/grids.ts';
import { rulesName } from '../../view/names.ts';
import { drawFleetScene, type FleetScene } from '../../view/screen/fleet.ts';
import { paragraphs } from '../../view/screen/layout.ts';
import { scalesFor } from '../../view/screen/sea.ts';
import type { Picture, Viewport } from '../../view/screen/viewport.ts';
import { describeHeat } from '../../view/sentences.ts';
import type { Style } from '../../view/style.ts';
import type { Lesson } from './exercise-model.ts';
import * as words from './words.ts';

export interface PracticeScene extends Lesson {
  readonly aim: Cell;
  prompt(width: number): readonly string[];
}

/** What the verdict takes on 80 columns. They are kept free before it too, so that the sea stays put. */
const NOTICE_LINES = 4;

export function drawPractice(scene: PracticeScene, frame: Frame, style: Style, previous?: Viewport): Picture {
  const { exercise, attempt, aim, prompt } = scene;
  const { view } = exercise;
  const [first, ...others] = attempt
    ? words.describeAttempt(exercise, attempt)
    : words.describeTask(exercise);
  const draw = (sea: Sea): Picture => {
    const fleetScene: FleetScene = {
      heading: `PRACTICE  ${rulesName(view.rules)} rules`,
      sign: words.describePlace(scene),
      sea,
      notices: [style.colors.bold(first), ...others, ...frame.notices],
      noticeLines: NOTICE_LINES,
      keys: attempt ? words.KEYS.answered : words.KEYS.aiming,
      prompt,
    };
    return drawFleetScene(fleetScene, frame, style, previous);
  };
  if (!attempt) return draw({ view, aim });
  const { pick, best, map, reason } = attempt;
  const marked = { view, latest: [pick.cell], aim: reason ? best.cell : pick.cell };
  const charted = { ...marked, chances: map.chances };
  const picture = draw(charted);
  const hasRoomForFigures = scalesFor(charted).some(({ width }) => width === picture.viewport.scale.width);
  return hasRoomForFigures ? picture : draw(marked);
}

/** For a terminal that only adds lines. */
export function renderPractice(lesson: Lesson, style: TerminalStyle): string[] {
  const { exercise, attempt } = lesson;
  const { view } = exercise;
  const hasGrids = style.format === 'grid';
  const told = (sentences: readonly string[]): string[] => paragraphs(sentences, style.width, '  ');
  if (attempt) {
    const { chances } = attempt.map;
    return [
      ...(hasGrids
        ? renderHeat(view, chances, style)
        : told(describeHeat(view, chances, style.letteredRows))),
      ...told(words.describeAttempt(exercise, attempt)),
    ];
  }
  return [
    `Practice, ${words.describePlace(lesson)}.`,
    ...(hasGrids ? renderWaters({ view }, style) : told(words.describeShots(view))),
    ...told([words.describeAfloat(view), ...words.describeTask(exercise)]),
  ];
}
