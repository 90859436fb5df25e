import type { Playback } from '../../features/replays/playback.ts';
import { drawViewer, questionOf, renderPosition } from '../../features/replays/viewer-view.ts';
import { wordOfKey } from '../../features/replays/words.ts';
import { TypedLine } from '../../ui/typed-line.ts';
import { styleOf, type Ui } from '../ui.ts';

/** Shows a position, and asks for the next word. */
export class ViewerPrompt {
  notices: readonly string[] = [];
  readonly #line = new TypedLine();
  /** The position as a plain terminal last printed it, which is not worth printing again. */
  #printed?: string;

  constructor(
    private readonly ui: Ui,
    private readonly playback: Playback,
  ) {}

  ask(signal?: AbortSignal): Promise<string | undefined> {
    const { ui, playback } = this;
    const line = this.#line;
    if (!ui.terminal.redraws) {
      this.#print();
      return ui.terminal.ask(questionOf(playback), { line, signal });
    }
    return ui.terminal.run<string>(
      {
        line,
        view: (space) => drawViewer({ playback, notices: this.notices, typing: line }, space, styleOf(ui)),
        onKey(key, { done, edit }): void {
          const word = line.text ? undefined : wordOfKey(key);
          if (word) done(word);
          else if (key.name === 'enter') done(line.submit());
          else if (key.name === 'escape') line.set('');
          else edit();
        },
      },
      { signal },
    );
  }

  #print(): void {
    const { ui, playback } = this;
    const lines = renderPosition(playback, ui.format !== 'line', styleOf(ui));
    if (lines.join('\n') !== this.#printed) ui.terminal.page(() => lines);
    this.#printed = lines.join('\n');
    for (const notice of this.notices) ui.terminal.say(notice);
  }
}
