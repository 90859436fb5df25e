// The table of settings. Flags and their help, config keys, record lines, remembered settings, menu entries,
// and the rules that are sent to bots and over the network all come from it.

import { sizeName } from '../engine/grid.ts';
import { DESTROY_SHOTS } from '../engine/move.ts';
import { LEVELS, type Level } from '../engine/players.ts';
import type { Answers } from '../engine/rules.ts';
import {
  ANSWERS,
  MAX_SHOTS,
  PRESET_NAMES,
  type PresetName,
  type Rules,
  shotsPerTurn,
  TURNS,
  type Turn,
} from '../engine/rules.ts';
import { CELL_ORDERS, type CellNumbering, ORIGINS, parseCellOrder, parseOrigin } from './cell.ts';
import { printable } from './text.ts';
import {
  type BoardFormat,
  FORMATS,
  LENGTHS,
  NAME,
  oneOf,
  PATTERNS,
  PLAYER_NUMBER,
  SHOT_COUNT,
  SIZE,
  SWITCH,
  type ValueType,
} from './values.ts';

/**
 * Where a setting may be given, besides by its flag: in the config file, in a line of a board file or of a
 * script, in the remembered settings, or by the host of a network game.
 */
export type Place = 'config' | 'board' | 'script' | 'memory' | 'network';

export interface Setting<Value> {
  readonly type: ValueType<Value>;
  readonly default?: Value;
  readonly places: readonly Place[];
  /** The help for each of its flags, by the flag as commander takes it. */
  readonly flags?: Readonly<Record<string, string>>;
  readonly menu?: MenuForm<Value>;
}

/** A menu asks the `question` if there is one, lists the `meanings` if there are any, and else takes the next value. */
interface MenuForm<Value> {
  readonly label: string;
  /** `others` are the settings of the same menu. */
  describe(value: Value, others: Partial<Rules>): string;
  /** The value in the menu, if not as it is written. */
  show?(value: Value): string;
  readonly question?: string;
  readonly meanings?: Readonly<Record<string, string>>;
}

interface Rule<Value> extends Setting<Value> {
  /**
   * A `board` rule decides which fleets are legal, and a `play` rule how shots are fired. Presets set both,
   * and bots are told both. A `house` rule is an agreement for one game, such as who fires first.
   */
  readonly scope: 'board' | 'play' | 'house';
  /** A rule with a default is written only when it has another value, so a new rule changes no older output. */
  readonly default?: Value;
  /**
   * A line such as `shots B7` is a move. So the line of a rule with a default counts only with a value that the
   * rule can have, or with one that matches this and is then refused.
   */
  readonly meantBy?: RegExp;
  /** The value in a record's line, if not as it is written elsewhere. */
  inRecord?(value: Value): string;
  /** A few words for a sentence that lists the rules. */
  phrase(value: Value): string;
}

const TURN_WORDS: Record<Turn, string> = {
  single: 'one shot a turn',
  again: 'a hit earns another shot',
  salvo: 'a shot for each ship afloat',
};

const ANSWER_WORDS: Record<Answers, string> = {
  cells: "a sinking shows the ship's cells",
  names: 'every hit names the ship',
  lengths: "a sinking tells the ship's length",
  hits: 'no sinking is told',
};

const EVERYWHERE: readonly Place[] = ['config', 'board', 'script', 'memory', 'network'];
/** A menu only counts the ships of a larger fleet, which leaves room for its picture. */
const MOST_LENGTHS_SHOWN = 10;

const onOrOff = (isOn: boolean): string => (isOn ? 'on' : 'off');

type RuleValues = Required<Rules>;
export type RuleName = keyof Rules;

