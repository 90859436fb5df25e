import { judgeLayout } from '../../engine/layouts/judge.ts';
import { fail, ProblemError } from '../../engine/problem.ts';
import type { Random } from '../../engine/random.ts';
import type { Rules } from '../../engine/rules.ts';
import { keywordOf } from '../../notation/script/keywords.ts';
import { RULE_NAMES, Settings } from '../../notation/settings.ts';
import type { Line } from '../../notation/text.ts';
import { contentOf, contentStart } from '../../notation/text.ts';
import type { Placement } from '../../session/placement.ts';

export interface PlaceScript {
  readonly lines: Iterable<Line>;
  readonly flags: Partial<Rules>;
  /** The board that the lines add to. */
  readonly file?: string;
  /** Starts the fleet, once all rules are stated. */
  begin(stated: Partial<Rules>): Placement;
}

/** Reads settings and then ships, to the end: an `undo` may follow even the last ship. */
export function placeFromScript({ lines, flags, file, begin }: PlaceScript, random: Random): Placement {
  const settings = new Settings();
  const endSettings = (): Placement => {
    settings.assertAgrees(flags, 'the flags', RULE_NAMES);
    return begin({ ...settings.stated, ...flags });
  };
  let placement: Placement | undefined;
  let last: Line | undefined;
  for (const line of lines) {
    if (contentOf(line) === '') continue;
    last = line;
    if (keywordOf(line) === 'quit') break;
    if (!Settings.isSetting(line)) {
      placement ??= endSettings();
      placement.enter(line, random);
    } else if (placement) fail('syntax', 'settings must come before the first ship', contentStart(line));
    else settings.read(line);
  }
  if (!last && !file)
    fail('no-input', 'no input: give a ship a line, such as "B7 vertical", or "random"', { file: 'stdin' });
  placement ??= endSettings();
  const at = last ? contentStart(last) : { file };
  const problems = judgeLayout(placement.rules, placement.ships).map((problem) => ({ ...at, ...problem }));
  if (problems.length > 0) throw new ProblemError(problems);
  return placement;
}
