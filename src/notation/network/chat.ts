import { fail } from '../../engine/problem.ts';
import { MAX_SAY_LENGTH } from '../../features/network/protocol/messages.ts';
import { contentStart, type Line } from '../text.ts';

/** The text of a line `say TEXT`, in which nothing is a comment or a move. Gives nothing for any other line. */
export function parseSay(line: Line): string | undefined {
  const match = /^\s*say(?:\s(.*))?$/is.exec(line.text);
  if (!match) return undefined;
  const text = match[1]?.trim() ?? '';
  if (text === '') fail('syntax', 'say needs a text, as in "say good luck"', contentStart(line));
  if (text.length > MAX_SAY_LENGTH) {
    fail(
      'too-large',
      `say takes at most ${MAX_SAY_LENGTH} characters, not ${text.length}`,
      contentStart(line),
    );
  }
  return text;
}
