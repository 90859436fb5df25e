import type { Problem } from '../../engine/problem.ts';
import { printable } from '../../notation/text.ts';
import { type Report, summary } from './report.ts';

/** A workflow command a problem, which GitHub Actions shows beside the line. */
export function githubReport(): Report {
  return {
    add: ({ file, problems }) => problems.map((each) => annotation(file, each)).join(''),
    end: (tally) => `${summary(tally)}\n`,
  };
}

function annotation(file: string, { severity, code, message, line, column }: Problem): string {
  const position = line ? `,line=${line},col=${column}` : '';
  return `::${severity} file=${escaped(file, /[%\r\n:,]/g)}${position},title=${code}::${escaped(message, /[%\r\n]/g)}\n`;
}

function escaped(text: string, reserved: RegExp): string {
  return printable(text.replace(reserved, encodeURIComponent));
}
