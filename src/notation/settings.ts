// Rules as flags, files and scripts state them, and what it takes for those to agree.
import { type Size, sizeName } from '../engine/grid.ts';
import { fail, type Location, locate } from '../engine/problem.ts';
import {
  MAX_SHIPS,
  MAX_SIDE,
  MIN_SIDE,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  type Rules,
  TURNS,
} from '../engine/rules.ts';
import { listed } from '../engine/words.ts';
import { type CellNumbering, parseCellOrder, parseOrigin } from './cell.ts';
import { memoized } from './memoized.ts';
import { type Line, locationIn, plainText, quoted, withoutComment } from './text.ts';

export const RULE_NAMES = ['size', 'fleet', 'touch', 'turn'] as const;
export type RuleName = (typeof RULE_NAMES)[number];
export const SETTING_NAMES = ['rules', ...RULE_NAMES, 'cells', 'origin'] as const;
export type SettingName = (typeof SETTING_NAMES)[number];

/** The rules that matter to a board: it can be played with any kind of turn. */
export const BOARD_RULES: readonly RuleName[] = ['size', 'fleet', 'touch'];

export function parseWord<T extends string>(what: string, words: readonly T[], text: string): T {
  const written = text.trim().toLowerCase();
  const word = words.find((each) => each === written);
  return word ?? fail('syntax', `${what} must be ${listed(words, 'or')}, not ${quoted(text)}`);
}

export function parseSize(text: string): Size {
  const [, across, down] = /^\s*(\d+)(?:\s*x\s*(\d+))?\s*$/i.exec(text) ?? [];
  const size = { columns: Number(across), rows: Number(down ?? across) };
  if ([size.columns, size.rows].every((side) => side >= MIN_SIDE && side <= MAX_SIDE)) return size;
  return fail('syntax', `size must be like 8 or 12x10, ${MIN_SIDE} to ${MAX_SIDE} each, not ${quoted(text)}`);
}

const LENGTHS = /^\d+(?:(?: *[,;]\s*|\s+)\d+)*$/;

export function parseLengths(text: string): number[] {
  const lengths = LENGTHS.test(text.trim()) ? text.match(/\d+/g)!.map(Number) : [];
  if (lengths.length === 0 || lengths.some((length) => length < 1 || length > MAX_SIDE))
    fail('syntax', `fleet must be lengths like 4,3,3,2, each 1 to ${MAX_SIDE}, not ${quoted(text)}`);
  if (lengths.length > MAX_SHIPS)
    fail('syntax', `fleet has at most ${MAX_SHIPS} ships, not ${lengths.length}`);
  return lengths.sort((a, b) => b - a);
}

/** All that a file can state. */
interface Values extends Rules, Required<CellNumbering> {
  readonly rules: PresetName;
}

const [knownSize, knownLengths] = [memoized(parseSize), memoized(parseLengths)];

const PARSERS: { [Name in SettingName]: (text: string) => Values[Name] } = {
  rules: (text) => parseWord('rules', PRESET_NAMES, text),
  cells: parseCellOrder,
  origin: parseOrigin,
  size: (text) => ({ ...knownSize(text) }),
  fleet: (text) => knownLengths(text).slice(),
  touch: (text) => ['yes', 'true'].includes(parseWord('touch', ['yes', 'no', 'true', 'false'], text)),
  turn: (text) => parseWord('turn', TURNS, text),
};

export function parseRule(name: RuleName, text: string): Partial<Rules> {
  return { [name]: PARSERS[name](text) };
}

/** A rule's value as a file states it, or nothing if it is not stated. */
export function ruleValue(rules: Partial<Rules>, name: RuleName): string | undefined {
  const { size, fleet, touch, turn } = rules;
  if (name === 'touch') return touch === undefined ? undefined : touch ? 'yes' : 'no';
  return name === 'size' ? size && sizeName(size) : name === 'fleet' ? fleet?.join(',') : turn;
}

