// The whole game on one screen, told for the rules in force.

import type { MenuContext } from '../../command/feature.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ui } from '../../ui/mode.ts';
import { showPageFromMenu } from '../../ui/page.ts';
import { sampleBattle } from '../../ui/samples.ts';
import type { Sea } from '../../view/cells.ts';
import { renderHelp } from '../../view/help.ts';
import { sideBySide } from '../../view/lines.ts';
import { rulesName } from '../../view/names.ts';
import { flowed, legendEntries, titleBar } from '../../view/screen/bars.ts';
import { paragraphs, type Space, widest } from '../../view/screen/layout.ts';
import { fittedSea } from '../../view/screen/sea.ts';
import type { Style } from '../../view/style.ts';
import { commandsToLearn, storyOf } from './words.ts';

const GAP = 3;
const SIZES = {
  small: { width: 78, sea: { width: 34, height: 11 } },
  large: { width: 110, sea: { width: 54, height: 21 } },
};

interface Lesson {
  readonly rules: Rules;
  /** Whether there is a crosshair to move. */
  readonly canPoint: boolean;
  /** A game under way. Without it the lesson is words alone. */
  readonly sample?: Sea;
}

function drawHowToPlay({ rules, canPoint, sample }: Lesson, space: Space, style: Style): string[] {
  const { colors } = style;
  const size = space.width >= SIZES.large.width && space.height >= 34 ? SIZES.large : SIZES.small;
  const width = Math.min(space.width, size.width);
  const sea = sample && width >= SIZES.small.width ? fittedSea(sample, size.sea, style) : [];
  const textWidth = sea.length > 0 ? width - widest(sea) - GAP : width;
  const story = paragraphs(storyOf(rules, canPoint), textWidth);
  const reference = (room: number): string[] => [
    '',
    ...(sample ? [...flowed(legendEntries(rules, style), room), ''] : []),
    ...renderHelp(commandsToLearn(rules), room, colors.bold),
  ];
  const beside = [...story, ...reference(textWidth)];
  return [
    titleBar('BATTLESHIP  How to play', `${rulesName(rules)} rules`, width, colors),
    '',
    ...(beside.length <= sea.length
      ? sideBySide(beside, sea, textWidth + GAP)
      : [...sideBySide(story, sea, textWidth + GAP), ...reference(width)]),
  ];
}

export function showHowToPlay(ui: Ui, { rules }: MenuContext): Promise<void> {
  const { canPoint, format } = ui.style;
  const aim = canPoint ? { column: 1, row: 1 } : undefined;
  const sample = format === 'line' ? undefined : { view: sampleBattle(rules.answers).view, aim };
  return showPageFromMenu(ui, (frame) => drawHowToPlay({ rules, canPoint, sample }, frame, ui.style));
}
