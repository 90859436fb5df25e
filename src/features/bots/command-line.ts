import { fail } from '../../engine/problem.ts';

const QUOTATION = /"([^"]*)"|'([^']*)'/g;
const WORD = /(?:"[^"]*"|'[^']*'|\S)+/g;
const NAME_AND_COMMAND = /^\s*(?:"([^"]*)"|'([^']*)'|([^=]*))\s*=(.*)$/s;
/** What starts like a path, or has an option in it, is a mistyped command and no name. */
const LIKE_A_COMMAND = /^[./\\]|\s--?\w/;

/**
 * Splits a command into words at spaces, which quotes of either kind keep together. Nothing else is
 * special: no shell runs it, and a backslash is part of a Windows path.
 */
export function splitCommand(command: string): [string, ...string[]] {
  if (/["']/.test(command.replace(QUOTATION, ''))) fail('usage', `a quote is not closed in: ${command}`);
  const [program, ...args] = wordsOf(command);
  return program ? [program, ...args] : fail('usage', "a bot's command is empty");
}

export function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => word.replace(QUOTATION, '$1$2'));
}

/** Reads `NAME=COMMAND`. In quotes, a name can be anything. */
export function splitName(text: string): { name: string; command: string } | undefined {
  const [, doubleQuoted, singleQuoted, bare, command] = NAME_AND_COMMAND.exec(text) ?? [];
  if (command === undefined || LIKE_A_COMMAND.test(bare ?? '')) return undefined;
  const name = (doubleQuoted ?? singleQuoted ?? bare!).trim();
  return name ? { name, command } : fail('usage', `a name is missing before the "=" in: ${text}`);
}
