import { fail, type Location } from '../engine/problem.ts';
import type { Direction } from '../engine/ship.ts';
import { quoted } from './text.ts';

const DIRECTIONS: readonly (readonly [Direction, RegExp])[] = [
  ['right', /^(?:h|hr|r|e|hor|horz|horiz|horizontal(?:ly)?|across|right(?:wards?)?|east)$/i],
  ['down', /^(?:v|vd|d|s|ver|vert|vertical(?:ly)?|down(?:wards?)?|south)$/i],
  ['left', /^(?:hl|l|w|left(?:wards?)?|west)$/i],
  ['up', /^(?:vu|u|n|up(?:wards?)?|north)$/i],
];

export function directionOf(word: string): Direction | undefined {
  return DIRECTIONS.find(([, words]) => words.test(word))?.[0];
}

export function failOnDirection(word: string, at?: Partial<Location>): never {
  return fail(
    'syntax',
    `${quoted(word)} is not a direction: write vertical, horizontal, down, right, up or left`,
    at,
  );
}
