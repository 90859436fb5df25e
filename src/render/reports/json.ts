import { shipName } from '../../engine/ship.ts';
import { printableJson } from '../../notation/text.ts';
import type { Report } from './report.ts';

/** One document, in which `valid` comes last: it is not known before. */
export function jsonReport(): Report {
  let lead = '{"files":[';
  return {
    add({ file, line, valid, ships, problems }): string {
      const entry = printableJson({
        file,
        line,
        valid,
        ships: ships.map(shipName),
        problems: problems.map(({ severity, code, message, line, column }) => ({
          severity,
          code,
          message,
          line,
          column,
        })),
      });
      const text = lead + entry;
      lead = ',';
      return text;
    },
    end: ({ failed }) => `],"valid":${failed === 0}}\n`,
  };
}
