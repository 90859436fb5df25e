import { type ProblemCode, type ProblemError, refusalOf } from '../engine/problem.ts';
import { contentOf } from '../notation/directive.ts';
import type { Line } from '../notation/text.ts';
import type { Placement } from '../play/placement.ts';
import { PLACING_WORDS, renderHelp } from '../render/help.ts';
import { showFleet } from './fleet-page.ts';
import { complaints, type Ui } from './ui.ts';

export interface HandOptions {
  readonly heading: string;
  /** Whether an opponent shares the screen. */
  readonly secret: boolean;
  readonly notices?: readonly string[];
  /** Is offered each line before the first ship, and says whether it took it as a setting. */
  readonly takesSetting?: (line: Line) => boolean;
}

export const CANNOT_CLEAR =
  'This terminal cannot clear its screen, so placements are not echoed, and a fleet is drawn only when you ask for it.';

/** Reasons that name no cell, for a screen that cannot be cleared. */
const DISCREET_REASONS: Partial<Record<ProblemCode, string>> = {
  overlap: 'Refused: it overlaps another of your ships.',
  touching: 'Refused: it touches another of your ships.',
  'off-board': 'Refused: it runs over an edge.',
  'not-straight': 'Refused: it is not straight.',
  fleet: 'Refused: no ship of that length is left to place.',
  syntax: 'Refused: write a cell and a direction, two ends, undo or random.',
};

/** Asks for ships until the fleet is complete, a setting has changed the game, or the person leaves. */
export async function placeByHand(
  ui: Ui,
  placement: Placement,
  options: HandOptions,
): Promise<'placed' | 'changed' | 'left'> {
  const { terminal } = ui;
  const { heading, secret, takesSetting } = options;
  const unseen = secret && !terminal.canClear;
  const show = (below: readonly string[]): void => showFleet(ui, heading, placement, below);
  const explain = (error: ProblemError | undefined): string[] => {
    const discreet = unseen && error && DISCREET_REASONS[error.code];
    return discreet ? [discreet] : complaints(ui, error);
  };
  const help = renderHelp(PLACING_WORDS, terminal.width);
  let notices = [...(options.notices ?? []), ...(unseen ? [`${CANNOT_CLEAR} Type "fleet" for that.`] : [])];
  let word = 'help';
  try {
    for (let number = 1; ; number++) {
      const [next] = placement.missing;
      const left = next ? `To place: ${placement.missing.join(' ')}` : 'The fleet is complete.';
      const below = [left, ...(word === 'help' || terminal.redraws ? help : []), ...notices];
      if (!unseen || word === 'fleet') show(below);
      else for (const sentence of [...(number === 1 ? [heading] : []), ...below]) terminal.say(sentence);

      const question = next ? `Ship of length ${next}` : 'Enter to finish, or undo';
      const line = { text: await (unseen ? terminal.askUnseen(question) : terminal.ask(question)), number };
      word = contentOf(line).trim().toLowerCase();
      notices = [];
      if (word === 'q' || word === 'quit') return 'left';
      if (word === '' && !next) return 'placed';
      if (word === '') notices = ['Type a ship, such as A1 vertical, or random.'];
      if (['', 'help', 'fleet'].includes(word)) continue;

      const before = placement.ships.length;
      let changed = false;
      const refusal = refusalOf(() => {
        changed = before === 0 && takesSetting?.(line) === true;
        if (!changed) placement.enter(line, ui.random);
      });
      if (changed) return 'changed';
      notices = explain(refusal);
      if (refusal || !placement.isComplete) continue;
      // Whoever typed `random` has not seen the result yet.
      if (secret && !unseen && /^r/.test(word) && !/\d/.test(word)) {
        show([]);
        await terminal.pause('Press a key to hide your fleet.');
      }
      return 'placed';
    }
  } finally {
    if (secret) terminal.wipe();
  }
}
