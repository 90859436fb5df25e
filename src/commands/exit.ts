import type { ProblemCode } from '../engine/problem.ts';

export const EXIT = { done: 0, wrongInput: 1, trouble: 2, interrupted: 130 } as const;

/** The problems that are not a verdict on the input. */
const TROUBLE: readonly ProblemCode[] = [
  'usage',
  'file',
  'no-input',
  'cannot-fit',
  'undecided',
  'bot',
  'network',
];

export function exitCodeFor(code: ProblemCode): number {
  return TROUBLE.includes(code) ? EXIT.trouble : EXIT.wrongInput;
}
