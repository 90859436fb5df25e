import type { Colors } from './colors.ts';
import drawing from './title.txt';

const NAME = 'B A T T L E S H I P';

/** The drawing where it fits, else the name alone; framed and centred. */
export function renderTitle(width: number, height: number, colors: Colors): string[] {
  const fitting = [drawing.trimEnd().split(/\r?\n/), [NAME]]
    .map((lines) => framed(lines, colors))
    .find((frame) => frame.width <= width && frame.lines.length <= height);
  if (!fitting) return [colors.bold('BATTLESHIP')];
  return fitting.lines.map((line) => ' '.repeat((width - fitting.width) >> 1) + line);
}

function framed(lines: readonly string[], colors: Colors): { lines: string[]; width: number } {
  const inner = Math.max(...lines.map(({ length }) => length));
  const width = inner + 6;
  const [edge, side] = [colors.blue('#'.repeat(width)), colors.blue('*')];
  return {
    lines: [edge, ...lines.map((line) => `${side}  ${colors.bold(line.padEnd(inner))}  ${side}`), edge],
    width,
  };
}
