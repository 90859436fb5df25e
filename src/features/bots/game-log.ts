import { printable } from '../../notation/text.ts';
import type { Stream } from './bot-process.ts';

const ARROWS: Record<Stream, string> = { stdin: '<', stdout: '>', stderr: '!' };

/** How much of one bot's stderr a game's log keeps, so that a flood fills neither memory nor the disk. */
const STDERR_CHARACTERS = 2 ** 20;

/** All that the bots of one game were sent and wrote, in the order in which the referee saw it. */
export class GameLog {
  readonly #entries: { readonly player: number; readonly text: string }[] = [];
  readonly #stderrSizes = [0, 0];

  add(player: number, stream: Stream, text: string): void {
    if (stream === 'stderr') {
      if (this.#stderrSizes[player]! > STDERR_CHARACTERS) return;
      this.#stderrSizes[player]! += text.length + 1;
    }
    this.#entries.push({ player, text: `${ARROWS[stream]} ${text}` });
    if (stream === 'stderr' && this.#stderrSizes[player]! > STDERR_CHARACTERS) {
      this.note(player, 'has written over 1 MiB to stderr; the rest is left out');
    }
  }

  /** A remark of the referee's. */
  note(player: number, text: string): void {
    this.#entries.push({ player, text: `# ${text}` });
  }

  /** The names come last, as a bot's is known only after its first lines. */
  text(heading: string, names: readonly string[]): string {
    const width = Math.max(...names.map((name) => name.length));
    const lines = this.#entries.map(({ player, text }) => `${names[player]!.padEnd(width)} ${text}`);
    return [`# ${heading}`, ...lines].map((line) => `${printable(line)}\n`).join('');
  }
}
