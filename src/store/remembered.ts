// `settings.json`: what the prompt remembers from one run to the next. No script ever reads it.

import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import { assertFleetFits } from '../engine/layouts/random-layout.ts';
import { fail, locate, refusalOf } from '../engine/problem.ts';
import { assertCompatible, DEFAULT_RULES, type Rules } from '../engine/rules.ts';
import { rulesJson } from '../notation/rules.ts';
import {
  ALL_RULES,
  type Preferences,
  type RuleName,
  type SettingName,
  type SettingValues,
  settingsIn,
} from '../notation/settings.ts';
import { type JsonProperty, parseProperties, propertiesOf, readProperty } from '../notation/settings-json.ts';
import type { TextFile } from '../notation/text.ts';
import { failOnFile, readTextFile, statOf, writeWhole } from '../system/files.ts';
import { describeProblem } from '../view/problem.ts';
import { homeFolder, makeHomeFolder } from './home.ts';

export interface Memory extends Partial<Preferences> {
  readonly rules?: Rules;
  readonly opponent?: SettingValues['opponent'];
}

const REMEMBERED = settingsIn('memory');
const REMEMBERED_RULES = ALL_RULES.filter((name) => REMEMBERED.includes(name));
/** The rules stand together, in an object under the key `rules`. */
const TOP_KEYS = REMEMBERED.filter((name) => !ALL_RULES.includes(name as RuleName));

/** What cannot be read is left out, with a warning. An unknown key may be a later version's, and is passed over. */
export function recall(): { memory: Memory; warnings: string[] } {
  const memory: Memory = {};
  const warnings: string[] = [];
  const attempt = (read: () => void): void => {
    const refusal = refusalOf(() => locate({ file: settingsPath() }, read));
    if (refusal) warnings.push(`Warning: ${describeProblem(refusal.problems[0]!)} The default is used.`);
  };
  attempt(() => {
    const source = readSettingsFile();
    for (const property of parseProperties(source)) {
      attempt(() => Object.assign(memory, memoryIn(property, source)));
    }
  });
  return { memory, warnings };
}

function memoryIn(property: JsonProperty, source: TextFile): object {
  if (TOP_KEYS.includes(property.key as SettingName)) return readProperty(property, TOP_KEYS);
  if (property.key !== 'rules') return {};
  const stated = propertiesOf(property.value, source).map((rule) => readProperty(rule, REMEMBERED_RULES));
  const rules: Rules = Object.assign({}, DEFAULT_RULES, ...stated);
  assertCompatible(rules);
  assertFleetFits(rules);
  return { rules };
}

/** Gives a warning if the changes will not outlast this run. */
export function remember({ rules, ...others }: Memory): string[] {
  const changes = rules ? { ...others, rules: rulesJson(rules, REMEMBERED_RULES) } : others;
  const problems = refusalOf(() => writeChanges(changes))?.problems ?? [];
  return problems.map((problem) => `Warning: this will not be remembered. ${describeProblem(problem)}`);
}

/**
 * Changes these values and no others, so that comments stay, and whatever another battleship has written.
 * A damaged file is kept under another name.
 */
function writeChanges(changes: object): void {
  const path = settingsPath();
  const isDamaged = refusalOf(() => parseProperties(readSettingsFile())) !== undefined;
  try {
    makeHomeFolder();
    if (isDamaged) renameSync(path, `${path}.damaged`);
  } catch (error) {
    failOnFile(path, 'write', error);
  }
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  let { text } = readSettingsFile();
  for (const [key, value] of Object.entries(changes)) {
    // An empty name is no name, and `undefined` removes the key.
    text = applyEdits(text, modify(text, [key], value === '' ? undefined : value, { formattingOptions }));
  }
  writeWhole(path, text);
}

function settingsPath(): string {
  return join(homeFolder(), 'settings.json');
}

function readSettingsFile(): TextFile {
  const file = settingsPath();
  const stats = statOf(file);
  if (stats && !stats.isFile()) fail('file', 'it is no file', { file });
  const text = stats ? readTextFile(file).text : '';
  return { file, text: text.trim() ? text : '{}\n' };
}
