// What the prompt remembers from one run to the next. Only a prompt loads this, so none of it reaches a script.

import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { applyEdits, getNodeValue, modify, type ParseError, parseTree } from 'jsonc-parser';
import { LEVELS, type Level } from '../computer/strategies.ts';
import { assertFleetFits } from '../engine/layouts/random-layout.ts';
import { isHuman } from '../engine/players.ts';
import { fail, locate, refusalOf } from '../engine/problem.ts';
import type { Plan } from '../engine/record.ts';
import { DEFAULT_RULES, OPTIONS, type Rules } from '../engine/rules.ts';
import { DEFAULT_PREFERENCES, PACES, type Pace, type Preferences, type Ui } from '../interactive/ui.ts';
import { MAX_NAME_LENGTH } from '../notation/script/directive.ts';
import { houseRulesOf } from '../notation/script/house-rules.ts';
import { parseRule, parseWord, RULE_NAMES, rulesJson } from '../notation/settings.ts';
import { failOnFile, readTextFile, statOf, writeWhole } from '../system/files.ts';
import { describeProblem } from '../view/problem.ts';
import { MARK_THEMES, type MarkTheme } from '../view/style.ts';
import { homeFolder, makeHomeFolder } from './home.ts';

export interface Memory extends Partial<Preferences> {
  readonly rules?: Rules;
  readonly opponent?: Level | 'human';
}

const READERS: { readonly [Key in keyof Memory]-?: (value: unknown) => Memory[Key] } = {
  name: (value) => checkedName(typeof value === 'string' ? value : fail('syntax', 'a name stands in quotes')),
  marks: (value) => parseWord('marks', MARK_THEMES, textOf(value)),
  letteredRows: (value) => switchOf('letteredRows', value),
  mouse: (value) => switchOf('mouse', value),
  pace: (value) => parseWord('pace', Object.keys(PACES) as Pace[], textOf(value)),
  opponent: (value) => parseWord('opponent', [...LEVELS, 'human'], textOf(value)),
  rules: rulesOf,
};

/** What cannot be read is left out, with a warning. Keys that are not known may be a later version's. */
export function recall(): { memory: Memory; warnings: string[] } {
  const memory: Record<string, unknown> = {};
  const warnings: string[] = [];
  const attempt = (read: () => void): void => {
    const refusal = refusalOf(() => locate({ file: settingsPath() }, read));
    if (refusal) warnings.push(`Warning: ${describeProblem(refusal.problems[0]!)} The default is used.`);
  };
  attempt(() => {
    const values = readSettings();
    for (const [key, read] of Object.entries(READERS)) {
      if (values[key] !== undefined) attempt(() => Object.assign(memory, { [key]: read(values[key]) }));
    }
  });
  return { memory, warnings };
}

/** Gives a warning if the changes will not outlast this run. */
export function remember({ rules, ...others }: Memory): string[] {
  const changes = rules ? { ...others, rules: { ...rulesJson(rules), ...houseRulesOf(rules) } } : others;
  const problems = refusalOf(() => writeSettings(changes))?.problems ?? [];
  return problems.map((problem) => `Warning: this will not be remembered. ${describeProblem(problem)}`);
}

/** A flag or the config file beats what is remembered. */
export function preferencesOf(
  memory: Memory,
  { statedMarks }: { readonly statedMarks?: MarkTheme },
): Preferences {
  const { rules, opponent, ...remembered } = memory;
  return { ...DEFAULT_PREFERENCES, ...remembered, ...(statedMarks && { marks: statedMarks }) };
}

/** The plan with the person's name in it, unless a line has named player 1. */
export function withName(plan: Plan, { preferences: { name } }: Ui): Plan {
  const person = plan.occupants[1];
  if (!name || !isHuman(person)) return plan;
  return { ...plan, occupants: { ...plan.occupants, 1: { name, ...person } } };
}

/** A name that a record can hold. */
export function checkedName(text: string): string | undefined {
  const name = text.trim();
  if (name.length > MAX_NAME_LENGTH) fail('syntax', `a name has at most ${MAX_NAME_LENGTH} characters`);
  return name || undefined;
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value).replace(/^\[(.*)\]$/, '$1');
}

function switchOf(what: string, value: unknown): boolean {
  return parseWord(what, ['true', 'false'], textOf(value)) === 'true';
}

function rulesOf(value: unknown): Rules {
  if (typeof value !== 'object' || !value) fail('syntax', 'rules must be an object, such as { "size": 8 }');
  const rules = { ...DEFAULT_RULES };
  for (const [key, each] of Object.entries(value)) {
    const name = parseWord('a rule', [...RULE_NAMES, 'first', ...OPTIONS], key);
    const rule = RULE_NAMES.find((known) => known === name);
    if (rule) Object.assign(rules, parseRule(rule, textOf(each)));
    else if (name === 'first')
      Object.assign(rules, { first: Number(parseWord(name, ['1', '2'], textOf(each))) });
    else Object.assign(rules, { [name]: switchOf(name, each) });
  }
  assertFleetFits(rules);
  return rules;
}

// The file in which the prompt remembers things. What its values mean is for the caller to say.

export type SettingValues = Readonly<Record<string, unknown>>;

/** Far more than settings need, and too few to exhaust the parser, which recurses for each bracket. */
const MAX_BRACKETS = 1000;

export function settingsPath(): string {
  return join(homeFolder(), 'settings.json');
}

/** Without a file there are no values. Throws if it is damaged. */
export function readSettings(): SettingValues {
  return valuesIn(readText());
}

/**
 * Changes these values and no others, in one step. So comments stay, and so does whatever another battleship
 * has written. A damaged file is kept under another name.
 */
export function writeSettings(changes: SettingValues): void {
  const path = settingsPath();
  const isDamaged = refusalOf(readSettings) !== undefined;
  try {
    makeHomeFolder();
    if (isDamaged) renameSync(path, `${path}.damaged`);
  } catch (error) {
    failOnFile(path, 'write', error);
  }
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  let text = readText();
  for (const [key, value] of Object.entries(changes)) {
    text = applyEdits(text, modify(text, [key], value, { formattingOptions }));
  }
  writeWhole(path, text);
}

function readText(): string {
  const file = settingsPath();
  const stats = statOf(file);
  if (stats && !stats.isFile()) fail('file', 'it is no file', { file });
  const text = stats ? readTextFile(file).text : '';
  return text.trim() ? text : '{}\n';
}

function valuesIn(text: string): SettingValues {
  const errors: ParseError[] = [];
  const isShallow = text.split(/[[{]/).length < MAX_BRACKETS;
  const root = isShallow ? parseTree(text, errors, { allowTrailingComma: true }) : undefined;
  if (root?.type === 'object' && errors.length === 0) return getNodeValue(root);
  const line = text.slice(0, errors[0]?.offset ?? 0).split('\n').length;
  return fail('syntax', 'this is not a JSON object', { file: settingsPath(), line });
}
