import { judgeLayout } from '../../engine/layout.ts';
import { type Problem, ProblemError } from '../../engine/problem.ts';
import { DEFAULT_RULES, type Rules } from '../../engine/rules.ts';
import { type Ship, shipBetween, sortedFleet } from '../../engine/ship.ts';
import { BOARD_RULES, Settings } from '../settings.ts';
import { parseShip } from '../ship.ts';
import { splitLines } from '../text.ts';

export interface ReadOptions {
  readonly file?: string;
  readonly rules?: Partial<Rules>;
  readonly rulesSource?: string;
  readonly defaults?: Rules;
  readonly letters?: 'columns' | 'rows';
}

export interface BoardReading {
  readonly rules: Rules;
  readonly stated: Partial<Rules>;
  readonly ships: Ship[];
  readonly problems: Problem[];
  readonly valid: boolean;
  readonly blank: boolean;
}

export function readBoard(text: string, options: ReadOptions = {}): BoardReading {
  const settings = new Settings();
  const ships: Ship[] = [];
  const problems: Problem[] = [];
  const lettered = new Map<string, Ship>();
  try {
    const json = text.startsWith('{') && JSON.parse(text);
    const lines = json && [...Object.entries(json.rules).map((rule) => rule.join(' ')), ...json.ships];
    for (const line of splitLines(json ? lines.join('\n') : text, options.file)) {
      const [label, ...marks] = line.text.trim().split(' ');
      if (Settings.isSetting(line)) settings.read(line);
      else if (/^[A-Z]\d/.test(line.text)) ships.push(parseShip(line.text, []));
      else if (Number(label) > 0) {
        marks.forEach((mark, column) => {
          const cell = { column, row: Number(label) - 1 };
          if (mark !== '.') lettered.set(mark, shipBetween(lettered.get(mark)?.from ?? cell, cell));
        });
      }
    }
    settings.assertAgrees(options.rules ?? {}, options.rulesSource ?? 'the flags', BOARD_RULES);
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    problems.push(...error.problems);
  }
  const { stated } = settings;
  const rules = { ...(options.defaults ?? DEFAULT_RULES), ...stated, ...options.rules };
  const all = sortedFleet([...ships, ...lettered.values()]);
  problems.push(...judgeLayout(rules, all).map((each) => ({ ...each, file: options.file })));
  return { rules, stated, ships: all, problems, valid: problems.length === 0, blank: false };
}
