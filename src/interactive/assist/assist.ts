// `assist` at a prompt.

import { type Cell, cellName } from '../../engine/grid.ts';
import { refusalOf } from '../../engine/problem.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { shipLength, shipName } from '../../engine/ship.ts';
import { AmbiguousSinking } from '../../features/assist/answers.ts';
import { parseAssistLine } from '../../features/assist/words.ts';
import { contentOf, printable } from '../../notation/text.ts';
import { ASSIST_WORDS, assistSentences, transcribeAssist } from '../../render/transcript/assist.ts';
import { Assistant, newPaperGame } from '../../session/assist/assistant.ts';
import type { AssistEvent } from '../../session/assist/events.ts';
import type { SaveFile } from '../../store/save-file.ts';
import { newAutosave, saving, whereSaved } from '../../store/saved-games.ts';
import { stdout } from '../../system/output.ts';
import { renderHelp } from '../../view/help.ts';
import { joined } from '../../view/lines.ts';
import { textPage } from '../../view/screen/layout.ts';
import { showPage } from '../show-page.ts';
import { complaints, styleOf, type Ui } from '../ui.ts';
import { ChartScreen } from './chart-screen.ts';

export interface PaperGame {
  readonly record: GameRecord;
  readonly files: readonly SaveFile[];
  readonly notes?: readonly string[];
}

/** Gives what the menu should then say, as its screen replaces what was said on leaving. */
export async function assistFromMenu(ui: Ui, game: PaperGame): Promise<string[]> {
  const isUnfinished = await new AssistPrompt(ui, game).run();
  return isUnfinished && ui.terminal.redraws ? [whereSaved(game.files, 'assist')] : [];
}

export async function newAssistFromMenu(ui: Ui, { size, fleet, touch, turn }: Rules): Promise<string[]> {
  // Who fires first, and the switches, are the table's own affair.
  return assistFromMenu(ui, {
    record: newPaperGame({ size, fleet, touch, turn }),
    files: [await newAutosave()],
  });
}

export class AssistPrompt {
  readonly #assistant: Assistant;
  /** A plain terminal has none, and gets the transcript instead. */
  readonly #screen?: ChartScreen;
  #aside?: AssistEvent;

  constructor(
    private readonly ui: Ui,
    private readonly game: PaperGame,
  ) {
    const recorder = saving(game.files, (warning) => this.#notify([`Warning: ${printable(warning)}.`]));
    this.#assistant = new Assistant(game.record, ui.random, recorder, (event) => this.#hear(event));
    this.#screen = ui.terminal.redraws ? new ChartScreen(ui, this.#assistant) : undefined;
  }

  /** Takes answers until the person leaves. Says whether the game is then unfinished. */
  async run(): Promise<boolean> {
    const { files, notes = [] } = this.game;
    try {
      this.#notify(notes);
      this.#assistant.begin();
      while (await this.#obey(await this.#ask()));
      return !this.#isWon;
    } finally {
      this.#assistant.leave();
      if (!this.#isWon) this.ui.terminal.say(whereSaved(files, 'assist'));
      for (const file of files) file.close();
    }
  }

  get #isWon(): boolean {
    return this.#assistant.record.game.winner !== undefined;
  }

  async #ask(): Promise<string> {
    const { terminal } = this.ui;
    await this.#showAside();
    const [call] = this.#assistant.calls;
    const question = call ? `The answer at ${cellName(call)} (m, h or s)` : 'Enter to leave, or undo';
    return (await (this.#screen ? terminal.run(this.#screen) : terminal.ask(question))) ?? 'quit';
  }

  /** Says whether to go on. */
  async #obey(text: string): Promise<boolean> {
    const content = contentOf({ text, number: 1 });
    if (content === '') return !this.#isWon;
    if (this.#screen) this.#screen.notices = [];
    let hasQuit = false;
    const refusal = refusalOf(() => {
      const line = parseAssistLine(content);
      hasQuit = line.kind === 'quit';
      if (!hasQuit)
        this.#assistant.take(line.kind === 'report' ? { ...line, cell: line.cell ?? this.#aim } : line);
    });
    if (refusal instanceof AmbiguousSinking) await this.#askWhichSank(refusal);
    else if (refusal) {
      for (const problem of refusal.problems) this.#hear({ kind: 'error', problem });
      this.#notify(complaints(this.ui, refusal));
    }
    return !hasQuit;
  }

  get #aim(): Cell | undefined {
    return this.#screen?.target;
  }

  async #askWhichSank({ cell, ships }: AmbiguousSinking): Promise<void> {
    const { terminal } = this.ui;
    const choices = ships.map((ship) => ({
      name: `${shipName(ship)}, of length ${shipLength(ship)}`,
      value: ship,
    }));
    if (this.#screen) terminal.page((space) => this.#screen!.page(space));
    const ship = await terminal.choose(`Which ship sank at ${cellName(cell)}?`, choices);
    if (ship) this.#assistant.take({ kind: 'report', cell, result: 'sunk', ship });
  }

  #hear(event: AssistEvent): void {
    if (!this.#screen) stdout.write(joined(transcribeAssist(event, this.ui.format, styleOf(this.ui))));
    else if (event.kind === 'call') this.#screen.followCall();
    else if (event.kind === 'undo') this.#notify(assistSentences(event));
    else if (event.kind === 'help' || event.kind === 'status') this.#aside = event;
  }

  #notify(notices: readonly string[]): void {
    if (this.#screen) this.#screen.notices = [...this.#screen.notices, ...notices];
    else for (const notice of notices) this.ui.terminal.say(notice);
  }

  async #showAside(): Promise<void> {
    const aside = this.#aside;
    this.#aside = undefined;
    if (aside?.kind === 'help') {
      await showPage(this.ui, ({ width }) => renderHelp(ASSIST_WORDS, width, this.ui.terminal.colors.bold));
    } else if (aside) await showPage(this.ui, textPage(assistSentences(aside)));
  }
}
