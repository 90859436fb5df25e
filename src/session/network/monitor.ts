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

  /** Rejects if the game stops first. A signal ends the wait early. */
  async until(condition: () => boolean, signal?: AbortSignal): Promise<void> {
    await new Promise<void>((resolve) => this.#once(condition, resolve, signal));
    this.assertRunning();
  }

  /** Cuts a prompt short: it aborts within the very change that makes the condition hold, or stops the game. */
  signalWhen(condition: () => boolean): AbortSignal {
    const controller = new AbortController();
    this.#once(condition, () => controller.abort());
    return controller.signal;
  }

  #once(condition: () => boolean, action: () => void, signal?: AbortSignal): void {
    const check = (): void => {
      if (!this.isStopped && !signal?.aborted && !condition()) return;
      forget();
      signal?.removeEventListener('abort', check);
      action();
    };
    const forget = this.onChange(check);
    signal?.addEventListener('abort', check);
    check();
  }
}
