import { ProblemError } from '../engine/problem.ts';

/** Hears why each ship or move was refused, or `undefined` if it was fine. It throws to stop the script. */
export type OnOutcome = (error: ProblemError | undefined) => void;

/** Runs the steps of a script, and tells how each turned out. */
export class Outcomes {
  constructor(private readonly onOutcome: OnOutcome) {}

  /** Only a refusal is told: a line that can be read may still be a bad move. */
  read<T>(parse: () => T): T | undefined {
    try {
      return parse();
    } catch (error) {
      this.#refuse(error);
      return undefined;
    }
  }

  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      return this.#refuse(error);
    }
    this.onOutcome(undefined);
  }

  #refuse(error: unknown): void {
    if (!(error instanceof ProblemError)) throw error;
    this.onOutcome(error);
  }
}
