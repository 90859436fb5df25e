// What a command that checks files found, and the formats text, json and github. The others have a file each.

import type { Player } from '../../engine/players.ts';
import type { Problem } from '../../engine/problem.ts';
import type { Verification } from '../../engine/record.ts';
import { type Ship, shipName } from '../../engine/ship.ts';
import { plural } from '../../engine/words.ts';
import type { ExpectationCounts } from '../../game/expectations.ts';
import type { Explanation } from '../../notation/board/explain.ts';
import { printable, printableJson, quoted } from '../../notation/text.ts';
import { renderProblem } from '../../view/problem.ts';
import type { Colors } from '../../view/style.ts';

export interface Finding {
  readonly file: string;
  /** Set only for a file with several boards or puzzles. */
  readonly line?: number;
  /** What to call it, if not by its file. */
  readonly name?: string;
  readonly valid: boolean;
  readonly problems: readonly Problem[];
}

export interface BoardVerdict extends Finding {
  readonly ships: readonly Ship[];
  readonly assumed?: readonly string[];
  readonly explanation?: Explanation;
}

export interface GameVerdict extends Finding, Verification {
  readonly winner: Player | null;
  readonly isDoubleForfeit?: boolean;
  /** Is there if the game was played on after a failure. */
  readonly expectations?: ExpectationCounts;
}

/** A verdict on anything else, which its feature puts into words itself. */
export interface WordedVerdict extends Finding {
  /** What the text says of it besides its problems: a line, and perhaps more below that. */
  readonly lines: readonly string[];
  /** What its entry in the JSON has besides. */
  readonly fields: object;
}

export type Verdict = BoardVerdict | GameVerdict | WordedVerdict;

export interface Totals {
  /** What is checked, such as `board`. */
  readonly noun: string;
  readonly checked: number;
  readonly failed: number;
  readonly errors: number;
  readonly warnings: number;
  /** The files that were passed over for their type, if a folder was searched. */
  readonly skipped?: readonly string[];
  /** Set only if there was nothing to check. */
  readonly nothingFound?: Problem;
}

/** Turns verdicts into text as they come, so that a million boards need no more memory than one. */
export interface ReportWriter {
  add(verdict: Verdict): string;
  end(totals: Totals): string;
}

export function verdictName({ file, line, name }: Finding): string {
  return name ?? (line === undefined ? file : `${file}:${line}`);
}

/** The first error, or else the first warning. */
export function mainProblemOf({ problems }: Finding): Problem | undefined {
  return problems.find(({ severity }) => severity === 'error') ?? problems[0];
}

export function summary({ noun, checked, failed, errors, warnings }: Totals): string {
  const verdicts = failed > 0 ? `${checked - failed} valid, ${failed} failed` : `${checked} valid`;
  const problems =
    errors + warnings > 0 ? ` (${plural(errors, 'error')}, ${plural(warnings, 'warning')})` : '';
  return `${plural(checked, noun)} checked: ${verdicts}${problems}`;
}

const MAX_SKIPPED_NAMES = 20;

/** A line that says what a search passed over, or nothing. */
export function skippedLine({ skipped = [] }: Totals): string {
  if (skipped.length === 0) return '';
  const more = skipped.length - MAX_SKIPPED_NAMES;
  const names = skipped.slice(0, MAX_SKIPPED_NAMES).join(', ') + (more > 0 ? ` and ${more} more` : '');
  return `${printable(`${plural(skipped.length, 'file')} of another type skipped (see --include): ${names}`)}\n`;
}

/**
 * Each problem, then a summary. A lone valid board or game also shows how it was read, and so does every game that
 * is unverified, was lost by cheating, or has its expectations counted.
 */
export function textReport(colors: Colors): ReportWriter {
  let last: Verdict;
  return {
    add(verdict): string {
      last = verdict;
      // A problem without a line, such as an unreadable file, has gone to stderr already.
      const problems = verdict.problems.map((each) => (each.line ? renderProblem(each, colors) : ''));
      return (
        explanationOf(verdict) + problems.join('') + (isAlwaysShown(verdict) ? readingEntry(verdict) : '')
      );
    },
    end(totals): string {
      if (totals.nothingFound) return '';
      const isLone = totals.checked === 1 && last.valid;
      const reading = isLone && !isAlwaysShown(last) && !explanationOf(last) ? readingEntry(last) : '';
      return `${reading}${skippedLine(totals)}${(totals.failed > 0 ? colors.red : colors.green)(summary(totals))}\n`;
    },
  };
}

function isAlwaysShown(verdict: Verdict): boolean {
  if ('lines' in verdict) return verdict.lines.length > 0;
  return (
    'winner' in verdict &&
    (Boolean(verdict.expectations?.checked) || (verdict.valid && verdict.verified === false))
  );
}

