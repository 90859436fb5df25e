// Why a bot has probably forfeited, for the one who wrote it.

import type { ForfeitReason } from '../../game/seat.ts';

/** These end a forfeit's message where the referee has seen more than its reason tells. */
export const LOG_ADVICE = 'stdout is for answers, so log to stderr';
export const BLANK_ADVICE = 'it wrote only a blank line';

export type Causes = Partial<Record<ForfeitReason, string>>;

const STRAY_OUTPUT =
  'it writes more than its answers to stdout: a debug line, a prompt, a reply to a line that needs none, or one answer on several lines';

const USUAL_CAUSES: Required<Causes> = {
  timeout: 'it does not flush stdout after an answer, waits for more input, or thinks too long',
  exited: 'it crashes, ends too early, or cannot be started',
  'out-of-turn': STRAY_OUTPUT,
  'bad-output': 'it prints a banner or a prompt, or something other than lines of text',
  'illegal-fleet':
    'it ignores size=, fleet= or touch=, counts rows from 0, lets ships overlap, or does not put the whole fleet on one line',
  'illegal-shot': 'it forgets where it has fired, counts rows from 0, or ignores the number after "shoot"',
};

/** `known` has the causes that the circumstances make likelier than the usual ones. */
export function likelyCause(
  { reason, message }: { reason: ForfeitReason; message: string },
  known: Causes = {},
): string {
  if (message.endsWith(BLANK_ADVICE))
    return 'it has run out of cells, as when it keeps its shots after "newgame", or crosses off those of "incoming"';
  if (reason !== 'bad-output' && message.endsWith(LOG_ADVICE)) return STRAY_OUTPUT;
  return known[reason] ?? USUAL_CAUSES[reason];
}
