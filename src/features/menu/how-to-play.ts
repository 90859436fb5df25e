// The whole game on one screen, told for the rules in force.

import { sizeName } from '../../engine/grid.ts';
import { DESTROY_SHOTS } from '../../engine/move.ts';
import type { Rules, Turn } from '../../engine/rules.ts';
import { plural } from '../../engine/words.ts';
import type { Sea } from '../../view/cells.ts';
import { renderHelp } from '../../view/help.ts';
import { sideBySide } from '../../view/lines.ts';
import { rulesName } from '../../view/names.ts';
import { flowed, legendEntries, titleBar } from '../../view/screen/bars.ts';
import { paragraphs, type Space, widest } from '../../view/screen/layout.ts';
import { fittedSea } from '../../view/screen/sea.ts';
import type { Style } from '../../view/style.ts';

const GAP = 3;
const SIZES = {
  small: { width: 78, sea: { width: 34, height: 11 } },
  large: { width: 110, sea: { width: 54, height: 21 } },
};

const TURNS: Record<Turn, string> = {
  single: 'You take turns, one shot each.',
  again: 'You take turns, and a hit earns another shot.',
  salvo: 'You take turns, with a shot for each of your ships afloat.',
};

export interface Lesson {
  readonly rules: Rules;
  /** Whether there is a crosshair to move. */
  readonly canPoint: boolean;
  /** A game under way. Without it the lesson is words alone. */
  readonly sample?: Sea;
}

export function drawHowToPlay({ rules, canPoint, sample }: Lesson, space: Space, style: Style): string[] {
  const { colors } = style;
  const size = space.width >= SIZES.large.width && space.height >= 34 ? SIZES.large : SIZES.small;
  const width = Math.min(space.width, size.width);
  const sea = sample && width >= SIZES.small.width ? fittedSea(sample, size.sea, style) : [];
  const textWidth = sea.length > 0 ? width - widest(sea) - GAP : width;
  const story = paragraphs(storyOf(rules, canPoint), textWidth);
  const reference = (room: number): string[] => [
    '',
    ...(sample ? [...flowed(legendEntries(rules, style), room), ''] : []),
    ...renderHelp(wordsOf(rules), room, colors.bold),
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

function storyOf({ size, fleet, touch, turn }: Rules, canPoint: boolean): string[] {
  const aiming = canPoint ? 'Aim with the arrow keys, or type a cell such as B2' : 'Type a cell such as B2';
  return [
    `Each side hides ${plural(fleet.length, 'ship')} on a grid of ${sizeName(size)}${touch ? '' : ', none touching another'}. ${TURNS[turn]}`,
    '',
    `${aiming}, and fire with Enter. You hear "miss", "hit" or "sunk". After a hit, try the cells next to it.`,
    '',
    'The first to sink every ship wins.',
  ];
}

function wordsOf({ randomize, destroy, coach }: Rules): (readonly [string, string])[] {
  const words = [
    ['R', 'moves your ships that have not been hit, and costs no turn', randomize],
    ['D', `has each side fire at ${DESTROY_SHOTS} random cells`, destroy],
    ['hint, heat', 'ask the coach for the best shot, or for all chances', coach],
    ['Q', 'leaves the game, which is saved after every move', true],
    ['?', 'lists all keys and words; Esc always goes back', true],
  ] as const;
  return words.filter(([, , isOn]) => isOn !== false).map(([word, meaning]) => [word, meaning]);
}
