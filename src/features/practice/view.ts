// An exercise: on the full screen, in a plain grid, or in sentences.

import type { Cell } from '../../engine/grid.ts';
import type { View } from '../../engine/view.ts';
import type { Frame, TerminalStyle } from '../../ui/mode.ts';
import type { Sea } from '../../view/cells.ts';
import { renderHeat, renderWaters } from '../../view/grids.ts';
import { rulesName } from '../../view/names.ts';
import { drawFleetScene, type FleetScene } from '../../view/screen/fleet.ts';
import { paragraphs, TEXT_WIDTH } from '../../view/screen/layout.ts';
import type { Picture } from '../../view/screen/picture.ts';
import type { Viewport } from '../../view/screen/viewport.ts';
import { describeHeat } from '../../view/sentences.ts';
import type { Style } from '../../view/style.ts';
import type { JudgedShot, Lesson } from './exercise-model.ts';
import * as words from './words.ts';

export interface PracticeScene extends Lesson {
  readonly aim: Cell;
  prompt(width: number): readonly string[];
}

/** What the verdict takes on 80 columns. They are kept free before it too, so that the sea stays put. */
const VERDICT_LINES = 4;

export function drawPractice(scene: PracticeScene, frame: Frame, style: Style, previous?: Viewport): Picture {
  const { exercise, attempt, aim, prompt } = scene;
  const { view } = exercise;
  const [first, ...others] = attempt
    ? words.describeAttempt(exercise, attempt)
    : words.describeTask(exercise);
  const facts = [words.describeAfloat(view), ...words.describeUndrawn(view)];
  const fleetScene: FleetScene = {
    heading: `PRACTICE  ${rulesName(view.rules)} rules`,
    sign: words.describePlace(scene),
    sea: attempt ? chartedSea(view, attempt) : { view, aim },
    notices: [...facts, style.colors.bold(first), ...others, ...frame.notices],
    noticeLines: paragraphs(facts, Math.min(frame.width, TEXT_WIDTH)).length + VERDICT_LINES,
    keys: attempt ? words.KEYS.answered : words.KEYS.aiming,
    prompt,
  };
  return drawFleetScene(fleetScene, frame, style, previous);
}

function chartedSea(view: View, { pick, best, map, reason }: JudgedShot): Sea {
  return { view, latest: [pick.cell], aim: reason ? best.cell : pick.cell, chances: map.chances };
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
    ...(hasGrids ? renderWaters({ view }, style) : []),
    ...told(hasGrids ? words.describeUndrawn(view) : words.describeShots(view)),
    ...told([words.describeAfloat(view), ...words.describeTask(exercise)]),
  ];
}
