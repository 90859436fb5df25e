// Settings as lines of a board file or a script, such as `size 8x8` or `coach no`.

import { fail, type Location, locate, refusalOf } from '../engine/problem.ts';
import type { Rules } from '../engine/rules.ts';
import type { CellNumbering } from './cell.ts';
import { HOUSE_RULES, PRESET_RULES, rulesIn } from './rules.ts';
import {
  type RuleName,
  readSetting,
  ruleNamed,
  SETTINGS,
  type SettingName,
  type SettingValues,
  settingsIn,
  writeSetting,
} from './settings.ts';
import { type Line, locationIn, plainText, withoutComment } from './text.ts';

/** The settings that a board file may state. */
export const BOARD_SETTINGS: readonly SettingName[] = settingsIn('board');

const LINE_START = new RegExp(String.raw`^[\s"]*(${settingsIn('script').join('|')})[\s":=,;]+(?=\w)`, 'i');
/** Up to the last character that is no space, quote or separator. */
const VALUE = /^.*[^\s",;]/s;
const NUMBERED_MOVE = /^\W*turn\W+\d/i;

/** A setting with its value, which has not been read yet. */
export interface SettingLine<Name extends SettingName = SettingName> {
  readonly name: Name;
  readonly text: string;
  readonly at: Location;
}

/** Gives nothing for a line that is not meant as a setting. */
export function parseSettingLine(line: Line, { cells }: CellNumbering = {}): SettingLine | undefined {
  const content = withoutComment(plainText(line.text));
  const [start, word] = LINE_START.exec(content) ?? [];
  if (!start || NUMBERED_MOVE.test(content)) return undefined;
  const name = word!.toLowerCase() as SettingName;
  const [text] = VALUE.exec(content.slice(start.length))!;
  // Where one number is a cell, `shots 34` fires at it.
  if (name === 'shots' && cells === 'index') return undefined;
  if (!isMeant(name, text)) return undefined;
  return { name, text, at: locationIn(line, start.length) };
}

/** `destroy A1 hit` is a move and `First game` a title, although both open with the name of a rule. */
export function isMeant(name: SettingName, text: string): boolean {
  if (!isOptionalRule(name)) return true;
  return ruleNamed(name as RuleName).meantBy?.test(text) || !refusalOf(() => readSetting(name, text));
}

/**
 * A rule with a default, such as `shots`, is left out of most files. So its name more often means something else,
 * and a reader takes it for the rule only on good evidence.
 */
export function isOptionalRule(name: SettingName): boolean {
  return SETTINGS[name].default !== undefined;
}

export function isHouseRule(name: SettingName): boolean {
  return HOUSE_RULES.includes(name as RuleName);
}

/** The settings that one file or script has stated so far, and where. */
export class StatedSettings {
  readonly values: { -readonly [Name in SettingName]?: SettingValues[Name] } = {};
  readonly #locations: Partial<Record<SettingName, Location>> = {};

  /** Without the house rules. */
  get rules(): Partial<Rules> {
    return rulesIn(this.values);
  }

  /** The lines `cells` and `origin` beat the flags, since a file knows its own notation best. */
  numbering(flags: CellNumbering): CellNumbering {
    return { cells: this.values.cells ?? flags.cells, origin: this.values.origin ?? flags.origin };
  }

  /** Throws if the value is bad, or contradicts an earlier line. Only a house rule may be changed by a later one. */
  set<Name extends SettingName>({ name, text, at }: SettingLine<Name>): void {
    const value = locate(at, () => readSetting(name, text));
    const before = isHouseRule(name) ? undefined : writeSetting(this.values, name);
    const now = before && SETTINGS[name].type.write(value);
    if (before !== now) {
      const first = `line ${this.#locations[name]!.line} says "${name} ${before}"`;
      fail('rules-conflict', `this says "${name} ${now}" but ${first}: keep one of them`, at);
    }
    this.values[name] = value;
    this.#locations[name] = at;
  }

  /**
   * Throws `rules-conflict` if these settings contradict rules that `source` has already fixed. `implied` is what
   * they mean by saying nothing.
   */
  assertAgrees(
    fixed: Partial<Rules>,
    source: string,
    names = PRESET_RULES,
    implied: Partial<Rules> = {},
  ): void {
    for (const name of names) {
      const theirs = writeSetting(fixed, name);
      const mine = theirs && (writeSetting(this.rules, name) ?? writeSetting(implied, name));
      if (mine === undefined || mine === theirs) continue;
      const message = `"${name} ${mine}" here contradicts "${name} ${theirs}" from ${source}: change one of them`;
      fail('rules-conflict', message, this.#locations[name] ?? this.#locations.rules);
    }
  }
}
