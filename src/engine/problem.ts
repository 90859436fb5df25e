/** Stable names for what can go wrong. Programs match on these, so one is never renamed. */
export type ProblemCode =
  | 'syntax'
  | 'grid-size'
  | 'off-board'
  | 'not-straight'
  | 'overlap'
  | 'touching'
  | 'fleet'
  | 'rules-conflict'
  | 'too-large'
  | 'undecided'
  | 'ambiguous'
  | 'repeat-shot'
  | 'out-of-turn'
  | 'game-over'
  | 'expectation'
  | 'forbidden'
  | 'impossible'
  | 'unfinished'
  | 'cheating'
  | 'no-solution'
  | 'several-solutions'
  | 'missing'
  | 'protocol'
  | 'cannot-fit'
  | 'no-input'
  | 'file'
  | 'bot'
  | 'network'
  | 'usage';

/** Where in a text something stands. Lines and columns count from 1. */
export interface Location {
  readonly line: number;
  readonly column: number;
  readonly file?: string;
  /** The whole line, to show above a caret. */
  readonly excerpt?: string;
}

export interface Problem extends Partial<Location> {
  readonly severity: 'error' | 'warning';
  readonly code: ProblemCode;
  readonly message: string;
  /** For a message that names a row, a column or an edge: the same, for a screen that letters the rows. */
  readonly messageForLetteredRows?: string;
}

export function problem(code: ProblemCode, message: string, at?: Partial<Location>): Problem {
  return { severity: code === 'ambiguous' ? 'warning' : 'error', code, message, ...at };
}

/** `describe` says which edge is crossed, with the letters along the top or down the side. */
export function offBoardProblem(describe: (letteredRows: boolean) => string): Problem {
  return { ...problem('off-board', describe(false)), messageForLetteredRows: describe(true) };
}

/** Thrown where work cannot go on. Most have one problem; a board file can have several. */
export class ProblemError extends Error {
  override readonly name = 'ProblemError';
  readonly code: ProblemCode;

  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(({ message }) => message).join('\n'));
    this.code = problems[0]!.code;
  }

  /** The same error, with a place for those of its problems that have none. */
  locatedAt(at: Partial<Location>): ProblemError {
    return new ProblemError(this.problems.map((each) => ({ ...at, ...each })));
  }
}

export function fail(code: ProblemCode, message: string, at?: Partial<Location>): never {
  throw new ProblemError([problem(code, message, at)]);
}

/** Runs an action, and gives back the error that says why it was refused, if it was. */
export function refusalOf(action: () => void): ProblemError | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof ProblemError) return error;
    throw error;
  }
}

/** Runs an action, and says where its problems are if they do not know it themselves. */
export function locate<T>(at: Partial<Location>, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof ProblemError ? error.locatedAt(at) : error;
  }
}

/** Gives what an action gives, or nothing if it is refused. `onRefused` is then told the first problem. */
export function unlessRefused<T>(action: () => T, onRefused?: (problem: Problem) => void): T | undefined {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    onRefused?.(error.problems[0]!);
    return undefined;
  }
}
