import { judgeLayout } from '../../engine/layouts/judge.ts';
import { fail, type Location, ProblemError } from '../../engine/problem.ts';
import type { Random } from '../../engine/random.ts';
import type { Preparation } from '../../game/preparation.ts';
import type { Message, Model } from '../../loop.ts';
import type { CellNumbering } from '../../notation/cell.ts';
import { StatementReader } from '../../notation/script/statement.ts';
import { isHouseRule } from '../../notation/setting-lines.ts';
import type { Line } from '../../notation/text.ts';

/** A board that is read from lines: rules, then ships. It reads to the end, since `undo` may follow the last ship. */
export class PlacingScript implements Model<never> {
  readonly #reader: StatementReader;
  /** The latest line that said anything, where a missing ship is reported. */
  #last?: Location;

  constructor(
    private readonly preparation: Preparation,
    private readonly random: Random,
    numbering: CellNumbering,
    /** The board that the lines add to. */
    private readonly file?: string,
  ) {
    this.#reader = new StatementReader(numbering);
  }

  /** Every fault stops it, so nothing is left to tell. */
  update(message: Message): [] {
    if (message.kind === 'line') this.#take(message.line);
    if (message.kind === 'end') this.#assertComplete(message.quit);
    return [];
  }

  #take(line: Line): void {
    const statement = this.#reader.read(line);
    if (!statement) return;
    this.#last = statement.at;
    if (statement.kind === 'words')
      this.preparation.placementOf(1).enter(line, this.random, statement.numbering);
    else if (statement.kind === 'setting' && !isHouseRule(statement.setting.name))
      this.preparation.take(statement);
    else fail('syntax', 'this line belongs to a game: a board has only rules and ships', statement.at);
  }

  #assertComplete(quit?: Partial<Location>): void {
    const { rules, ships } = this.preparation.placementOf(1);
    const problems = judgeLayout(rules, ships).map((each) => ({
      file: this.file,
      ...(quit ?? this.#last),
      ...each,
    }));
    if (problems.length > 0) throw new ProblemError(problems);
  }
}
