// The options that several commands share, and how their values are read.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { ProblemError } from '../engine/problem.ts';
import { Random } from '../engine/random.ts';
import { DEFAULT_RULES, PRESET_NAMES, PRESETS, type PresetName, type Rules, TURNS } from '../engine/rules.ts';
import { parseLengths, parseSize, parseWord, RULE_NAMES } from '../notation/settings.ts';
import { MARK_THEMES } from '../render/style.ts';

/** What every command takes. */
export interface CommonOptions extends Partial<Rules> {
  readonly rules?: PresetName;
  readonly seed?: number;
  readonly color?: boolean;
}

/** Turns a parser's problem into a usage error, which commander prefixes with the option's name. */
function parsing<T>(parse: (text: string) => T): (text: string) => T {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw error instanceof ProblemError ? new InvalidArgumentError(error.message) : error;
    }
  };
}

export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** Keeps `--out --json` from writing a file called `--json`. */
export function notAFlag(text: string): string {
  if (text === '') throw new InvalidArgumentError('It is empty.');
  if (/^-./.test(text)) throw new InvalidArgumentError(`Its value is missing. For a file, write ./${text}`);
  return text;
}

export function choice(flags: string, description: string, words: readonly string[]): Option {
  const option = new Option(flags, description).choices(words);
  return option.argParser(parsing((text) => parseWord('It', words, text)));
}

/** Adds `--format`, whose default is the first of the formats, and `--json`. */
export function addFormats(command: Command, formats: readonly string[]): Command {
  return command
    .addOption(choice('--format <format>', 'how to write the result', formats).default(formats[0]))
    .addOption(new Option('--json', 'short for --format json').implies({ format: 'json' }));
}

export function addLetters(command: Command): Command {
  return command.addOption(
    choice('--letters <axis>', 'what the letters in a list of ships stand for', ['columns', 'rows']),
  );
}

export function addMarks(command: Command): Command {
  return command.addOption(
    choice('--marks <theme>', 'the marks on the grids', MARK_THEMES).default(MARK_THEMES[0]),
  );
}

/** Adds the options of every command, and examples to its help. */
export function addCommon(command: Command, examples: readonly string[]): Command {
  return command
    .optionsGroup('Rules:')
    .addOption(choice('--rules <name>', 'a preset, by default standard', PRESET_NAMES))
    .option('--size <size>', 'the grid, such as 8 or 12x10 (columns x rows)', parsing(parseSize))
    .option('--fleet <lengths>', "the ships' lengths, such as 4,3,3,2", parsing(parseLengths))
    .option('--touch', 'ships may touch')
    .option('--no-touch', 'ships may not touch, not even at a corner')
    .addOption(choice('--turn <turn>', 'how many shots a turn has', TURNS))
    .optionsGroup('General:')
    .option('--seed <number>', 'make every random choice repeatable', wholeNumber(0))
    .option('--color', 'colour the output even in a pipe')
    .option('--no-color', 'never colour the output')
    .helpOption('-h, --help', 'show this help')
    .addHelpText('after', `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`);
}

/** The rules that the flags state: single rules on top of a preset. */
export function statedRules(options: CommonOptions): Partial<Rules> {
  const single = RULE_NAMES.filter((name) => options[name] !== undefined).map((name) => [
    name,
    options[name],
  ]);
  return { ...(options.rules && PRESETS[options.rules]), ...Object.fromEntries(single) };
}

/** The rules of a command that reads none from a file. */
export function rulesOf(options: CommonOptions): Rules {
  return { ...DEFAULT_RULES, ...statedRules(options) };
}

export function seedOf(options: CommonOptions): number {
  return options.seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}

export function randomOf(options: CommonOptions): Random {
  return new Random(seedOf(options));
}
