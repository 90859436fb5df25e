// A game whose people each have their shots in a file of their own.

import { isHuman, PLAYERS, type Player } from '../engine/players.ts';
import { fail } from '../engine/problem.ts';
import type { PublicGame } from '../engine/public-game.ts';
import type { GameRecord, Plan } from '../engine/record.ts';
import type { CellNumbering } from '../notation/cell.ts';
import { onlyIntroduces, StatementReader } from '../notation/script/statement.ts';
import { contentOf, contentStart, type Line, splitLines, type TextFile } from '../notation/text.ts';
import { type Instruction, instructionsIn, orBad } from './instructions.ts';
import type { Preparation } from './preparation.ts';

/** Hands out instructions from the file of whoever's turn it is, so that any kind of turn can be played. */
export class MoveFiles {
  constructor(
    private readonly files: readonly TextFile[],
    private readonly numbering: CellNumbering,
    private readonly note: (text: string) => void,
  ) {}

  /** Throws unless every person has a fleet and a file. */
  assertReady({ placer, plan }: Preparation): void {
    if (placer) fail('usage', `with --moves, name player ${placer}'s board too`);
    this.#playersAmong(plan);
  }

  /** The player of each file. Throws unless there is one file for each person. */
  #playersAmong({ occupants }: Pick<Plan, 'occupants'>): Player[] {
    const people = PLAYERS.filter((player) => isHuman(occupants[player]));
    if (people.length === this.files.length) return people;
    const remedy =
      people.length === 2
        ? "two people play: give it twice, or give both players' moves in one file with --script"
        : 'player 2 is a computer: name a second board, or give it once';
    return fail('usage', `--moves takes one file a person, and ${remedy}`);
  }

  /** Each must be carried out before the next is asked for. */
  *instructionsFor(record: GameRecord): Generator<Instruction> {
    yield* this.#moves(record);
    // A player's own list need not say that its last shot sinks a ship.
    yield { kind: 'no-more-cells', mayWin: true };
  }

  *#moves(record: GameRecord): Generator<Instruction> {
    const { game } = record;
    const players = this.#playersAmong(record);
    const queues = this.files.map((file) => this.#instructionsIn(file, game));
    while (!game.winner) {
      const { value: next } = queues[players.indexOf(game.turn)]!.next();
      if (!next) return;
      yield next;
    }
    // Nobody knows beforehand how many shots a game will take, so a list that is too long is no fault.
    for (const queue of queues) {
      const { value: left } = queue.next();
      if (left?.kind === 'winner') yield left;
      else if (left?.at)
        this.note(
          `Not played, as the game is over: ${left.at.file} from line ${left.at.line}, column ${left.at.column}.`,
        );
    }
  }

  *#instructionsIn({ file, text }: TextFile, game: PublicGame): Generator<Instruction, undefined> {
    const reader = new StatementReader(this.numbering);
    const lines = splitLines(text, file).filter((line) => contentOf(line) !== '');
    if (lines.length === 0) fail('no-input', "it is empty: it should hold one player's shots", { file });
    for (const line of withoutCount(this.#withoutCaptions(lines))) {
      yield* orBad(contentStart(line), () => {
        const statement = reader.read(line);
        return statement ? instructionsIn(statement, game) : [];
      });
    }
    reader.end();
  }

  /** Drops the titles above the first move. A file with no move at all keeps them, and so is refused. */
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
