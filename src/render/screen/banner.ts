// VICTORY and DEFEAT, in letters five lines tall.
import type { Colors } from '../colors.ts';
import { tinted } from './palette.ts';

const WORDS = {
  VICTORY: [
    '#   # ###  ### ###  ##  ###  #   #',
    '#   #  #  #     #  #  # #  #  # # ',
    '#   #  #  #     #  #  # ###    #  ',
    ' # #   #  #     #  #  # # #    #  ',
    '  #   ###  ###  #   ##  #  #   #  ',
  ],
  DEFEAT: [
    '###  #### #### ####  ##  #####',
    '#  # #    #    #    #  #   #  ',
    '#  # ###  ###  ###  ####   #  ',
    '#  # #    #    #    #  #   #  ',
    '###  #### #    #### #  #   #  ',
  ],
};

export type BannerWord = keyof typeof WORDS;

/** Twice as wide where that fits, and nothing where not even the narrow letters do. */
export function drawBanner(word: BannerWord, width: number, colors: Colors): string[] {
  const drawing = WORDS[word];
  const stretch = Math.min(2, Math.floor(width / drawing[0]!.length));
  const tint = word === 'VICTORY' ? 'victory' : 'defeat';
  if (stretch === 0) return [];
  return drawing.map((line) =>
    line.replace(/#+| +/g, (run) =>
      run[0] === '#' ? tinted(run.repeat(stretch), tint, colors) : run.repeat(stretch),
    ),
  );
}

export function drawSmallBanner(word: BannerWord, colors: Colors): string {
  return tinted(`  ${[...word].join(' ')}  `, word === 'VICTORY' ? 'good' : 'hit', colors);
}
