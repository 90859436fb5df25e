// A game whose people each have their shots in a file of their own.

import { isHuman, PLAYERS, type Player } from '../engine/players.ts';
import { fail, type Location, ProblemError } from '../engine/problem.ts';
import type { Plan } from '../engine/record.ts';
import type { CellNumbering } from '../notation/cell.ts';
import { onlyIntroduces, StatementReader } from '../notation/script/statement.ts';
import { contentOf, type Line, splitLines } from '../notation/text.ts';
import type { Instruction } from '../session/interpreter.ts';
import type { Session } from '../session/session.ts';

export interface MoveFile {
  readonly file: string;
  readonly text: string;
}

/** Hands out instructions from the file of whoever's turn it is, so that any kind of turn can be played. */
export class MoveFiles {
  constructor(
    private readonly files: readonly MoveFile[],
    private readonly numbering: CellNumbering,
    private readonly note: (text: string) => void,
  ) {}

  /** The player of each file. Throws unless there is one file for each person. */
  playersAmong({ occupants }: Pick<Plan, 'occupants'>): Player[] {
    const people = PLAYERS.filter((player) => isHuman(occupants[player]));
    if (people.length === this.files.length) return people;
    const remedy =
      people.length === 2
        ? "two people play: give it twice, or give both players' moves in one file with --script"
        : 'player 2 is a computer: name a second board, or give it once';
    return fail('usage', `--moves takes one file a person, and ${remedy}`);
  }

  /** Each must be carried out before the next is asked for. */
  *instructionsFor(session: Session): Generator<Instruction> {
    const players = this.playersAmong(session.record);
    const queues = this.files.map((file) => this.#instructionsIn(file, session));
    while (!session.record.game.winner) {
      const { turn } = session.record.game;
      const { value: next } = queues[players.indexOf(turn)]!.next();
      if (!next) return;
      yield next;
    }
    // Nobody knows beforehand how many shots a game will take, so a list that is too long is no fault.
    for (const queue of queues) {
      const { value: left } = queue.next();
      if (left?.kind === 'winner') yield left;
      else if (left)
        this.note(
          `Not played, as the game is over: ${left.at.file} from line ${left.at.line}, column ${left.at.column}.`,
        );
    }
  }

  *#instructionsIn({ file, text }: MoveFile, session: Session): Generator<Instruction, undefined> {
    const reader = new StatementReader(this.numbering);
    const lines = splitLines(text, file).filter((line) => contentOf(line) !== '');
    if (lines.length === 0) fail('no-input', "it is empty: it should hold one player's shots", { file });
    for (const line of withoutCount(this.#withoutCaptions(lines))) {
      yield* orRefusal(() => {
        const statement = reader.read(line);
        return statement ? session.instructionsIn(statement) : [];
      });
    }
    reader.end();
  }

  /** A file of nothing else keeps them, and is refused. */
  #withoutCaptions(lines: readonly Line[]): readonly Line[] {
    const start = Math.max(
      0,
      lines.findIndex((line) => !onlyIntroduces(line)),
    );
    for (const { file, number } of lines.slice(0, start))
      this.note(`Taken for a title: ${file}, line ${number}.`);
    return lines.slice(start);
  }
}

/** Some programs want the number of shots on the first line. Among lone numbers it could be a shot. */
function withoutCount(lines: readonly Line[]): readonly Line[] {
  const [first, ...rest] = lines;
  const isCount = contentOf(first!).trim() === String(rest.length);
  return isCount && rest.some((line) => /[^\d\s]|\d\s+\d/.test(contentOf(line))) ? rest : lines;
}

/** A line that cannot be read is one bad move, after which a script may keep going. */
function orRefusal(read: () => Instruction[]): Instruction[] {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    return error.problems.map((problem) => ({ kind: 'bad', at: problem as Location, problem }));
  }
}
