// From the lines that a person enters to the moves of a session.
import { cellName, sameCell } from '../../engine/grid.ts';
import { DESTROY_SHOTS } from '../../engine/move.ts';
import { fail, ProblemError } from '../../engine/problem.ts';
import { isYes } from '../../io/terminal/prompts.ts';
import { parseCell } from '../../notation/cell.ts';
import { parseStatement } from '../../notation/script/statement.ts';
import { contentOf, contentStart, type Line, printable, quoted } from '../../notation/text.ts';
import type { Instruction } from '../../session/interpreter.ts';
import type { Session } from '../../session/session.ts';
import { nameOf } from '../../view/names.ts';
import { complaints, type Ui } from '../ui.ts';
import type { Display, Question } from './display.ts';

const UNDO = /^\s*undo\b(.*)/i;

/** Asks the people at this keyboard for their moves, and lets the seats make theirs. */
export class Turns {
  #lines = 0;

  constructor(
    private readonly ui: Ui,
    private readonly session: Session,
    private readonly display: Display,
  ) {}

  /** Goes on until the game is won or left. */
  async play(): Promise<void> {
    const { session, display } = this;
    while (!session.record.game.winner) {
      if (session.awaitsSeat) {
        await display.beat(session);
        await session.step();
      } else if ((await this.obey((await display.ask(session, this.question)) ?? 'quit')) === 'quit') return;
    }
    if (!session.record.game.concession) await display.beat(session);
  }

  get question(): Question {
    const { record, chosen } = this.session;
    const { game, occupants } = record;
    const name = nameOf(occupants, game.turn);
    if (game.shotsDue === 1) return { text: `${name}, your shot`, back: 'quit' };
    const isListed = chosen.length > 0 && !this.ui.terminal.redraws;
    const soFar = isListed ? ` (after ${chosen.map(cellName).join(' ')})` : '';
    const text = `${name}, shot ${chosen.length + 1} of ${game.shotsDue}${soFar}`;
    return { text, back: chosen.length > 0 ? 'undo' : 'quit' };
  }

  /** Carries out a line. What is refused is complained of, and the rest of the line stands. */
  async obey(text: string): Promise<'quit' | undefined> {
    const { session, display } = this;
    const { game } = session.record;
    const author = game.turn;
    const line = { text, number: ++this.#lines };
    for (const instruction of (await this.#complaining(() => this.#read(line))) ?? []) {
      await session.advance();
      if (instruction.kind === 'quit') return 'quit';
      if (game.winner || game.turn !== author) {
        const why = game.winner
          ? 'the game is over'
          : `it is ${nameOf(session.record.occupants, game.turn)}'s turn`;
        display.notify(
          `Not played, as ${why}: ${printable(quoted(text.slice(instruction.at.column - 1).trim()))}.`,
        );
        break;
      }
      if (instruction.kind === 'destroy' && !(await this.#confirmDestroy())) break;
      await this.#complaining(() => session.execute(instruction));
    }
    const isOtherPerson = game.turn !== author && !session.awaitsSeat && !game.winner;
    if (isOtherPerson) await display.beat(session);
    return undefined;
  }

  async #read(line: Line): Promise<Instruction[]> {
    const undone = UNDO.exec(contentOf(line));
    if (undone) return this.#takeBack(undone[1]!, line);
    const statement = parseStatement(line, this.ui.reading);
    if (!statement) this.display.notify('Type a cell to fire at, such as A1, or "help".');
    return statement ? this.session.instructionsIn(statement) : [];
  }

  /** Takes a cell out of the volley: the one named, or else the latest. Those after it are chosen anew. */
  #takeBack(named: string, line: Line): Instruction[] {
    const { chosen } = this.session;
    const cell = named.trim() ? parseCell(named) : chosen.at(-1);
    const place = chosen.findIndex((each) => cell && sameCell(each, cell));
    if (place < 0) fail('syntax', 'only a cell of a volley that is not yet fired can be taken back');
    for (let count = chosen.length; count > place; count--) this.session.takeBack();
    return chosen.slice(place + 1).map((later) => ({ kind: 'shot', cell: later, at: contentStart(line) }));
  }

  /** One that will be refused anyway is not asked about. */
  async #confirmDestroy(): Promise<boolean> {
    const { session } = this;
    if (session.chosen.length > 0 || session.record.game.rules.destroy === false) return true;
    const text = `Destroy: each side fires ${DESTROY_SHOTS} random shots. Go ahead? (y/N)`;
    const answer = (await this.display.ask(session, { text, back: 'n' })) ?? '';
    // Someone who meant `d4` may well type that in answer.
    if (!/^\s*(y|yes|n|no|)\s*$/i.test(answer)) this.ui.terminal.retype(`${answer}\r`);
    return isYes(answer);
  }

  async #complaining<T>(action: () => Promise<T>): Promise<T | undefined> {
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      for (const problem of error.problems) this.display.hear({ kind: 'error', problem });
      this.display.notify(...complaints(this.ui, error));
      return undefined;
    }
  }
}
