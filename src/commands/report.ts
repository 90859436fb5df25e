// What commands tell a person on stderr, after the results that came before it.
import type { Problem } from '../engine/problem.ts';
import { stderr, stdout } from '../io/output.ts';
import { printable } from '../notation/text.ts';
import { renderProblem } from '../render/problem.ts';

export function reportProblem(problem: Problem, color: boolean | undefined): void {
  stdout.flush();
  stderr.write(renderProblem(problem, stderr.colors(color)));
}

export function reportNote(text: string): void {
  stdout.flush();
  stderr.write(`${printable(text)}\n`);
}