const RULES: { readonly [Name in RuleName]-?: Rule<RuleValues[Name]> } = {
  size: {
    type: SIZE,
    scope: 'board',
    places: EVERYWHERE,
    flags: { '--size <size>': 'the grid, such as 8 or 12x10 (columns x rows)' },
    menu: { label: 'Grid', describe: () => 'Columns by rows', question: 'Size, such as 8 or 12x10' },
    phrase: sizeName,
  },
  fleet: {
    type: LENGTHS,
    scope: 'board',
    places: EVERYWHERE,
    flags: { '--fleet <lengths>': "the ships' lengths, such as 4,3,3,2" },
    menu: {
      label: 'Fleet',
      describe: () => "The ships' lengths",
      show: (fleet) => (fleet.length > MOST_LENGTHS_SHOWN ? `${fleet.length} ships` : fleet.join(',')),
      question: 'A length for each ship, such as 4,3,3,2',
    },
    phrase: (fleet) => `ships ${fleet.join(',')}`,
  },
  touch: {
    type: SWITCH,
    scope: 'board',
    places: EVERYWHERE,
    flags: { '--touch': 'ships may touch', '--no-touch': 'ships may not touch, not even at a corner' },
    menu: { label: 'Ships may touch', describe: () => 'If not, then not even at a corner' },
    phrase: (touch) => (touch ? 'may touch' : 'no touching'),
  },
  turn: {
    type: oneOf(TURNS),
    scope: 'play',
    places: EVERYWHERE,
    flags: { '--turn <turn>': 'how many shots a turn has' },
    menu: {
      label: 'Turns',
      describe: (turn, others) => `Now ${describeTurn({ ...others, turn })}`,
      meanings: TURN_WORDS,
    },
    phrase: (turn) => TURN_WORDS[turn],
  },
  answers: {
    type: oneOf(ANSWERS),
    default: 'cells',
    scope: 'play',
    places: EVERYWHERE,
    flags: { '--answers <what>': 'what the defender tells of a ship that is hit' },
    menu: { label: 'Answers', describe: (answers) => `Now ${ANSWER_WORDS[answers]}`, meanings: ANSWER_WORDS },
    meantBy: /^[a-z]+$/,
    phrase: (answers) => ANSWER_WORDS[answers],
  },
  shots: {
    type: SHOT_COUNT,
    default: 1,
    scope: 'play',
    places: EVERYWHERE,
    flags: { '--shots <number>': 'make every turn a volley of so many shots' },
    menu: {
      label: 'Shots a turn',
      describe: () => 'More than one makes every turn a volley',
      question: `Shots a turn, from 1 to ${MAX_SHOTS}`,
    },
    meantBy: /^\d+$/,
    phrase: (shots) => `${shots} shots a turn`,
  },
  first: {
    type: PLAYER_NUMBER,
    default: 1,
    scope: 'house',
    places: ['script', 'memory', 'network'],
    flags: { '--first <player>': 'who fires first' },
    menu: {
      label: 'First shot',
      describe: () => 'Who fires first; a rematch alternates',
      show: (player) => `player ${player}`,
    },
    inRecord: (player) => `player${player}`,
    phrase: (player) => `player ${player} first`,
  },
  randomize: {
    type: SWITCH,
    default: true,
    scope: 'house',
    places: ['config', 'script', 'memory'],
    flags: { '--randomize': 'play with R, as by default', '--no-randomize': 'play without R' },
    menu: {
      label: 'Randomize (R)',
      describe: () => 'Moves your ships that have not been hit',
      show: onOrOff,
    },
    phrase: () => 'no randomize',
  },
  destroy: {
    type: SWITCH,
    default: true,
    scope: 'house',
    places: ['config', 'script', 'memory'],
    flags: { '--destroy': 'play with D, as by default', '--no-destroy': 'play without D' },
    menu: {
      label: 'Destroy (D)',
      describe: () => `Each side fires at ${DESTROY_SHOTS} random cells`,
      show: onOrOff,
    },
    phrase: () => 'no destroy',
  },
  coach: {
    type: SWITCH,
    default: true,
    scope: 'house',
    places: ['config', 'script', 'memory', 'network'],
    flags: {
      '--coach': 'play with hint and heat, as by default',
      '--no-coach': 'play without hint and heat',
    },
    menu: {
      label: 'Coach',
      describe: () => '"hint" names the best shot, and "heat" shows all chances',
      show: onOrOff,
    },
    phrase: () => 'no coach',
  },
};

/** Such as "one shot a turn". */
export function describeTurn(rules: Pick<Rules, 'turn' | 'shots'>): string {
  const shots = shotsPerTurn(rules);
  return shots > 1 ? RULES.shots.phrase(shots) : TURN_WORDS[rules.turn];
}

const MARK_THEMES = ['standard', 'retro'] as const;
export type MarkTheme = (typeof MARK_THEMES)[number];
const THEMES = ['ascii', 'unicode'] as const;
export type Theme = (typeof THEMES)[number];
const PACES = ['relaxed', 'normal', 'instant'] as const;

/** How a person likes the game at a prompt. Only `marks` and `name` have flags, and so can reach a script. */
export interface Preferences {
  readonly name: string;
  readonly marks: MarkTheme;
  readonly theme: Theme;
  readonly letteredRows: boolean;
  readonly mouse: boolean;
  readonly bell: boolean;
  readonly pace: (typeof PACES)[number];
}

