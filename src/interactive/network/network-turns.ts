import { fail, ProblemError } from '../../engine/problem.ts';
import { parseStatement } from '../../notation/script/statement.ts';
import { presenceSign } from '../../render/network.ts';
import type { Instruction } from '../../session/interpreter.ts';
import type { Session } from '../../session/session.ts';
import type { Question } from '../battle/display.ts';
import { Turns } from '../battle/turns.ts';
import { complaints } from '../ui.ts';
import type { Visit } from './visit.ts';

/** An answer that comes within this time is waited for, so that the prompt does not flicker. */
const USUAL_ANSWER_MS = 300;

const AT_ANY_TIME: readonly Instruction['kind'][] = ['help', 'fleet', 'status', 'resign'];

/** The usual turns, with a prompt that stays open while the other side has the move. */
export class NetworkTurns {
  readonly #turns: Turns;
  /** Whether a line is still being carried out: its shot waits for the answer, or its next for the turn. */
  #isBusy = false;
  #hasQuit = false;

  constructor(
    private readonly visit: Visit,
    private readonly session: Session,
  ) {
    this.#turns = new Turns(visit.ui, session, visit.display);
  }

  /** Goes on until the game is won or left. */
  async play(): Promise<void> {
    const { visit, session } = this;
    const { battle, display } = visit;
    while (!battle.exchange.isOver && !this.#hasQuit) {
      const text = await visit.untilNews((signal) => display.ask(session, this.#question, { signal }));
      if (text === undefined || visit.sendIfChat(text)) continue;
      if (session.awaitsSeat || this.#isBusy) await this.#obeyOutOfTurn(text);
      else await this.#obey(text);
    }
  }

  get #question(): Question {
    const { battle, presence, friend } = this.visit;
    const sign = `${friend} ${presenceSign(presence)}`;
    const absence = presence === 'connected' ? '' : ` (${sign})`;
    if (!this.session.awaitsSeat) {
      const { text, back } = this.#turns.question;
      return { text: text + absence, back, sign };
    }
    const text = battle.exchange.unanswered ? 'Fired, and waiting for the answer' : `${friend}'s turn`;
    return { text: text + absence, back: 'quit', sign };
  }

  async #obey(text: string): Promise<void> {
    const { monitor } = this.visit.battle;
    this.#isBusy = true;
    this.#turns.obey(text).then(
      (outcome) => {
        this.#isBusy = false;
        this.#hasQuit ||= outcome === 'quit';
        monitor.changed();
      },
      (error) => monitor.stop(error),
    );
    await monitor.until(() => !this.#isBusy, AbortSignal.timeout(USUAL_ANSWER_MS));
  }

  async #obeyOutOfTurn(text: string): Promise<void> {
    const { visit, session } = this;
    try {
      const statement = parseStatement({ text, number: 1 }, visit.ui.reading);
      for (const instruction of statement ? session.instructionsIn(statement) : []) {
        this.#hasQuit = instruction.kind === 'quit';
        if (this.#hasQuit) return;
        if (AT_ANY_TIME.includes(instruction.kind)) await session.execute(instruction);
        else fail('out-of-turn', `not played, as it was ${visit.friend}'s turn`);
      }
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      visit.display.notify(...complaints(visit.ui, error));
    }
  }
}
