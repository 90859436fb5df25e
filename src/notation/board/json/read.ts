import { fail, type Problem } from '../../../engine/problem.ts';
import type { Settings } from '../../settings.ts';
import { MAX_LINE_BYTES } from '../../text.ts';
import type { Body } from '../draft.ts';
import { readEntries } from '../list/entries.ts';
import { readRows } from './grid.ts';
import { readRules } from './rules.ts';
import { Search } from './search.ts';
import { parseJson } from './tree.ts';

/** Not `[X][ ]`, `[fleet]`, a bracketed line after another, or an array that NumPy printed. */
export function isJson(text: string): boolean {
  const opening = /^\s*(?:(?:\/\/.*[\r\n]|\/\*(?:[^*]|\*(?!\/))*\*\/)\s*)*([[{])/.exec(text.slice(0, 4096));
  if (opening?.[1] !== '[') return opening !== null;
  return !/^\s*(?:\[[^[\]\r\n]*\][\s,]*[^\s,/]|\[\[[^,[\]]+\]\s+\[)/.test(text);
}

/** Whether a text opens with a whole board on one line, and another after it. */
export function isJsonLines(text: string): boolean {
  if (text.indexOf('\n') === text.length - 1) return false;
  return /^\s*(?:\{(?=.*\[).*\}|\[\[.*\]\])[ \t]*[\r\n]\s*[^\s/,"\]}]/.test(
    text.slice(0, 2 * MAX_LINE_BYTES),
  );
}

export function openJson(text: string, settings: Settings, problems: Problem[]): Body {
  const tree = parseJson(text);
  const stating = readRules(tree, settings, problems);
  return (rules, letters) => {
    const search = new Search(tree, rules.size, letters, stating);
    const listed = search.entries.length > 0 ? readEntries(search.entries, rules) : undefined;
    const [grid, second] = search.grids;
    // Beside a grid, a list may only name the ships, or place them by numbers.
    if (listed && (listed.ships.length > 0 || !grid)) return listed;
    if (second) fail('syntax', 'this is a second grid: keep one board a file', tree.at(second[0]!.offset));
    if (grid) return readRows(tree, grid, rules);
    const advice = 'list them as in {"ships":["A1-A5","C1-C4"]}, or give a grid as an array of rows';
    const code = search.hasFleetKey ? 'fleet' : 'syntax';
    return fail(code, `this JSON has no ships: ${advice}`, tree.at(tree.root.offset));
  };
}
