/** Lets the parts of a network game wait for each other, without polling. */
export class Monitor {
  readonly #observers = new Set<() => void>();
  #stopped?: { readonly reason: unknown };

  get isStopped(): boolean {
    return this.#stopped !== undefined;
  }

  /** Calls the observer after every change, until the function that this returns is called. */
  onChange(observer: () => void): () => void {
    this.#observers.add(observer);
    return () => this.#observers.delete(observer);
  }

  changed(): void {
    for (const observer of [...this.#observers]) observer();
  }

  /** The game cannot go on, and whoever waits for it is told why. Only the first reason counts. */
  stop(reason: unknown): void {
    this.#stopped ??= { reason };
    this.changed();
  }

  assertRunning(): void {
    if (this.#stopped) throw this.#stopped.reason;
  }

  /** Resolves at the next change, which may be that the game has stopped. Rejects if it has stopped already. */
  async nextChange(): Promise<void> {
    this.assertRunning();
    await new Promise<void>((resolve) => {
      const forget = this.onChange(() => {
        forget();
        resolve();
      });
    });
  }

  /** Waits for the condition, but no longer than the limit. Rejects if the game stops first. */
  async until(condition: () => boolean, limit?: AbortSignal): Promise<void> {
    const wake = (): void => this.changed();
    limit?.addEventListener('abort', wake);
    try {
      while (!condition() && !limit?.aborted) await this.nextChange();
      this.assertRunning();
    } finally {
      limit?.removeEventListener('abort', wake);
    }
  }
}
