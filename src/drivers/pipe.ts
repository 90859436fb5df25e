// The driver for scripts: lines come from a pipe or a file, and nobody is there to be asked anything.

import { fail, type Problem, ProblemError } from '../engine/problem.ts';
import type { AnySave } from '../game/events.ts';
import { type Driver, type Kinded, type Message, type Model, type Refusal, run } from '../loop.ts';
import { contentOf, type Line } from '../notation/text.ts';
import type { SaveFiles } from '../store/saved-games.ts';
import { EXIT, exitCodeFor } from '../system/exit.ts';
import { reportNote, stdout } from '../system/output.ts';
import type { Saves } from '../ui/mode.ts';

/** A program that keeps sending the same bad move would otherwise never be stopped. */
const MAX_BAD_MOVES = 100;

export interface Piping<Event> {
  readonly lines: Iterable<Line> | AsyncIterable<Line>;
  /** Is thrown if no line says anything. */
  readonly ifEmpty?: Problem;
  /** Reports a refusal and reads on, where it would otherwise throw. */
  readonly keepGoing?: boolean;
  readonly saves?: Pick<Saves, 'save'>;
  print?(event: Event | Refusal): void;
}

class Pipe<Event extends Kinded> implements Driver<Event | AnySave> {
  readonly #lines: Iterator<Line> | AsyncIterator<Line>;
  /** A read that a job has cut short. It is taken up again at the next request. */
  #reading?: Promise<IteratorResult<Line>>;
  #hasContent = false;
  #badMoves = 0;

  constructor(private readonly piping: Piping<Event>) {
    const { lines } = piping;
    this.#lines = Symbol.iterator in lines ? lines[Symbol.iterator]() : lines[Symbol.asyncIterator]();
  }

  async next(jobDone?: Promise<void>): Promise<Message | undefined> {
    this.#reading ??= Promise.resolve(this.#lines.next());
    const read = await (jobDone ? Promise.race([this.#reading, jobDone]) : this.#reading);
    if (!read) return undefined;
    this.#reading = undefined;
    if (read.done) {
      if (!this.#hasContent && this.piping.ifEmpty) throw new ProblemError([this.piping.ifEmpty]);
      return { kind: 'end' };
    }
    this.#hasContent ||= contentOf(read.value) !== '';
    return { kind: 'line', line: read.value };
  }

  hear(event: Event | AnySave | Refusal): void {
    const { saves, print } = this.piping;
    if (event.kind === 'refused') this.#refuse(event as Refusal);
    else if (event.kind === 'save') {
      // A shot with the wrong answer is reported, but is made, and so is no bad move.
      this.#badMoves = 0;
      warn(saves?.save(event as AnySave) ?? []);
    } else print?.(event as Event);
  }

  hearAccepted(): void {
    this.#badMoves = 0;
  }

  /** Closes a file that was not read to its end. A read that is still waiting is left to whoever opened the input. */
  close(): void {
    if (!this.#reading) this.#lines.return?.();
  }

  #refuse(refusal: Refusal): void {
    const { error } = refusal;
    if (!this.piping.keepGoing || exitCodeFor(error.code) === EXIT.trouble) throw error;
    this.piping.print?.(refusal);
    if (error.code === 'expectation') process.exitCode = EXIT.wrongInput;
    if (++this.#badMoves < MAX_BAD_MOVES) return;
    const { file, line, column } = error.problems[0]!;
    fail(error.code, `gave up after ${MAX_BAD_MOVES} bad moves in a row`, { file, line, column });
  }
}

function warn(warnings: readonly string[]): void {
  for (const warning of warnings) reportNote(`battleship: warning: ${warning}`);
}

/** Runs a model on a script, and throws what stops it. Says whether the script said `quit`. */
export async function runPiped<Event extends Kinded, Own extends Kinded>(
  model: Model<Event | AnySave, Own>,
  piping: Piping<Event>,
): Promise<boolean> {
  const pipe = new Pipe(piping);
  try {
    return await run<Event | AnySave, Own>(model, pipe);
  } finally {
    pipe.close();
  }
}

export interface PipedGame<Event extends Kinded, Own extends Kinded> extends Omit<Piping<Event>, 'print'> {
  readonly model: Model<Event | AnySave, Own>;
  readonly saves?: SaveFiles<AnySave>;
}

/**
 * Plays a game with a transcript. Whatever stops it goes into the transcript and the exit code, even while
 * `open` gets the game ready. `close` runs however it ends, before the model's last word.
 */
export async function playPiped<Event extends Kinded, Own extends Kinded>(
  print: (event: Event | Refusal) => void,
  open: () => Promise<PipedGame<Event, Own>>,
  close?: () => Promise<void>,
): Promise<void> {
  let game: PipedGame<Event, Own> | undefined;
  try {
    game = await open();
    const hasQuit = await runPiped(game.model, { ...game, print });
    // A script is not saved unasked, but `quit` promises that the game can be resumed.
    if (hasQuit && game.saves?.isUnfinished) {
      warn(await game.saves.saveSomewhere());
      reportNote(game.saves.whereSaved());
    }
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    print({ kind: 'refused', error });
    process.exitCode = exitCodeFor(error.code);
  } finally {
    game?.saves?.close();
    await close?.();
  }
  for (const event of game?.model.update({ kind: 'leave', hasFailed: Boolean(process.exitCode) }) ?? []) {
    if (event.kind !== 'save') print(event as Event);
  }
  if (game?.saves?.hasFailed) process.exitCode ||= EXIT.trouble;
  stdout.flush();
}
