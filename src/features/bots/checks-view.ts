// The results of `check-bot`, as text and as JSON.

import { plural } from '../../engine/words.ts';
import { printable, printableJson, truncated } from '../../notation/text.ts';
import type { Style } from '../../view/style.ts';
import type { CheckResult, Evidence } from './checks.ts';
import { wrapSafely } from './words.ts';

const NAME_WIDTH = 16;
const LABEL_WIDTH = 20;
const LONGEST_LINE = 300;

/** Each part of the evidence, with its lines. */
function partsOf({ sent, received, stderr, cause }: Evidence): [label: string, lines: string[]][] {
  const shown = (lines: readonly string[]): string[] =>
    lines.length > 0 ? lines.map((line) => truncated(line, LONGEST_LINE)) : ['(nothing)'];
  return [
    ['sent', shown(sent)],
    ['came back', shown(received)],
    ['stderr', shown(stderr)],
    ['likely cause', [cause]],
  ];
}

export function renderCheck(
  { name, passed, summary, evidence }: CheckResult,
  { colors, width }: Style,
): string[] {
  const mark = passed ? colors.green('ok  ') : evidence ? colors.red('FAIL') : colors.dim('--  ');
  const indent = ' '.repeat(NAME_WIDTH + 6);
  const [first, ...more] = wrapSafely(summary, width - indent.length);
  const details = (evidence ? partsOf(evidence) : []).flatMap(([label, lines]) =>
    lines
      .flatMap((line) =>
        label === 'likely cause' ? wrapSafely(line, width - indent.length) : printable(line),
      )
      .map((line, index) => `${(index ? '' : `${label}:`).padStart(LABEL_WIDTH)}  ${line}`),
  );
  return [`${mark}  ${name.padEnd(NAME_WIDTH)}${first}`, ...more.map((line) => indent + line), ...details];
}

export function renderVerdict(results: readonly CheckResult[], { colors }: Style): string {
  const passed = results.filter((result) => result.passed).length;
  if (passed === results.length)
    return colors.green(`The bot keeps the protocol: ${plural(passed, 'check')} passed.`);
  const failed = results.filter(({ evidence }) => evidence).length;
  const untried = results.length - passed - failed;
  const counts = `${passed} passed, ${failed} failed${untried > 0 ? `, ${untried} not tried` : ''}`;
  return colors.red(`The bot does not keep the protocol: ${counts}.`);
}

/** All of a result on one line. */
export function messageOf({ summary, evidence }: CheckResult): string {
  const parts = evidence ? partsOf(evidence).map(([label, lines]) => `${label}: ${lines.join(' | ')}`) : [];
  return [summary, ...parts].join('; ');
}

export function checksJson(results: readonly CheckResult[]): string {
  const checks = results.map((result) => {
    const { name, passed, evidence } = result;
    return { name, passed, message: messageOf(result), ...evidence };
  });
  return printableJson({ valid: results.every(({ passed }) => passed), checks });
}
