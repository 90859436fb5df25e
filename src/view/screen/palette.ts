// Every tint gives both its ink and its background, so it reads the same on a white terminal as on a black one.
import type { Colors } from '../style.ts';

type Effect = Exclude<keyof Colors, 'isColorSupported'>;

const TINTS = {
  frame: ['bgBlack', 'whiteBright'],
  frameEdge: ['bgBlack', 'black'],
  litFrame: ['bgYellowBright', 'black'],
  alarm: ['bgRed', 'whiteBright', 'bold'],
  sea: ['bgBlue', 'white'],
  seaRule: ['bgBlue', 'blueBright'],
  litSea: ['bgBlueBright', 'whiteBright'],
  litSeaRule: ['bgBlueBright', 'blue'],
  shallows: ['bgCyan', 'black'],
  shallowsRule: ['bgCyan', 'blue'],
  litShallows: ['bgCyanBright', 'black'],
  litShallowsRule: ['bgCyanBright', 'blue'],
  hull: ['bgWhite', 'black'],
  darkHull: ['bgBlackBright', 'whiteBright'],
  solidHull: ['bgWhite', 'black'],
  hullOutline: ['bgBlue', 'white'],
  hit: ['bgRed', 'whiteBright', 'bold'],
  hitOutline: ['bgBlue', 'yellowBright'],
  blockHitOutline: ['bgBlue', 'red'],
  wreck: ['bgBlackBright', 'whiteBright'],
  wreckOutline: ['bgCyan', 'black'],
  aim: ['bgYellowBright', 'black'],
  chosen: ['bgMagenta', 'whiteBright', 'bold'],
  ghost: ['bgGreenBright', 'black'],
  ghostOutline: ['bgBlue', 'greenBright'],
  refused: ['bgRedBright', 'black'],
  refusedOutline: ['bgBlue', 'redBright'],
  spray: ['bgBlue', 'whiteBright', 'bold'],
  foam: ['bgCyanBright', 'whiteBright', 'bold'],
  flash: ['bgYellowBright', 'red'],
  flame: ['bgRed', 'yellowBright', 'bold'],
  ruledOut: ['bgBlack', 'white'],
  ruledOutRule: ['bgBlack', 'blackBright'],
  cold: ['bgBlue', 'white'],
  cool: ['bgBlueBright', 'whiteBright'],
  warm: ['bgCyanBright', 'black'],
  hot: ['bgGreenBright', 'black'],
  hotRule: ['bgGreenBright', 'green'],
  hottest: ['bgWhiteBright', 'black'],
  hottestRule: ['bgWhiteBright', 'white'],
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
const STRIKING: ReadonlySet<Tint> = new Set([
  'litFrame',
  'alarm',
  'solidHull',
  'hit',
  'aim',
  'chosen',
  'ghost',
  'flash',
  'flame',
  'hottest',
  'hottestRule',
  'bar',
]);

export function tinted(text: string, tint: Tint, colors: Colors): string {
  if (!colors.isColorSupported) return STRIKING.has(tint) ? colors.inverse(text) : text;
  const effects: readonly Effect[] = TINTS[tint];
  return effects.reduce((inner, effect) => colors[effect](inner), text);
}
