// Every tint gives both its ink and its background, so it reads the same on a white terminal as on a black one.
import type { Colors } from '../style.ts';

type Effect = Exclude<keyof Colors, 'isColorSupported'>;

const TINTS = {
  frame: ['bgCyan', 'black'],
  litFrame: ['bgYellowBright', 'black'],
  sea: ['bgBlue', 'cyanBright'],
  litSea: ['bgBlueBright', 'whiteBright'],
  miss: ['bgBlue', 'whiteBright', 'bold'],
  hit: ['bgRed', 'whiteBright', 'bold'],
  wreck: ['bgBlack', 'redBright', 'bold'],
  hull: ['bgWhite', 'black'],
  darkHull: ['bgBlackBright', 'whiteBright'],
  aim: ['bgYellowBright', 'black'],
  chosen: ['bgMagenta', 'whiteBright', 'bold'],
  ghost: ['bgGreenBright', 'black'],
  refused: ['bgRedBright', 'black'],
  cold: ['bgBlue', 'white'],
  cool: ['bgCyan', 'black'],
  warm: ['bgGreen', 'black'],
  hot: ['bgGreenBright', 'black'],
  hottest: ['bgWhiteBright', 'black'],
  bar: ['bgBlue', 'whiteBright', 'bold'],
  good: ['bgGreen', 'black'],
  victory: ['bgGreen', 'green'],
  defeat: ['bgRed', 'red'],
  solid: ['bgCyan', 'cyan'],
  sky: ['bgCyanBright', 'black'],
  titleFrame: ['bgBlack', 'blueBright'],
  titleLetter: ['bgWhiteBright', 'whiteBright'],
  warning: ['bgYellow', 'black'],
} as const satisfies Record<string, readonly Effect[]>;

export type Tint = keyof typeof TINTS;

/** Where colour is off, these stand out in reverse video. */
const STRIKING: readonly Tint[] = ['litFrame', 'hit', 'wreck', 'aim', 'chosen', 'ghost', 'hottest', 'bar'];

export function tinted(text: string, tint: Tint, colors: Colors): string {
  if (!colors.isColorSupported) return STRIKING.includes(tint) ? colors.inverse(text) : text;
  const effects: readonly Effect[] = TINTS[tint];
  return effects.reduce((inner, effect) => colors[effect](inner), text);
}
