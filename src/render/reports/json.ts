import { shipName } from '../../engine/ship.ts';
import { printableJson } from '../../notation/text.ts';
import type { Report, Verdict } from './report.ts';

const OPENING = '{"files":[';

/** One document, in which `valid` comes last: it is not known before. */
export function jsonReport(): Report {
  let lead = OPENING;
  return {
    add(verdict): string {
      const text = lead + printableJson(entryOf(verdict));
      lead = ',';
      return text;
    },
    end({ failed, skipped, nothingFound }): string {
      const rest = printableJson({ skipped, valid: failed === 0 && !nothingFound });
      return `${nothingFound ? OPENING : ''}],${rest.slice(1)}\n`;
    },
  };
}

function entryOf(verdict: Verdict): object {
  const { file, line, valid } = verdict;
  const problems = verdict.problems.map(({ severity, code, message, line, column }) => {
    return { severity, code, message, line, column };
  });
  return 'winner' in verdict
    ? { file, valid, winner: verdict.winner, problems }
    : { file, line, valid, ships: verdict.ships.map(shipName), problems };
}
