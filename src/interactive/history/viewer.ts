import { setImmediate } from 'node:timers/promises';
import { reviewGame } from '../../computer/review.ts';
import { opponent } from '../../engine/players.ts';
import type { GameRecord } from '../../engine/record.ts';
import { Playback } from '../../features/replays/playback.ts';
import { runReview } from '../../features/replays/review-command.ts';
import { describePosition } from '../../features/replays/viewer-view.ts';
import { describeVerdict, readWord, viewerHelp, type Word } from '../../features/replays/words.ts';
import { printable, quoted } from '../../notation/text.ts';
import { renderHelp } from '../../view/help.ts';
import { nameOf } from '../../view/names.ts';
import { textPage } from '../../view/screen/layout.ts';
import { showPage } from '../show-page.ts';
import { PACES, type Ui } from '../ui.ts';
import { ViewerPrompt } from './viewer-prompt.ts';

/** What a move gets when the game plays by itself, on top of the pace. */
const STEP_MS = 100;

export function watchGame(ui: Ui, record: GameRecord): Promise<void> {
  return new Viewer(ui, new Playback(record)).run();
}

class Viewer {
  readonly #prompt: ViewerPrompt;
  readonly #closing = new AbortController();
  #reviewed?: Promise<void>;

  constructor(
    private readonly ui: Ui,
    private readonly playback: Playback,
  ) {
    this.#prompt = new ViewerPrompt(ui, playback);
  }

  async run(): Promise<void> {
    const { ui, playback } = this;
    if (!ui.terminal.redraws) {
      if (playback.mayCoach) playback.review = await runReview(playback.whole.game);
      ui.terminal.say('Enter shows the next move. "help" lists the other words, and "quit" leaves.');
    } else if (playback.mayCoach) this.#reviewed = this.#review();
    try {
      for (;;) {
        const signal = playback.isPlaying
          ? AbortSignal.timeout(STEP_MS + PACES[ui.preferences.pace])
          : undefined;
        const line = await this.#prompt.ask(signal);
        if (line === undefined && signal?.aborted) {
          playback.goTo(playback.position + 1);
          playback.isPlaying = playback.position < playback.length;
          continue;
        }
        const word = readWord(line ?? 'quit');
        if (word === 'quit') return;
        const unknown = `${printable(quoted(line!.trim()))} is no word of the viewer: "help" lists them.`;
        this.#prompt.notices = word === undefined ? [unknown] : await this.#obey(word);
      }
    } finally {
      this.#closing.abort();
    }
  }

  /** Runs between the keys, so that the game can be stepped through meanwhile. */
  async #review(): Promise<void> {
    const { signal } = this.#closing;
    try {
      this.playback.review = await reviewGame(this.playback.whole.game, () =>
        setImmediate(undefined, { signal }),
      );
      this.ui.terminal.redraw();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** Gives what there is to say about it. Any word stops a game that plays by itself. */
  async #obey(word: Exclude<Word, 'quit'> | number): Promise<string[]> {
    const { ui, playback } = this;
    const { position, length, isPlaying } = playback;
    playback.isPlaying = false;
    switch (word) {
      case 'play':
        playback.isPlaying = !isPlaying;
        if (position === length) playback.goTo(0);
        return [];
      case 'chances':
      case 'mistake':
      case 'earlier':
      case 'worst':
      case 'side':
        return this.#coach(word);
      case 'status':
        await showPage(ui, textPage(describePosition(playback)));
        return [];
      case 'help':
        await showPage(ui, ({ width }) =>
          renderHelp(viewerHelp(ui.terminal.redraws), width, ui.terminal.colors.bold),
        );
        return [];
      default:
        if (word === 'next' && position === length) return ['That was the last move. "quit" or Esc leaves.'];
        playback.goTo(
          typeof word === 'number'
            ? word
            : { next: position + 1, back: position - 1, first: 0, last: length }[word],
        );
        return [];
    }
  }

  async #coach(word: 'chances' | 'mistake' | 'earlier' | 'worst' | 'side'): Promise<string[]> {
    const { playback } = this;
    const shooter = (): string => nameOf(playback.whole.occupants, playback.shooter);
    if (word !== 'side' && !playback.mayCoach)
      return ['This game is played without the coach, and is not over yet.'];
    this.#prompt.notices = ['Working out the chances...'];
    if (!playback.review) this.ui.terminal.redraw();
    await this.#reviewed;
    if (word === 'side') {
      playback.shooter = opponent(playback.shooter);
      return [`Following ${shooter()}.`, ...describeVerdict(playback)];
    }
    if (word === 'chances') playback.showsChances = !playback.showsChances;
    else if (!playback.goToMistake(word)) return [`${shooter()} made no mistake.`];
    return [];
  }
}
