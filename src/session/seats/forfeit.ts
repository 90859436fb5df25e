import { ProblemError } from '../../engine/problem.ts';

export const FORFEIT_REASONS = [
  'timeout',
  'exited',
  'out-of-turn',
  'bad-output',
  'illegal-fleet',
  'illegal-shot',
] as const;
export type ForfeitReason = (typeof FORFEIT_REASONS)[number];
export type IllegalMove = Extract<ForfeitReason, `illegal-${string}`>;

/** A seat broke the rules or the protocol. The message goes after its name: "exited with code 1". */
export class Forfeit extends Error {
  constructor(
    readonly reason: ForfeitReason,
    message: string,
  ) {
    super(message);
  }
}

/** Runs an action on a seat's answer: a problem with it is that seat's forfeit. */
export function orForfeit<T>(
  reason: IllegalMove,
  action: () => T,
  explain = (complaint: string): string => complaint,
): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    const what = reason === 'illegal-fleet' ? 'placed an illegal fleet' : 'made an illegal shot';
    throw new Forfeit(reason, `${what}: ${explain(error.problems[0]!.message)}`);
  }
}
