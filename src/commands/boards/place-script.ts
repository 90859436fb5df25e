import { judgeLayout } from '../../engine/layouts/judge.ts';
import { fail, type Location, ProblemError } from '../../engine/problem.ts';
import type { Random } from '../../engine/random.ts';
import type { Placement } from '../../game/placement.ts';
import type { Preparation } from '../../game/preparation.ts';
import type { CellNumbering } from '../../notation/cell.ts';
import { StatementReader } from '../../notation/script/statement.ts';
import type { Line } from '../../notation/text.ts';
import { keywordOf } from '../../notation/vocabulary.ts';

/** Reads rules and then ships, to the end: an `undo` may follow even the last ship. `file` is the board they add to. */
export function placeFromScript(
  preparation: Preparation,
  lines: Iterable<Line>,
  file: string | undefined,
  random: Random,
  numbering: CellNumbering,
): Placement {
  const reader = new StatementReader(numbering);
  let last: Location | undefined;
  for (const line of lines) {
    const statement = reader.read(line);
    if (!statement) continue;
    last = statement.at;
    if (keywordOf(line) === 'quit') break;
    if (statement.kind === 'words') preparation.placementOf(1).enter(line, random, statement.numbering);
    else if (statement.kind === 'setting') preparation.take(statement);
    else fail('syntax', 'this line belongs to a game: a board has only rules and ships', last);
  }
  if (!last && !file) {
    fail('no-input', 'no input: give a ship a line, such as "B7 vertical", or "random"', { file: 'stdin' });
  }
  const placement = preparation.placementOf(1);
  const problems = judgeLayout(placement.rules, placement.ships).map((each) => ({ file, ...last, ...each }));
  if (problems.length > 0) throw new ProblemError(problems);
  return placement;
}
