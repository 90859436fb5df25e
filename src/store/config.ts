// `.battleshiprc.json`: the defaults that everyone who works in a repository shares.

import { type ProblemCode, ProblemError, refusalOf } from '../engine/problem.ts';
import { type SettingValues, settingsIn } from '../notation/settings.ts';
import { type JsonProperty, parseProperties, readProperty } from '../notation/settings-json.ts';
import { readTextFile } from '../system/files.ts';

/** Editors look for this key, and it says nothing to us. */
const SCHEMA_KEY = '$schema';

/** Throws a problem for each thing that is wrong. None of them is a verdict on a board, so all exit with 2. */
export function readConfig(path: string): Partial<SettingValues> {
  const source = withCode('file', () => readTextFile(path));
  return withCode('usage', () => valuesOf(parseProperties(source)));
}

function valuesOf(properties: readonly JsonProperty[]): Partial<SettingValues> {
  const values: Partial<SettingValues> = {};
  const problems = properties.flatMap((property) => {
    if (property.key === SCHEMA_KEY) return [];
    const refusal = refusalOf(() => Object.assign(values, readProperty(property, settingsIn('config'))));
    return refusal?.problems ?? [];
  });
  if (problems.length > 0) throw new ProblemError(problems);
  return values;
}

function withCode<T>(code: ProblemCode, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    throw new ProblemError(error.problems.map((each) => ({ ...each, code })));
  }
}