export function readingEntry(verdict: Verdict): string {
  return entry(
    verdict,
    readingOf(verdict),
    'lines' in verdict ? verdict.lines.slice(1) : assumptionsOf(verdict),
  );
}

function resultOf({ winner, verified, cheated, isDoubleForfeit }: GameVerdict): string {
  if (!winner) return isDoubleForfeit ? 'both players forfeit' : 'no winner yet';
  if (cheated) return `player ${winner} wins, because player ${cheated} cheated`;
  return verified === false ? `player ${winner} wins, unverified` : `player ${winner} wins`;
}

function readingOf(verdict: Verdict): string {
  if ('lines' in verdict) return verdict.lines[0]!;
  if ('winner' in verdict) {
    const { checked = 0, failed = 0 } = verdict.expectations ?? {};
    const met = verdict.expectations ? `; ${checked - failed} of ${plural(checked, 'expectation')} met` : '';
    return resultOf(verdict) + met;
  }
  return `${plural(verdict.ships.length, 'ship')}: ${verdict.ships.map(shipName).join(' ')}`;
}

function assumptionsOf(verdict: Verdict): string[] {
  return 'assumed' in verdict ? (verdict.assumed ?? []).map((sentence) => `assumed: ${sentence}`) : [];
}

/** How a board was read, if that was asked for. */
export function explanationOf(verdict: Verdict): string {
  if (!('explanation' in verdict) || !verdict.explanation) return '';
  const { shape, taken, passed, grid } = verdict.explanation;
  return entry(verdict, `read as ${shape}`, [
    ...taken.map(({ text, meaning }) => `took ${text ? quoted(text) : 'a blank'} for ${meaning}`),
    ...passed.map(
      ({ line, column, text, reason }) => `passed over ${quoted(text)} at ${line}:${column}: ${reason}`,
    ),
    ...assumptionsOf(verdict),
    ...(verdict.ships.length > 0 ? [readingOf(verdict), ...grid] : []),
  ]);
}

function entry(verdict: Verdict, head: string, details: readonly string[]): string {
  const lines = [`${verdictName(verdict)}: ${head}`, ...details.map((line) => `  ${line}`)];
  return `${lines.map(printable).join('\n')}\n`;
}

const OPENING = '{"files":[';

/** One JSON document, written piece by piece. `valid` comes last, since it is known only at the end. */
export function jsonReport(): ReportWriter {
  let prefix = OPENING;
  return {
    add(verdict): string {
      const text = prefix + printableJson(entryOf(verdict));
      prefix = ',';
      return text;
    },
    end({ failed, skipped, nothingFound }): string {
      const rest = printableJson({ skipped, valid: failed === 0 && !nothingFound });
      return `${nothingFound ? OPENING : ''}],${rest.slice(1)}\n`;
    },
  };
}

export function entryOf(verdict: Verdict): object {
  const { file, line, valid } = verdict;
  const problems = verdict.problems.map(({ severity, code, message, line, column }) => {
    return { severity, code, message, line, column };
  });
  if ('fields' in verdict) return { file, line, valid, ...verdict.fields, problems };
  if ('winner' in verdict) {
    const { winner, verified, cheated, expectations } = verdict;
    return { file, valid, winner, verified, cheated, ...expectations, problems };
  }
  const { ships, assumed, explanation } = verdict;
  return { file, line, valid, ships: ships.map(shipName), assumed, problems, explanation };
}

const RESERVED_IN_MESSAGE = /[%\r\n]/g;
const RESERVED_IN_PROPERTY = /[%\r\n:,]/g;

/**
 * One workflow command for each problem, which GitHub Actions shows beside the line. `pathOf` gives a file's
 * path in the repository.
 */
export function githubReport(pathOf: (file: string) => string): ReportWriter {
  return {
    add: ({ file, problems }) => problems.map((each) => annotation(each, pathOf(file))).join(''),
    end: (totals) =>
      totals.nothingFound ? annotation(totals.nothingFound) : `${skippedLine(totals)}${summary(totals)}\n`,
  };
}

function annotation({ severity, code, message, line, column }: Problem, path?: string): string {
  const file = path === undefined ? '' : `file=${escaped(path, RESERVED_IN_PROPERTY)},`;
  const position = line ? `line=${line},col=${column},` : '';
  return `::${severity} ${file}${position}title=${code}::${escaped(message, RESERVED_IN_MESSAGE)}\n`;
}

function escaped(text: string, reserved: RegExp): string {
  return printable(text.replace(reserved, encodeURIComponent));
}
