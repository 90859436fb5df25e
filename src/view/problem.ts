import type { Problem } from '../engine/problem.ts';
import { capitalised } from '../engine/words.ts';
import { printable } from '../notation/text.ts';
import { widthOf } from './lines.ts';
import type { Colors } from './style.ts';

/** How much of a long line is shown on either side of the caret. */
const CONTEXT = 50;

/** `file:line:column: error: message [code]`, then the line with a caret. */
export function renderProblem(problem: Problem, colors: Colors): string {
  const { file, line, column, severity, message, code } = problem;
  const where = [file, line, column].filter((part) => part !== undefined).join(':') || 'battleship';
  const label = (severity === 'error' ? colors.red : colors.yellow)(severity);
  const head = `${colors.bold(printable(where))}: ${label}: ${printable(message)} [${code}]\n`;
  return head + renderExcerpt(problem, colors);
}

/** For a prompt, where the line was just typed. A file's problem keeps its place. */
export function describeProblem(problem: Problem, letteredRows = false): string {
  const { file, line, column } = problem;
  // A file's problem speaks of the file's own rows and columns, and any other of those on the screen.
  const message = (letteredRows && !file && problem.messageForLetteredRows) || problem.message;
  const where = [file, line, column].filter((part) => part !== undefined).join(':');
  return printable(file ? `${where}: ${message}.` : `${capitalised(message)}.`);
}

function renderExcerpt({ excerpt, line, column = 1 }: Problem, colors: Colors): string {
  if (!excerpt?.trim()) return '';
  const caret = column - 1;
  const start = Math.max(0, caret - CONTEXT);
  const show = (from: number, to: number): string => printable(excerpt.slice(from, to).replaceAll('\t', ' '));
  const lead = start > 0 ? '...' : '';
  const tail = excerpt.length > caret + CONTEXT ? '...' : '';
  const indent = ' '.repeat(lead.length + widthOf(show(start, caret)));
  const gutter = ' '.repeat(String(line).length);
  return `  ${line} | ${lead}${show(start, caret + CONTEXT)}${tail}\n  ${gutter} | ${indent}${colors.red('^')}\n`;
}
