import type { Review } from '../../computer/review.ts';
import { opponent } from '../../engine/players.ts';
import type { Line } from '../../notation/text.ts';
import { type Frame, Mode, type ModeEvent, notices, paceOf, type Session } from '../../ui/mode.ts';
import { helpPage, openPage, textPage } from '../../ui/page.ts';
import type { KeyPress } from '../../ui/typing.ts';
import type { Playback } from './playback.ts';
import { describePosition, drawViewer, renderPosition } from './viewer-view.ts';
import * as words from './words.ts';

/** What a move gets when the game plays by itself, on top of the pace. */
const STEP_MS = 100;

type CoachingWord = 'chances' | 'mistake' | 'earlier' | 'worst' | 'side';
type Reviewed = { readonly kind: 'reviewed'; readonly review: Review };

/** Stepping through a saved game. The review runs between the keys, and only the words that need it wait for it. */
export class GameViewer extends Mode<void, Reviewed> {
  #waiting?: CoachingWord;

  constructor(
    session: Session,
    private readonly playback: Playback,
    private readonly review: () => Promise<Review>,
  ) {
    super(session);
  }

  get isBusy(): boolean {
    return this.#waiting !== undefined;
  }

  get question(): string {
    return words.questionOf(this.playback);
  }

  screen(frame: Frame): readonly string[] {
    const notices = this.isBusy ? [words.WORKING] : frame.notices;
    return drawViewer({ playback: this.playback, notices, typing: this.line }, frame, this.session.style);
  }

  page(): readonly string[] {
    const { style } = this.session;
    return renderPosition(this.playback, style.format !== 'line', style);
  }

  protected override *onStart(): Generator<ModeEvent<Reviewed>> {
    yield { kind: 'print', lines: [words.INTRODUCTION] };
    if (this.#awaitsReview)
      yield { kind: 'job', run: async () => ({ kind: 'reviewed', review: await this.review() }) };
  }

  protected override *onResult({ review }: Reviewed): Generator<ModeEvent<Reviewed>> {
    const word = this.#waiting;
    this.playback.review = review;
    this.#waiting = undefined;
    if (word) yield* this.#coach(word);
  }

  protected override *onKey(key: KeyPress): Generator<ModeEvent<Reviewed>> {
    const word = this.line.text ? undefined : words.wordOfKey(key);
    if (word) yield { kind: 'enter', text: word };
    else yield* super.onKey(key);
  }

  protected override *onTimer(): Generator<ModeEvent<Reviewed>> {
    const { playback } = this;
    if (!playback.isPlaying) return;
    playback.goTo(playback.position + 1);
    yield* this.#play(playback.position < playback.length);
  }

  /** Any word stops a game that plays by itself. */
  protected override *onLine({ text }: Line): Generator<ModeEvent<Reviewed>> {
    const { playback, session } = this;
    const { position, length, isPlaying } = playback;
    const word = words.readWord(text);
    yield { kind: 'dismiss' };
    if (word === undefined) return yield { kind: 'notice', text: words.unknownWord(text) };
    playback.isPlaying = false;
    switch (word) {
      case 'quit':
        return yield { kind: 'quit' };
      case 'play':
        if (position === length) playback.goTo(0);
        return yield* this.#play(!isPlaying);
      case 'status':
        return yield openPage(textPage(describePosition(playback)));
      case 'help':
        return yield openPage(helpPage(session, words.viewerHelp(playback, session.style.canPoint)));
      case 'next':
        if (position === length) yield { kind: 'notice', text: words.LAST_MOVE };
        return playback.goTo(position + 1);
      case 'back':
        return playback.goTo(position - 1);
      case 'first':
        return playback.goTo(0);
      case 'last':
        return playback.goTo(length);
      default:
        if (typeof word === 'number') playback.goTo(word);
        else yield* this.#coach(word);
    }
  }

  get #awaitsReview(): boolean {
    return this.playback.mayCoach && !this.playback.review;
  }

  *#play(isPlaying: boolean): Generator<ModeEvent<Reviewed>> {
    this.playback.isPlaying = isPlaying;
    if (isPlaying) yield this.timer(STEP_MS + paceOf(this.session));
  }

  *#coach(word: CoachingWord): Generator<ModeEvent<Reviewed>> {
    const { playback } = this;
    if (this.#awaitsReview) {
      this.#waiting = word;
      yield { kind: 'pause', milliseconds: 0 };
    } else if (word === 'side') {
      if (!playback.whole.game.solo) playback.shooter = opponent(playback.shooter);
      yield* notices(words.following(playback));
    } else if (!playback.mayCoach) yield { kind: 'notice', text: words.NO_COACH };
    else if (word === 'chances') playback.showsChances = !playback.showsChances;
    else if (!playback.goToMistake(word)) yield { kind: 'notice', text: words.noMistake(playback) };
  }
}
