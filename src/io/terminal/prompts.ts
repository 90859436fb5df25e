export interface Choice<T> {
  readonly name: string;
  readonly value: T;
  readonly description?: string;
  /** Why it cannot be chosen now. */
  readonly unavailable?: string;
}

/** Where a prompt gets its keys. */
export interface KeySource {
  ready(): Promise<void>;
  take(): string;
}

/** The two questions that every screen is made of. */
export interface Prompts {
  line(message: string, keys: KeySource): Promise<string>;
  choose<T>(message: string, choices: readonly Choice<T>[], initial: T, keys: KeySource): Promise<T>;
}