export function ruleLines(rules: Rules): string[] {
  return RULE_NAMES.map((name) => `${name} ${ruleValue(rules, name)}`);
}

export function rulesJson({ size, fleet, touch, turn }: Rules): object {
  return { size: sizeName(size), fleet, touch, turn };
}

/** The first preset that agrees with these rules on the named points. */
export function presetOf(rules: Rules, names: readonly RuleName[] = RULE_NAMES): PresetName | undefined {
  return PRESET_NAMES.find((preset) =>
    names.every((name) => ruleValue(PRESETS[preset], name) === ruleValue(rules, name)),
  );
}

const SETTING = new RegExp(String.raw`^[\s"]*(${SETTING_NAMES.join('|')})[\s":=,;]+(?=\w)`, 'i');

/** Up to the last character that is no space, quote or separator. */
const SETTING_VALUE = /^.*[^\s",;]/s;

function settingValue(values: Partial<Values>, name: SettingName): string | undefined {
  const isRule = name !== 'rules' && name !== 'cells' && name !== 'origin';
  return isRule ? ruleValue(values, name) : values[name]?.toString();
}

/**
 * What one file or script says about the rules, and about its cells as numbers. Single rules stand on top of a
 * preset, in any order.
 */
export class Settings {
  readonly #values: { -readonly [Name in SettingName]?: Values[Name] } = {};
  readonly #locations: Partial<Record<SettingName, Location>> = {};

  /** Whether a line has the shape of a setting. `Turn 3: B7` is a numbered move. */
  static isSetting(line: Line): boolean {
    const text = withoutComment(plainText(line.text));
    return SETTING.test(text) && !/^\W*turn\W+\d/i.test(text);
  }

  get stated(): Partial<Rules> {
    const { rules, size, fleet, touch, turn } = this.#values;
    const stated: { -readonly [Name in RuleName]?: Rules[Name] } = rules
      ? structuredClone(PRESETS[rules])
      : {};
    if (size) stated.size = size;
    if (fleet) stated.fleet = fleet;
    if (touch !== undefined) stated.touch = touch;
    if (turn) stated.turn = turn;
    return stated;
  }

  /** What the lines `cells` and `origin` say, over what the flags say: a file knows its own notation best. */
  numbering(flags: CellNumbering): CellNumbering {
    return { cells: this.#values.cells ?? flags.cells, origin: this.#values.origin ?? flags.origin };
  }

  /** Takes a line for which `isSetting` holds. */
  read(line: Line): void {
    const text = withoutComment(plainText(line.text));
    const [head, name] = SETTING.exec(text)!;
    const [value] = SETTING_VALUE.exec(text.slice(head.length))!;
    this.set(name!.toLowerCase() as SettingName, value, locationIn(line, head.length));
  }

  set<Name extends SettingName>(name: Name, text: string, at: Location): void {
    const value = locate(at, () => PARSERS[name](text));
    const before = settingValue(this.#values, name);
    const now = before && settingValue({ [name]: value }, name);
    if (before !== now) {
      const first = `line ${this.#locations[name]!.line} says "${name} ${before}"`;
      fail('rules-conflict', `this says "${name} ${now}" but ${first}: keep one of them`, at);
    }
    this.#values[name] = value;
    this.#locations[name] = at;
  }

  /** Throws `rules-conflict` if these settings contradict rules that `source` has already fixed. */
  assertAgrees(fixed: Partial<Rules>, source: string, names: readonly RuleName[]): void {
    for (const name of names) {
      const theirs = ruleValue(fixed, name);
      const mine = theirs && ruleValue(this.stated, name);
      if (mine === undefined || theirs === undefined || mine === theirs) continue;
      const message = `"${name} ${mine}" here contradicts "${name} ${theirs}" from ${source}: change one of them`;
      fail('rules-conflict', message, this.#locations[name] ?? this.#locations.rules);
    }
  }
}
