// `settings.json`: what the prompt remembers from one run to the next. No script ever reads it.

import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import { assertFleetFits } from '../engine/layouts/random-layout.ts';
import { fail, locate, refusalOf, unlessRefused } from '../engine/problem.ts';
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
import {
  assertOnce,
  type JsonProperty,
  parseProperties,
  propertiesOf,
  readProperty,
} from '../notation/settings-json.ts';
import type { TextFile } from '../notation/text.ts';
import { failOnFile, readTextFile, statOf, writeWhole } from '../system/files.ts';
import { describeProblem } from '../view/problem.ts';
import { gamesFolder, makeGamesFolder } from './home.ts';

export interface Memory extends Partial<Preferences> {
  readonly rules?: Rules;
  readonly opponent?: SettingValues['opponent'];
}

const REMEMBERED = settingsIn('memory');
const REMEMBERED_RULES = ALL_RULES.filter((name) => REMEMBERED.includes(name));
/** The rules stand together, in an object under the key `rules`. */
const TOP_KEYS = REMEMBERED.filter((name) => !ALL_RULES.includes(name as RuleName));
const FORMATTING = { insertSpaces: true, tabSize: 2 };

/** What cannot be read is left out, with a warning. An unknown key may be a later version's, and is passed over. */
export function recall(): { memory: Memory; warnings: string[] } {
  const warnings: string[] = [];
  const attempt = <Value>(read: () => Value): Value | undefined =>
    unlessRefused(
      () => locate({ file: settingsPath() }, read),
      (problem) => warnings.push(`Warning: ${describeProblem(problem)} It is ignored.`),
    );
  const valuesOf = (properties: JsonProperty[], read: (property: JsonProperty) => object): object =>
    Object.assign({}, ...properties.map((property) => attempt(() => read(property))));

  const memory = attempt(() => {
    const source = readSettingsFile();
    return valuesOf(parseProperties(source), (property) => {
      if (TOP_KEYS.includes(property.key as SettingName)) return readProperty(property, TOP_KEYS);
      if (property.key !== 'rules') return {};
      assertOnce(property);
      const stated = propertiesOf(property.value, source);
      return { rules: playable(valuesOf(stated, (rule) => readProperty(rule, REMEMBERED_RULES))) };
    });
  });
  return { memory: memory ?? {}, warnings };
}

function playable(stated: Partial<Rules>): Rules {
  const rules = { ...DEFAULT_RULES, ...stated };
  assertCompatible(rules);
  assertFleetFits(rules);
  return rules;
}

/** Gives a warning if the changes will not outlast this run. */
export function remember(memory: Memory): string[] {
  const problems = refusalOf(() => writeChanges(memory))?.problems ?? [];
  return problems.map((problem) => `Warning: this will not be remembered. ${describeProblem(problem)}`);
}

/**
 * Changes these values and no others, so that comments stay, and whatever another battleship has written.
 * A damaged file is kept under another name.
 */
function writeChanges({ rules, ...others }: Memory): void {
  const path = settingsPath();
  const isDamaged = refusalOf(() => parseProperties(readSettingsFile())) !== undefined;
  try {
    makeGamesFolder();
    if (isDamaged) renameSync(path, `${path}.damaged`);
  } catch (error) {
    failOnFile(path, 'write', error);
  }
  const source = readSettingsFile();
  let { text } = source;
  // `undefined` removes the key.
  const set = (keys: string[], value: unknown): void => {
    text = applyEdits(text, modify(text, keys, value, { formattingOptions: FORMATTING }));
  };
  // An empty name is no name.
  for (const [key, value] of Object.entries(others)) set([key], value === '' ? undefined : value);
  if (rules) {
    const json = rulesJson(rules, REMEMBERED_RULES);
    if (parseProperties(source).find(({ key }) => key === 'rules')?.value.type !== 'object')
      set(['rules'], json);
    else for (const name of REMEMBERED_RULES) set(['rules', name], json[name]);
  }
  writeWhole(path, text);
}

function settingsPath(): string {
  return join(gamesFolder(), 'settings.json');
}

function readSettingsFile(): TextFile {
  const file = settingsPath();
  const stats = statOf(file);
  if (stats && !stats.isFile()) fail('file', 'it is no file', { file });
  const text = stats ? readTextFile(file).text : '';
  return { file, text: text.trim() ? text : '{}\n' };
}
