import { locate, type ProblemError, refusalOf } from '../../engine/problem.ts';
import { parseAssistLine } from '../../features/assist/words.ts';
import { contentOf, contentStart, type Line } from '../../notation/text.ts';
import type { Assistant } from './assistant.ts';

/** An assistant that is told the answers by lines, with nobody there to be asked anything. */
export class AssistScript {
  hasBegun = false;
  hasQuit = false;

  constructor(
    private readonly assistant: Assistant,
    private readonly onOutcome: (error: ProblemError | undefined) => void,
  ) {}

  /** The first call comes before any line is read, since a program waits for it. */
  async run(lines: AsyncIterable<Line>): Promise<void> {
    this.assistant.begin();
    this.hasBegun = true;
    for await (const line of lines) {
      if (contentOf(line) !== '')
        this.onOutcome(refusalOf(() => locate(contentStart(line), () => this.#take(line))));
      if (this.hasQuit) return;
    }
  }

  leave(): void {
    this.assistant.leave();
  }

  #take(line: Line): void {
    const request = parseAssistLine(contentOf(line));
    this.hasQuit = request.kind === 'quit';
    if (!this.hasQuit) this.assistant.take(request);
  }
}
