// What all the screens of a network game work with.

import { refusalOf } from '../../engine/problem.ts';
import type { Connector } from '../../features/network/connection/connector.ts';
import type { GameEvent } from '../../game/events.ts';
import { parseSay } from '../../notation/network/chat.ts';
import type { NetworkBattle } from '../../session/network/network-battle.ts';
import type { Presence } from '../../session/network/presence.ts';
import { nameOf } from '../../view/names.ts';
import { toSentences } from '../../view/transcript.ts';
import type { Display } from '../battle/display.ts';
import { complaints, type Ui } from '../ui.ts';

/** How many lines of chat a page keeps. */
const REMARKS_SHOWN = 3;

/** One network game at this terminal, from the placing to the end screen. */
export class Visit {
  readonly battle: NetworkBattle;
  /** What was said, or went wrong, while the battle screen was not there to show it. */
  #remarks: string[] = [];

  constructor(
    readonly ui: Ui,
    readonly connector: Connector,
    readonly display: Display,
  ) {
    this.battle = connector.battle;
  }

  get presence(): Presence {
    return this.connector.link.presence;
  }

  get friend(): string {
    return nameOf(this.battle.record.occupants, this.battle.exchange.other);
  }

  /** A plain terminal has printed them for good, and is given each only once. */
  takeRemarks(): readonly string[] {
    const remarks = this.#remarks;
    if (!this.ui.terminal.redraws) this.#remarks = [];
    return remarks;
  }

  readonly hear = (event: GameEvent): void => {
    if (event.kind === 'start') this.display.notify(...this.#remarks.splice(0));
    if (event.kind === 'say' && this.ui.format === 'grid') this.remark(...toSentences(event));
    else this.display.hear(event);
  };

  remark(...sentences: readonly string[]): void {
    const { hasBegun, isOver } = this.battle.exchange;
    if (hasBegun && !isOver) this.display.notify(...sentences);
    else this.#remarks = [...this.#remarks, ...sentences].slice(-REMARKS_SHOWN);
  }

  /** Sends a line that starts with `say`, and tells whether it was one. */
  sendIfChat(typed: string): boolean {
    let text: string | undefined;
    const refusal = refusalOf(() => {
      text = parseSay({ text: typed, number: 1 });
      if (text) this.battle.send({ kind: 'say', text });
    });
    this.remark(...complaints(this.ui, refusal));
    return text !== undefined || refusal !== undefined;
  }

  /**
   * Runs a prompt until the other side does something, comes or goes, so that it can be drawn anew. It then gives
   * `undefined`, and Esc gives `back`. Throws if the game cannot go on.
   */
  async untilNews<T>(
    prompt: (signal: AbortSignal) => Promise<T | undefined>,
    back?: T,
  ): Promise<T | undefined> {
    const { exchange, monitor } = this.battle;
    const [presence, messages] = [this.presence, exchange.entries.length];
    let isAnswered = false;
    const signal = monitor.signalWhen(
      () => isAnswered || this.presence !== presence || exchange.entries.length !== messages,
    );
    const answer = await prompt(signal);
    isAnswered = true;
    monitor.assertRunning();
    return answer ?? (signal.aborted ? undefined : back);
  }
}
