import type { Colors } from './colors.ts';
import { type Tint, tinted } from './screen/palette.ts';
import drawing from './title.txt';

const NAME = 'B A T T L E S H I P';
/** What the frame adds to a line. */
const FRAME_WIDTH = 6;

/** The largest title that fits: the ship with its name in letters twice as wide, the ship, or the name alone. */
export function renderTitle(width: number, height: number, colors: Colors): string[] {
  const picture = drawing.trimEnd().split(/\r?\n/);
  const fitting = [enlarged(picture), picture, [NAME]].find(
    (lines) => widthOf(lines) + FRAME_WIDTH <= width && lines.length + 2 <= height,
  );
  return fitting ? framed(fitting, colors) : [colors.bold('BATTLESHIP')];
}

function widthOf(lines: readonly string[]): number {
  return Math.max(...lines.map(({ length }) => length));
}

function waterlineOf(lines: readonly string[]): number {
  return lines.findIndex((line) => line.includes('~'));
}

function enlarged(picture: readonly string[]): string[] {
  const waterline = waterlineOf(picture);
  const side = widthOf(picture) >> 1;
  return [
    ...picture.slice(0, waterline).map((line) => ' '.repeat(side) + line),
    '~'.repeat(side) + picture[waterline] + '~'.repeat(side),
    '',
    ...picture.slice(waterline + 1).map((line) => line.replace(/./g, '$&$&').slice(1)),
    '',
  ];
}

function framed(lines: readonly string[], colors: Colors): string[] {
  const inner = widthOf(lines);
  const waterline = waterlineOf(lines);
  const [edge, side] = [
    tinted('#'.repeat(inner + FRAME_WIDTH), 'titleFrame', colors),
    tinted('*', 'titleFrame', colors),
  ];
  const paint = (line: string, row: number): string => {
    const around: Tint = row < waterline ? 'sky' : 'sea';
    const [solid, tint]: [RegExp, Tint] =
      row <= waterline
        ? [/([^ ~].*[^ ~])/, 'darkHull']
        : line === NAME
          ? [/(\S.*\S)/, 'bar']
          : [/(#+)/, 'titleLetter'];
    const parts = `  ${line.padEnd(inner)}  `.split(solid);
    return parts.map((part, index) => tinted(part, index % 2 === 0 ? around : tint, colors)).join('');
  };
  return [edge, ...lines.map((line, row) => side + paint(line, row) + side), edge];
}
