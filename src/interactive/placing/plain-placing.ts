import type { Placement } from '../../game/placement.ts';
import type { Keyword } from '../../notation/vocabulary.ts';
import { PLACING_WORDS, renderHelp } from '../../view/help.ts';
import { CANNOT_CLEAR } from '../secrecy.ts';
import type { Ui } from '../ui.ts';
import { showFleet } from './fleet-page.ts';
import { type Entry, type PlacingPrompt, questionFor } from './placing-prompt.ts';

/** Placing on a terminal that only adds lines. */
export class PlainPlacing implements PlacingPrompt {
  #isFirst = true;

  constructor(
    private readonly ui: Ui,
    private readonly placement: Placement,
    private readonly heading: string,
    /** Nothing of the fleet is shown unasked, since the screen cannot be cleared of it. */
    private readonly unseen: boolean,
  ) {}

  async ask(notices: readonly string[], request?: Keyword): Promise<Entry> {
    const { ui, placement, heading, unseen } = this;
    const { terminal } = ui;
    const { missing } = placement;
    const below = [
      ...(this.#isFirst && unseen ? [heading, `${CANNOT_CLEAR} Type "fleet" for that.`] : []),
      missing.length > 0 ? `To place: ${missing.join(' ')}` : 'The fleet is complete.',
      ...(this.#isFirst || request === 'help' ? renderHelp(PLACING_WORDS, terminal.width) : []),
      ...notices,
    ];
    this.#isFirst = false;
    if (!unseen || request === 'fleet') showFleet(ui, heading, placement, below);
    else for (const sentence of below) terminal.say(sentence);
    return { text: (await terminal.ask(questionFor(placement, missing[0]), { unseen })) ?? 'quit' };
  }
}
