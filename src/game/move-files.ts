// A game whose people each have their shots in a file of their own.

import type { Size } from '../engine/grid.ts';
import { isHuman, opponent, PLAYERS, type Player } from '../engine/players.ts';
import { fail, problem } from '../engine/problem.ts';
import type { PublicGame } from '../engine/public-game.ts';
import type { GameRecord, Plan } from '../engine/record.ts';
import type { CellNumbering } from '../notation/cell.ts';
import { repeatsName } from '../notation/script/moves/reader.ts';
import { isGameLine, onlyIntroduces, StatementReader } from '../notation/script/statement.ts';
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
        : occupants[2].kind === 'target'
          ? 'only player 1 shoots: give it once'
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
    const queues = this.files.map((file, index) => this.#instructionsIn(file, players[index]!, game));
    while (!game.winner) {
      const { value: next } = queues[players.indexOf(game.turn)]!.next();
      if (!next) return;
      yield next;
    }
    // Nobody knows beforehand how many shots a game will take, so a list that is too long is no fault.
    for (const queue of queues) {
      let left = queue.next().value;
      for (; left?.kind === 'expect-refusal'; left = queue.next().value) yield left;
      if (left?.kind === 'winner') yield left;
      else if (left?.at)
        this.note(
          `Not played, as the game is over: ${left.at.file} from line ${left.at.line}, column ${left.at.column}.`,
        );
    }
  }

  *#instructionsIn(
    { file, text }: TextFile,
    owner: Player,
    game: PublicGame,
  ): Generator<Instruction, undefined> {
    const reader = new StatementReader(this.numbering);
    const lines = splitLines(text, file).filter((line) => contentOf(line) !== '');
    if (lines.length === 0) fail('no-input', "it is empty: it should hold one player's shots", { file });
    for (const line of this.#withoutCount(this.#withoutTitles(lines), game.rules.size)) {
      const instructions = orBad(contentStart(line), () => {
        const statement = reader.read(line);
        return statement ? instructionsIn(statement, game) : [];
      });
      yield* instructions.map((instruction) => onlyFor(owner, instruction));
    }
    // What is left open at the end is a bad move like any other, and so does no harm once the game is over.
    yield* orBad(contentStart(lines.at(-1)!), () => {
      reader.end();
      return [];
    });
  }

  /** Drops the titles above the first move. A file with no move at all keeps them, and so is refused. */
  #withoutTitles(lines: readonly Line[]): readonly Line[] {
    const firstMove = lines.findIndex(
      (line, index) => !onlyIntroduces(line) || repeatsName(line, lines[index + 1]),
    );
    const start = Math.max(0, firstMove);
    for (const { file, number } of lines.slice(0, start))
      this.note(`Taken for a title: ${file}, line ${number}.`);
    return lines.slice(start);
  }

  /**
   * Some programs want the number of shots on the first line. Among lone numbers it is read as a shot. Among other
   * lines it is dropped, with a note if it could have been a cell.
   */
  #withoutCount(lines: readonly Line[], size: Size): readonly Line[] {
    const [first, rest] = [lines[0]!, lines.slice(1)];
    const isCount = contentOf(first).trim() === String(rest.length);
    if (!isCount || rest.every((line) => /^\s*\d+$/.test(contentOf(line)))) return lines;
    if (isGameLine(first.text, size, this.numbering))
      this.note(`Taken for the number of shots, and not for a cell: ${first.file}, line ${first.number}.`);
    return rest;
  }
}

/** Refuses what would act for the other player. That includes a `destroy` with cells, as every second one is theirs. */
function onlyFor(owner: Player, instruction: Instruction): Instruction {
  if (['bad', 'winner', 'expect-refusal'].includes(instruction.kind) || !instruction.at) return instruction;
  const { at } = instruction;
  const other = opponent(owner);
  const refuse = (what: string): Instruction => {
    return { kind: 'bad', at, problem: problem('out-of-turn', `player ${owner}'s file cannot ${what}`, at) };
  };
  if ('player' in instruction && instruction.player === other) return refuse(`act for player ${other}`);
  if (instruction.kind === 'destroy' && instruction.targets)
    return refuse(`choose player ${other}'s shots: write "destroy" without cells`);
  return instruction;
}
