import { shipName } from '../../engine/ship.ts';
import { plural } from '../../engine/words.ts';
import { printable } from '../../notation/text.ts';
import type { Colors } from '../colors.ts';
import { renderProblem } from '../problem.ts';
import { boardName, type Report, summary, type Verdict } from './report.ts';

/** Each problem, then a summary. A lone valid board also shows how it was read. */
export function textReport(colors: Colors): Report {
  let last: Verdict;
  return {
    add(verdict): string {
      last = verdict;
      // A problem without a line is no finding about a board, and has gone to stderr.
      return verdict.problems.map((each) => (each.line ? renderProblem(each, colors) : '')).join('');
    },
    end(tally): string {
      const reading = tally.boards === 1 && last.valid ? readingOf(last) : '';
      return `${reading}${(tally.failed > 0 ? colors.red : colors.green)(summary(tally))}\n`;
    },
  };
}

function readingOf(verdict: Verdict): string {
  const { ships } = verdict;
  return `${printable(boardName(verdict))}: ${plural(ships.length, 'ship')}: ${ships.map(shipName).join(' ')}\n`;
}
