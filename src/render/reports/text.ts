import { shipName } from '../../engine/ship.ts';
import { plural } from '../../engine/words.ts';
import { printable } from '../../notation/text.ts';
import type { Colors } from '../colors.ts';
import { renderProblem } from '../problem.ts';
import { type Report, skippedLine, summary, type Verdict, verdictName } from './report.ts';

/** Each problem, then a summary. A lone valid board or game also shows how it was read. */
export function textReport(colors: Colors): Report {
  let last: Verdict;
  return {
    add(verdict): string {
      last = verdict;
      // A problem without a line is no finding about a file's content, and has gone to stderr.
      return verdict.problems.map((each) => (each.line ? renderProblem(each, colors) : '')).join('');
    },
    end(totals): string {
      if (totals.nothingFound) return '';
      const isLone = totals.checked === 1 && last.valid;
      const reading = isLone ? `${printable(verdictName(last))}: ${readingOf(last)}\n` : '';
      return `${reading}${skippedLine(totals)}${(totals.failed > 0 ? colors.red : colors.green)(summary(totals))}\n`;
    },
  };
}

function readingOf(verdict: Verdict): string {
  if ('winner' in verdict) return verdict.winner ? `player ${verdict.winner} wins` : 'no winner yet';
  return `${plural(verdict.ships.length, 'ship')}: ${verdict.ships.map(shipName).join(' ')}`;
}
