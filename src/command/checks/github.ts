import type { Problem } from '../../engine/problem.ts';
import { printable } from '../../notation/text.ts';
import { type PathInRepository, type Report, skippedLine, summary } from './report.ts';

const RESERVED_IN_MESSAGE = /[%\r\n]/g;
const RESERVED_IN_PROPERTY = /[%\r\n:,]/g;

/** A workflow command a problem, which GitHub Actions shows beside the line. */
export function githubReport(pathOf: PathInRepository): Report {
  return {
    add: ({ file, problems }) => problems.map((each) => annotation(each, pathOf(file))).join(''),
    end: (totals) =>
      totals.nothingFound ? annotation(totals.nothingFound) : `${skippedLine(totals)}${summary(totals)}\n`,
  };
}

function annotation({ severity, code, message, line, column }: Problem, path?: string): string {
  const file = path === undefined ? '' : `file=${escaped(path, RESERVED_IN_PROPERTY)},`;
  const position = line ? `line=${line},col=${column},` : '';
  return `::${severity} ${file}${position}title=${code}::${escaped(message, RESERVED_IN_MESSAGE)}\n`;
}

function escaped(text: string, reserved: RegExp): string {
  return printable(text.replace(reserved, encodeURIComponent));
}
