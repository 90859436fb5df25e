const LIMITS = { first: 100, last: 30, width: 300 };

/** The parts of a bot's stderr that are worth a place on the screen: how it begins, and how it ends. */
export class BotStderr {
  readonly #first: string[] = [];
  readonly #last: string[] = [];
  #count = 0;

  add(text: string): void {
    const line = text.slice(0, LIMITS.width);
    if (this.#count < LIMITS.first) this.#first.push(line);
    else if (this.#count === LIMITS.first) this.#first.push('(more of its stderr is left out)');
    this.#count++;
    if (this.#last.push(line) > LIMITS.last) this.#last.shift();
  }

  /** Those of the first lines that were not taken yet. */
  takeFirst(): string[] {
    if (this.#count <= LIMITS.first) this.#last.length = 0;
    return this.#first.splice(0);
  }

  /** The last lines, which say why it failed. They stand in for any first ones that were not taken. */
  takeLast(): string[] {
    this.#first.length = 0;
    return this.#last.splice(0);
  }
}
