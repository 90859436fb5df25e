// A game's rules as they are written and compared. Everything here works from the table of settings.

import { type HouseRules, PRESET_NAMES, PRESETS, type PresetName, type Rules } from '../engine/rules.ts';
import {
  ALL_RULES,
  pickSettings,
  type RuleName,
  readSetting,
  ruleNamed,
  type SettingValues,
} from './settings.ts';

const withScope = (...scopes: string[]): RuleName[] =>
  ALL_RULES.filter((name) => scopes.includes(ruleNamed(name).scope));

/** The rules that decide which fleets are legal. */
export const BOARD_RULES: readonly RuleName[] = withScope('board');
/** The rules that a preset sets, and that every command takes. */
export const PRESET_RULES: readonly RuleName[] = withScope('board', 'play');
export const HOUSE_RULES: readonly RuleName[] = withScope('house');

/** What a record or a preset means by leaving a rule out. */
export const IMPLIED_RULES: Partial<Rules> = Object.fromEntries(
  PRESET_RULES.map((name) => [name, ruleNamed(name).default]).filter(([, value]) => value !== undefined),
);

export function parseRule(name: RuleName, text: string): Partial<Rules> {
  return { [name]: readSetting(name, text) };
}

/** A rule's value as it is written. One that the rules leave out has its default. */
export function ruleValue(rules: Partial<Rules>, name: RuleName): string | undefined {
  const { type, default: usual } = ruleNamed(name);
  const value = rules[name] ?? usual;
  return value === undefined ? undefined : type.write(value);
}

/** Those of the named rules that must be written down: the ones that are not at a default. */
export function rulesToWrite(rules: Partial<Rules>, names = PRESET_RULES): RuleName[] {
  return names.filter((name) => rules[name] !== undefined && rules[name] !== ruleNamed(name).default);
}

/** The lines that state the rules at the top of a board file or a record. */
export function ruleLines(rules: Rules, names = PRESET_RULES): string[] {
  return rulesToWrite(rules, names).map(
    (name) => `${name} ${ruleNamed(name).inRecord?.(rules[name]) ?? ruleValue(rules, name)}`,
  );
}

export function rulesJson(rules: Rules, names = PRESET_RULES): Partial<Record<RuleName, unknown>> {
  return Object.fromEntries(
    rulesToWrite(rules, names).map((name) => [
      name,
      ruleNamed(name).type.toJson?.(rules[name]) ?? rules[name],
    ]),
  );
}

/** Such as "10x10, ships 5,4,3,3,2, may touch, one shot a turn". */
export function describeRules(rules: Rules): string {
  const names = rulesToWrite(rules, ALL_RULES);
  return names
    .filter((name) => name !== 'turn' || !names.includes('shots'))
    .map((name) => ruleNamed(name).phrase(rules[name]))
    .join(', ');
}

/** The house rules that are not at their defaults. */
export function houseRulesOf(rules: Partial<Rules>): HouseRules {
  return pickSettings(rules, rulesToWrite(rules, HOUSE_RULES));
}

/** The first rule that `wanted` states, and that has another value in `rules`. */
export function disagreement(
  rules: Rules,
  wanted: Partial<Rules>,
  names = PRESET_RULES,
): RuleName | undefined {
  return names.find(
    (name) => wanted[name] !== undefined && ruleValue(wanted, name) !== ruleValue(rules, name),
  );
}

/** The first preset that agrees with these rules on the named points. */
export function presetOf(rules: Rules, names = PRESET_RULES): PresetName | undefined {
  return PRESET_NAMES.find((preset) =>
    names.every((name) => ruleValue(PRESETS[preset], name) === ruleValue(rules, name)),
  );
}

/** The rules that some settings state: single rules on top of a preset, if one is named. */
export function rulesIn(values: Partial<SettingValues>, names = PRESET_RULES): Partial<Rules> {
  return { ...(values.rules && structuredClone(PRESETS[values.rules])), ...pickSettings(values, names) };
}
