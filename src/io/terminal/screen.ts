import type { Key } from '../../drivers/keys.ts';
import type { TypedLine } from '../../ui/typed-line.ts';
import type { Space } from '../../view/screen/layout.ts';

/** A prompt that fills the window: its own state, a key handler that changes it, and a view of it. */
export interface Screen<T> {
  /** The line being typed, if the screen has one. `promptLine` draws it. */
  readonly line?: TypedLine;
  /** Whether it wants clicks. While it does, the terminal cannot select text. */
  readonly mouse?: boolean;
  /** Is called after keys, a resize, Ctrl-Z and `Terminal.redraw`. */
  view(space: Space): readonly string[];
  onKey(key: Key, prompt: Controls<T>): void;
}

/** What a key handler can do besides changing its state. */
export interface Controls<T> {
  /** Ends the prompt. Later keys are kept for the next one. */
  done(answer: T): void;
  /** Lets the key edit the screen's line, with readline's keys and Ctrl-P and Ctrl-N for its history. */
  edit(): void;
}

export interface PromptOptions {
  /** Cuts the prompt short, which then gives `undefined`. A `TypedLine` keeps what was typed. */
  readonly signal?: AbortSignal;
}