const PREFERENCES: { readonly [Name in keyof Preferences]: Setting<Preferences[Name]> } = {
  name: {
    type: NAME,
    default: '',
    places: ['memory'],
    flags: { '--name <name>': 'what the other side sees you as' },
    menu: {
      label: 'Name',
      describe: () => 'What games and their records call you',
      show: (name) => printable(name) || 'none',
      question: 'Your name',
    },
  },
  marks: {
    type: oneOf(MARK_THEMES),
    default: 'standard',
    places: ['config', 'memory'],
    flags: { '--marks <theme>': 'the marks on the grids, standard by default' },
    menu: { label: 'Marks', describe: () => 'Miss, hit and sunk are o x - in standard, and - X X in retro' },
  },
  theme: {
    type: oneOf(THEMES),
    default: 'ascii',
    places: ['memory'],
    menu: { label: 'Theme', describe: () => 'Seas in plain ASCII, or in Unicode blocks and lines' },
  },
  letteredRows: {
    type: SWITCH,
    default: false,
    places: ['memory'],
    menu: {
      label: 'Lettered rows',
      describe: () => 'Letters down the side, as in the boxed game',
      show: onOrOff,
    },
  },
  mouse: {
    type: SWITCH,
    default: true,
    places: ['memory'],
    menu: {
      label: 'Mouse',
      describe: () => 'A click aims and a second fires; off lets you select text',
      show: onOrOff,
    },
  },
  bell: {
    type: SWITCH,
    default: true,
    places: ['memory'],
    menu: {
      label: 'Bell',
      describe: () => 'Rings for your turn in a network game, and a solved puzzle',
      show: onOrOff,
    },
  },
  pace: {
    type: oneOf(PACES),
    default: 'normal',
    places: ['memory'],
    menu: { label: 'Pace', describe: () => "How long a shot takes to land, and the viewer's speed" },
  },
};

/** The value of every setting, by its name. */
export interface SettingValues extends RuleValues, Preferences, Required<CellNumbering> {
  readonly rules: PresetName;
  readonly letters: 'columns' | 'rows';
  readonly strict: boolean;
  readonly only: readonly BoardFormat[];
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  readonly opponent: Level | 'human';
}

export type SettingName = keyof SettingValues;

export const SETTINGS: { readonly [Name in SettingName]: Setting<SettingValues[Name]> } = {
  rules: {
    type: oneOf(PRESET_NAMES),
    places: ['config', 'board', 'script'],
    flags: { '--rules <name>': 'a preset, by default standard' },
  },
  ...RULES,
  cells: {
    type: { read: parseCellOrder, write: String, choices: CELL_ORDERS },
    places: ['config', 'board', 'script'],
    flags: { '--cells <order>': 'what cells as numbers mean' },
  },
  origin: {
    type: { read: parseOrigin, write: String, choices: ORIGINS.map(String) },
    places: ['config', 'board', 'script'],
    flags: { '--origin <number>': 'the number of the first row or cell' },
  },
  letters: {
    type: oneOf(['columns', 'rows']),
    places: ['config'],
    flags: { '--letters <axis>': 'what the letters in a board file stand for' },
  },
  ...PREFERENCES,
  strict: {
    type: SWITCH,
    places: ['config'],
    flags: { '--strict': 'fail on warnings too', '--no-strict': 'let warnings pass' },
  },
  only: {
    type: FORMATS,
    places: ['config'],
    flags: { '--only <formats>': 'accept just these formats, as convert writes them; several with commas' },
  },
  include: {
    type: PATTERNS,
    places: ['config'],
    flags: { '--include <glob>': "add this to a folder's search (repeatable)" },
  },
  exclude: {
    type: PATTERNS,
    places: ['config'],
    flags: { '--exclude <glob>': "leave this out of a folder's search, as in .gitignore (repeatable)" },
  },
  opponent: { type: oneOf([...LEVELS, 'human']), places: ['memory'] },
};

/** The settings that may be given in this place, in the order of the table. */
export function settingsIn(place: Place): SettingName[] {
  return (Object.keys(SETTINGS) as SettingName[]).filter((name) => SETTINGS[name].places.includes(place));
}

export function readSetting<Name extends SettingName>(name: Name, text: string): SettingValues[Name] {
  return SETTINGS[name].type.read(text, name);
}

/** A setting's value as it is written, or nothing if it is not among these values. */
export function writeSetting<Name extends SettingName>(
  values: Partial<SettingValues>,
  name: Name,
): string | undefined {
  const value: SettingValues[Name] | undefined = values[name];
  return value === undefined ? undefined : SETTINGS[name].type.write(value);
}

/** Those of the named settings that have a value here. */
export function pickSettings<Name extends SettingName>(
  values: Partial<SettingValues>,
  names: readonly Name[],
): Partial<Pick<SettingValues, Name>> {
  const picked: Partial<Pick<SettingValues, Name>> = {};
  for (const name of names) if (values[name] !== undefined) picked[name] = values[name];
  return picked;
}

export const PREFERENCE_NAMES = Object.keys(PREFERENCES) as (keyof Preferences)[];

export const DEFAULT_PREFERENCES = Object.fromEntries(
  PREFERENCE_NAMES.map((name) => [name, PREFERENCES[name].default]),
) as unknown as Preferences;

export const ALL_RULES = Object.keys(RULES) as RuleName[];

/** A rule's descriptor, for code that treats all rules alike. */
export function ruleNamed(name: RuleName): Rule<unknown> {
  return RULES[name];
}
