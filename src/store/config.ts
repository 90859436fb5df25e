// The text of a `.battleshiprc.json`: the defaults that everyone who works in a repository shares.
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { fail, type Location, locate, ProblemError, refusalOf } from '../engine/problem.ts';
import type { Rules } from '../engine/rules.ts';
import { listed } from '../engine/words.ts';
import type { CellNumbering } from '../notation/cell.ts';
import { parseWord, SETTING_NAMES, type SettingName, Settings } from '../notation/settings.ts';
import { LINE_BREAK, quoted } from '../notation/text.ts';

export interface Config extends CellNumbering {
  readonly rules: Partial<Rules>;
  readonly letters?: string;
  readonly marks?: string;
  readonly strict?: boolean;
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
}

/** The values that `letters` and `marks` may have. */
export type ConfigChoices = Readonly<Record<'letters' | 'marks', readonly string[]>>;

const KEYS = [...SETTING_NAMES, 'letters', 'marks', 'strict', 'include', 'exclude'] as const;

/** Editors look for this key, and it says nothing to us. */
const SCHEMA_KEY = '$schema';

/** A config is two levels deep, and the parser recurses for each bracket. */
const MAX_BRACKETS = 1000;

/** Throws a `usage` problem for each thing that is wrong. Comments and trailing commas are allowed. */
export function parseConfig(text: string, file: string, choices: ConfigChoices): Config {
  const at = (offset: number): Location => locationAt(text, offset, file);
  const settings = new Settings();
  const others: Record<string, unknown> = {};
  const seen = new Set<string>();

  const take = (keyNode: Node, value: Node): void => {
    const key = KEYS.find((each) => each === keyNode.value);
    if (!key) {
      fail('usage', `${quoted(keyNode.value)} is no setting: use ${listed(KEYS, 'or')}`, at(keyNode.offset));
    }
    if (seen.has(key)) fail('usage', `"${key}" is given twice: keep one of them`, at(keyNode.offset));
    seen.add(key);
    locate(at(value.offset), () => {
      if (key === 'include' || key === 'exclude') others[key] = patternsOf(key, value);
      else if (key === 'strict')
        others[key] = parseWord(key, ['true', 'false'], textOf(key, value)) === 'true';
      else if (key === 'letters' || key === 'marks')
        others[key] = parseWord(key, choices[key], textOf(key, value));
      else settings.set(key, settingText(key, value), at(value.offset));
    });
  };

  const problems = propertiesOf(text, at)
    .filter(([key]) => key.value !== SCHEMA_KEY)
    .flatMap(([key, value]) => refusalOf(() => take(key, value))?.problems ?? []);
  if (problems.length > 0) throw new ProblemError(problems.map((each) => ({ ...each, code: 'usage' })));
  return { rules: settings.stated, ...settings.numbering({}), ...others };
}

function propertiesOf(text: string, at: (offset: number) => Location): [key: Node, value: Node][] {
  if (text.split(/[[{]/).length > MAX_BRACKETS)
    fail('usage', 'this has too many brackets for settings', at(0));
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0]) {
    const reason = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
    fail('usage', `this is not valid JSON: ${reason.toLowerCase()}`, at(errors[0].offset));
  }
  if (root && root.type !== 'object') {
    fail('usage', 'settings are an object, such as { "rules": "classic" }', at(root.offset));
  }
  return root?.children?.map(({ children }) => children as [Node, Node]) ?? [];
}

/** A value as it would be written after its flag. */
function textOf(key: string, { type, value }: Node): string {
  if (type === 'string' || type === 'number' || type === 'boolean') return String(value);
  return fail('usage', `${key} cannot be ${type === 'null' ? type : `an ${type}`}`);
}

function settingText(key: SettingName, value: Node): string {
  const parts = key === 'fleet' && value.type === 'array' ? value.children! : [value];
  return parts.map((part) => textOf(key, part)).join(',');
}

function patternsOf(key: string, value: Node): string[] {
  const nodes = value.type === 'array' ? value.children! : [value];
  if (nodes.every((node) => node.type === 'string' && node.value)) return nodes.map((node) => node.value);
  return fail('usage', `${key} must be a list of patterns, such as ["drafts", "*.yaml"]`);
}

function locationAt(text: string, offset: number, file: string): Location {
  const before = text.slice(0, offset).split(LINE_BREAK);
  const start = before.at(-1)!;
  const [rest] = text.slice(offset).split(LINE_BREAK, 1);
  return { file, line: before.length, column: start.length + 1, excerpt: start + rest };
}

import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

export const CONFIG_NAME = '.battleshiprc.json';

/** The nearest config file from the current folder upward, as a path from the current folder. */
export function nearestConfig(): string | undefined {
  // A folder that was deleted under its shell has no path, and no config either.
  const start = currentFolder();
  for (let folder = start; folder; folder = dirname(folder) === folder ? undefined : dirname(folder)) {
    const path = join(folder, CONFIG_NAME);
    if (existsSync(path)) return relative(start!, path);
  }
  return undefined;
}

function currentFolder(): string | undefined {
  try {
    return process.cwd();
  } catch {
    return undefined;
  }
}
