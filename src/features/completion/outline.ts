// What a shell must know of the command line in order to complete it.

/** What may be typed as an argument, or as an option's value. */
export interface Values {
  readonly words: readonly string[];
  readonly files: boolean;
}

export interface OptionOutline {
  /** Such as `-h` and `--help`. */
  readonly flags: readonly string[];
  readonly description: string;
  readonly value?: Values;
}

export interface CommandOutline {
  readonly name: string;
  readonly description: string;
  readonly options: readonly OptionOutline[];
  readonly operands: Values;
}

export interface ProgramOutline extends CommandOutline {
  readonly commands: readonly CommandOutline[];
}

/** One word, in a way that bash, zsh and fish all read alike. */
export function shellQuoted(text: string): string {
  return `'${text.replace(/['\\]/g, String.raw`'\$&'`)}'`;
}
