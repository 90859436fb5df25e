import { fail } from '../engine/problem.ts';

/**
 * Splits a command into words at spaces, which quotes of either kind keep together. Nothing else is
 * special: no shell runs it, and a backslash is part of a Windows path.
 */
export function splitCommand(command: string): [string, ...string[]] {
  const quotation = /"([^"]*)"|'([^']*)'/g;
  if (/["']/.test(command.replace(quotation, ''))) fail('usage', `a quote is not closed in: ${command}`);
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  const [program, ...args] = words.map((word) => word.replace(quotation, '$1$2'));
  return program ? [program, ...args] : fail('usage', "a bot's command is empty");
}
