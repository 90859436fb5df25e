// What commands tell a person on stderr.
import type { Problem } from '../engine/problem.ts';
import { printable } from '../notation/text.ts';
import { renderProblem } from '../render/problem.ts';
import { stderr } from '../system/output.ts';

export function reportProblem(problem: Problem, color: boolean | undefined): void {
  stderr.write(renderProblem(problem, stderr.colors(color)));
}

export function reportNote(text: string): void {
  stderr.write(`${printable(text)}\n`);
}
