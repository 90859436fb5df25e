// The file in which the prompt remembers things. What its values mean is for the caller to say.
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { applyEdits, getNodeValue, modify, type ParseError, parseTree } from 'jsonc-parser';
import { fail, refusalOf } from '../../engine/problem.ts';
import { failOnFile, readTextFile, statOf, writeWhole } from '../../io/files.ts';
import { homeFolder, makeHomeFolder } from './home.ts';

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
