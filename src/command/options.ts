// The options that several commands share, and what they mean together with the config file.

import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { ProblemError } from '../engine/problem.ts';
import { Random } from '../engine/random.ts';
import { assertCompatible, DEFAULT_RULES, type Rules } from '../engine/rules.ts';
import type { GameRequest } from '../game/setup.ts';
import type { ReadOptions } from '../notation/board/read.ts';
import { HOUSE_RULES, houseRulesOf, IMPLIED_RULES, PRESET_RULES, rulesIn } from '../notation/rules.ts';
import {
  ALL_RULES,
  DEFAULT_PREFERENCES,
  pickSettings,
  type RuleName,
  SETTINGS,
  type SettingName,
  type SettingValues,
} from '../notation/settings.ts';
import { NAME, PATTERNS } from '../notation/values.ts';
import { parseWord } from '../notation/vocabulary.ts';
import { stdout } from '../system/output.ts';
import type { Style } from '../view/style.ts';

/** What every command takes. */
export interface CommonOptions extends Partial<SettingValues> {
  readonly seed?: number;
  readonly color?: boolean;
  /** The config file in force: its rules, and the names of the other options that it has set. */
  readonly configured?: {
    readonly path: string;
    readonly rules: Partial<Rules>;
    readonly keys: readonly string[];
  };
}

export const CONFIG_NAME = '.battleshiprc.json';

/** The settings that say how a board or a move is written. */
const NOTATION: readonly SettingName[] = ['letters', 'cells', 'origin'];

/** Adds the flags of these settings, as the table has them. */
export function addSettings(command: Command, names: readonly SettingName[], group?: string): Command {
  for (const name of names) {
    for (const [flags, help] of Object.entries(SETTINGS[name].flags ?? {})) {
      const option = new Option(flags, help);
      if (option.required) takeValue(option, name);
      command.addOption(group ? option.helpGroup(group) : option);
    }
  }
  return command;
}

function takeValue(option: Option, name: SettingName): void {
  const { type } = SETTINGS[name];
  if (type.choices) option.choices(type.choices);
  if (type === PATTERNS) option.argParser(repeatable);
  else option.argParser(parsing((text) => type.read(type === NAME ? notAFlag(text.trim()) : text, 'It')));
}

/** Turns a parser's problem into a usage error, which commander puts behind the option's name. */
export function parsing<T>(parse: (text: string) => T): (text: string) => T {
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

export function choice(flags: string, description: string, words: readonly string[]): Option {
  return new Option(flags, description)
    .choices(words)
    .argParser(parsing((text) => parseWord('It', words, text)));
}

/** Adds `--format`, whose default is the first of the formats, and `--json`. */
export function addFormats(
  command: Command,
  formats: readonly string[],
  help = 'how to write the result',
): Command {
  return command
    .addOption(choice('--format <format>', help, formats).default(formats[0]))
    .addOption(jsonOption());
}

export function jsonOption(): Option {
  return new Option('--json', 'short for --format json').implies({ format: 'json' });
}

/** For the commands that read boards or moves. `readOptionsOf` hands these options on. */
export function addNotation(command: Command): Command {
  return addSettings(command, NOTATION, 'Notation:');
}

/** Adds the options of every command, and examples to its help. */
export function addCommon(command: Command, examples: readonly string[]): Command {
  addSettings(command, ['rules', ...PRESET_RULES], 'Rules:')
    .optionsGroup('General:')
    .option('--seed <number>', 'make every random choice repeatable', wholeNumber(0))
    .option('--config <file>', `take defaults from this file, not the nearest ${CONFIG_NAME}`, notAFlag)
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

/** Lets the config file fill in what no flag has set. Its rules are kept apart, since a record ignores them. */
export async function applyConfig(command: Command): Promise<void> {
  if (!command.options.some(({ long }) => long === '--config')) return;
  const path = command.opts().config ?? nearestConfig();
  if (!path) return;
  const values = (await import('../store/config.ts')).readConfig(path);
  const isRule = (name: SettingName): boolean => name === 'rules' || ALL_RULES.includes(name as RuleName);
  const keys = (Object.keys(values) as SettingName[]).filter(
    (name) => !isRule(name) && command.getOptionValueSource(name) !== 'cli',
  );
  for (const key of keys) command.setOptionValueWithSource(key, values[key], 'config');
  const configured: CommonOptions['configured'] = { path, rules: rulesIn(values, ALL_RULES), keys };
  command.setOptionValue('configured', configured);
}

/** The rules that the flags state, where a preset states them all. Only these bind a record. */
export function flagRules(options: CommonOptions): Partial<Rules> {
  return { ...(options.rules && IMPLIED_RULES), ...rulesIn(options) };
}

/** The rules that the flags state, on top of the config file's. */
function statedRules(options: CommonOptions): Partial<Rules> {
  const rules = { ...pickSettings(options.configured?.rules ?? {}, PRESET_RULES), ...flagRules(options) };
  assertCompatible(rules);
  return rules;
}

/** The rules of a command that reads none from a file. */
export function rulesOf(options: CommonOptions): Rules {
  return { ...DEFAULT_RULES, ...statedRules(options) };
}

/** Everything that the flags and the config file say about how to read a board or a script. */
export function readOptionsOf(options: CommonOptions): ReadOptions {
  const { letters, cells, origin } = options;
  return { rules: statedRules(options), rulesSource: rulesSource(options), letters, cells, origin };
}

/** What the flags and the config file say about any game. */
export function requestOf(options: CommonOptions): GameRequest {
  const houseRules = pickSettings(options, HOUSE_RULES);
  return {
    rules: { ...statedRules(options), ...houseRulesOf(options.configured?.rules ?? {}), ...houseRules },
    recordRules: { ...flagRules(options), ...houseRules },
    reading: readOptionsOf(options),
  };
}

/** Who stated the rules, for a message about a conflict with them. */
function rulesSource(options: CommonOptions): string {
  const { configured } = options;
  const flags = flagRules(options);
  if (!configured || Object.keys(configured.rules).every((name) => name in flags)) return 'the flags';
  return Object.keys(flags).length > 0 ? `the flags or ${configured.path}` : configured.path;
}

export function seedOf(options: CommonOptions): number {
  return options.seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}

export function randomOf(options: CommonOptions): Random {
  return new Random(seedOf(options));
}

/** How a result is drawn on stdout. */
export function outputStyle({ color, marks = DEFAULT_PREFERENCES.marks }: CommonOptions): Style {
  return {
    colors: stdout.colors(color),
    marks,
    theme: 'ascii',
    isPiped: !stdout.isTerminal,
    width: stdout.width,
    letteredRows: false,
  };
}

/** The nearest config file from the current folder upward, as a path from the current folder. */
function nearestConfig(): string | undefined {
  const start = currentFolder();
  for (let folder = start; folder; folder = dirname(folder) === folder ? undefined : dirname(folder)) {
    const path = join(folder, CONFIG_NAME);
    if (existsSync(path)) return relative(start!, path);
  }
  return undefined;
}

/** A folder that was deleted under its shell has no path. */
function currentFolder(): string | undefined {
  try {
    return process.cwd();
  } catch {
    return undefined;
  }
}
