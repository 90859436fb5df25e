// The options that several commands share, and how their values are read.

import { type Command, InvalidArgumentError, Option } from 'commander';
import { ProblemError } from '../engine/problem.ts';
import { Random } from '../engine/random.ts';
import { DEFAULT_RULES, PRESET_NAMES, PRESETS, type PresetName, type Rules, TURNS } from '../engine/rules.ts';
import type { GameRequest } from '../game/setup.ts';
import type { ReadOptions } from '../notation/board/read.ts';
import { CELL_ORDERS, ORIGINS, parseCellOrder, parseOrigin } from '../notation/cell.ts';
import { houseRulesOf } from '../notation/script/house-rules.ts';
import { parseLengths, parseSize, parseWord, RULE_NAMES } from '../notation/settings.ts';
import { MARK_THEMES, type MarkTheme } from '../view/style.ts';

/** What every command takes. */
export interface CommonOptions extends Partial<Rules> {
  readonly rules?: PresetName;
  readonly seed?: number;
  readonly color?: boolean;
  /** The marks that a flag or the config file names. At a prompt, only those beat the remembered ones. */
  readonly statedMarks?: MarkTheme;
  /** The config file in force: its rules, and the names of the other options that it has set. */
  readonly configured?: {
    readonly path: string;
    readonly rules: Partial<Rules>;
    readonly keys: readonly string[];
  };
}

/** What every command takes that reads boards or moves. */
export type ReadingOptions = CommonOptions & Pick<ReadOptions, 'letters' | 'cells' | 'origin'>;

export const LETTER_AXES = ['columns', 'rows'] as const;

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

/** For an option that may be given several times. */
export function repeatable(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, notAFlag(text)];
}

export function choice(
  flags: string,
  description: string,
  words: readonly string[],
  parse = (text: string): unknown => parseWord('It', words, text),
): Option {
  return new Option(flags, description).choices(words).argParser(parsing(parse));
}

/** Adds `--format`, whose default is the first of the formats, and `--json`. */
export function addFormats(command: Command, formats: readonly string[]): Command {
  return command
    .addOption(choice('--format <format>', 'how to write the result', formats).default(formats[0]))
    .addOption(new Option('--json', 'short for --format json').implies({ format: 'json' }));
}

/** Adds the options that say how cells are written, which `readOptionsOf` hands on. */
export function addNotation(command: Command): Command {
  const options = [
    choice('--letters <axis>', 'what the letters in a list of ships stand for', LETTER_AXES),
    choice('--cells <order>', 'what cells as numbers mean', CELL_ORDERS, parseCellOrder),
    choice('--origin <number>', 'the number of the first row or cell', ORIGINS.map(String), parseOrigin),
  ];
  for (const option of options) command.addOption(option.helpGroup('Notation:'));
  return command;
}

export function addMarks(command: Command): Command {
  return command
    .addOption(choice('--marks <theme>', 'the marks on the grids', MARK_THEMES).default(MARK_THEMES[0]))
    .hook('preAction', () => {
      if (command.getOptionValueSource('marks') !== 'default')
        command.setOptionValue('statedMarks', command.opts().marks);
    });
}

/** Adds the options of every command, and examples to its help. */
export function addCommon(command: Command, examples: readonly string[]): Command {
  command
    .optionsGroup('Rules:')
    .addOption(choice('--rules <name>', 'a preset, by default standard', PRESET_NAMES))
    .option('--size <size>', 'the grid, such as 8 or 12x10 (columns x rows)', parsing(parseSize))
    .option('--fleet <lengths>', "the ships' lengths, such as 4,3,3,2", parsing(parseLengths))
    .option('--touch', 'ships may touch')
    .option('--no-touch', 'ships may not touch, not even at a corner')
    .addOption(choice('--turn <turn>', 'how many shots a turn has', TURNS))
    .optionsGroup('General:')
    .option('--seed <number>', 'make every random choice repeatable', wholeNumber(0))
    .option('--config <file>', 'take defaults from this file, not the nearest .battleshiprc.json', notAFlag)
    .option('--no-config', 'take no defaults from a file')
    .option('--color', 'colour the output even in a pipe')
    .option('--no-color', 'never colour the output');
  return addExamples(command, examples);
}

export function addExamples(command: Command, examples: readonly string[]): Command {
  return command
    .helpOption('-h, --help', 'show this help')
    .addHelpText('after', `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`);
}

/** The rules that the flags state: single rules on top of a preset. Only these bind a record. */
export function flagRules(options: CommonOptions): Partial<Rules> {
  const single = RULE_NAMES.filter((name) => options[name] !== undefined).map((name) => [
    name,
    options[name],
  ]);
  return { ...(options.rules && PRESETS[options.rules]), ...Object.fromEntries(single) };
}

/** The rules that the flags state, on top of the config file's. A preset leaves none of those. */
export function statedRules(options: CommonOptions): Partial<Rules> {
  return { ...options.configured?.rules, ...flagRules(options) };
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

// From a command's options to the one value that the readers, or a game, are given.

/** Everything that the flags and the config file say about how to read a board or a script. */
export function readOptionsOf(options: ReadingOptions): ReadOptions {
  const { letters, cells, origin } = options;
  return { rules: statedRules(options), rulesSource: rulesSource(options), letters, cells, origin };
}

/** What the flags and the config file say about any game. */
export function requestOf(options: ReadingOptions): GameRequest {
  const houseRules = houseRulesOf(options);
  return {
    rules: { ...statedRules(options), ...houseRules },
    recordRules: { ...flagRules(options), ...houseRules },
    reading: readOptionsOf(options),
  };
}

function rulesSource(options: CommonOptions): string {
  const { configured } = options;
  const flags = flagRules(options);
  if (!configured || Object.keys(configured.rules).every((name) => name in flags)) return 'the flags';
  return Object.keys(flags).length > 0 ? `the flags or ${configured.path}` : configured.path;
}
