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

/** For a command that goes on after a problem. The gravest one decides. */
export function raiseExitCode(code: ProblemCode): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), exitCodeFor(code));
}

/** The signals that ask a program to stop, with the exit codes that shells give them. */
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143, SIGBREAK: 149 } as const;

/**
 * Listens until the function that it returns is called. A listener runs only when the program waits,
 * so work that never does is better left to the signal's own effect.
 */
export function onStopSignal(stop: (exitCode: number) => void): () => void {
  const listener = (signal: keyof typeof EXIT_CODES): void => stop(EXIT_CODES[signal]);
  for (const signal in EXIT_CODES) process.on(signal, listener);
  return () => {
    for (const signal in EXIT_CODES) process.off(signal, listener);
  };
}

/** Makes such a signal an ordinary exit, so that `exit` listeners restore the terminal and end bots. */
export function exitOnStopSignal(): () => void {
  return onStopSignal((code) => process.exit(code));
}

/** The person pressed Ctrl-C or Ctrl-D, or the terminal went away. */
export class Leave extends Error {
  constructor(readonly interrupted: boolean) {
    super();
  }
}
