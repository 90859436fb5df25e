import { fail } from '../../engine/problem.ts';

/** This side's messages as far as they are saved, since no other may leave this computer, and how many have arrived. */
export class Outbox {
  #confirmed = 0;

  constructor(public lines: readonly string[]) {}

  get isDelivered(): boolean {
    return this.#confirmed === this.lines.length;
  }

  get hasDeliveredReveal(): boolean {
    return this.lines.slice(0, this.#confirmed).some((line) => line.startsWith('reveal'));
  }

  confirm(count: number): void {
    if (count > this.lines.length) fail('network', `it confirms ${count} messages of ${this.lines.length}`);
    this.#confirmed = count;
  }
}
