import { printable } from '../../notation/text.ts';
import { renderProblem } from '../../view/problem.ts';
import type { Colors } from '../../view/style.ts';
import { type Finding, mainProblemOf, type ReportWriter, verdictName } from './report.ts';

/** A suite opens with its counts, so a long run is written as many suites. */
const SUITE_SIZE = 1000;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** JUnit XML, with one test case for each board or game. */
export function junitReport(noColors: Colors): ReportWriter {
  let cases: string[] = [];
  let failures = 0;
  let isOpen = false;

  const suite = (isLast: boolean): string => {
    const counts = ` tests="${cases.length}" failures="${failures}"`;
    const opening = `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites${isLast ? counts : ''}>\n`;
    const text = `${isOpen ? '' : opening}  <testsuite name="battleship"${counts} errors="0">\n${cases.join('')}  </testsuite>\n`;
    [cases, failures, isOpen] = [[], 0, true];
    return text;
  };

  const add = (finding: Finding): string => {
    const full = cases.length === SUITE_SIZE ? suite(false) : '';
    cases.push(testCase(finding, noColors));
    if (!finding.valid) failures++;
    return full;
  };

  return {
    add,
    end({ nothingFound }): string {
      // Some CI services reject a report with no test case, and others count it as a pass.
      if (nothingFound) add({ file: '.', valid: false, problems: [nothingFound] });
      return `${suite(true)}</testsuites>\n`;
    },
  };
}

function testCase(finding: Finding, noColors: Colors): string {
  const { file, valid, problems } = finding;
  const head = `    <testcase classname="battleship" name="${attribute(verdictName(finding))}" file="${attribute(file)}"`;
  const mainProblem = mainProblemOf(finding);
  if (!mainProblem) return `${head}/>\n`;
  const details = escaped(problems.map((each) => renderProblem(each, noColors)).join(''));
  const body = valid
    ? `<system-out>${details}</system-out>`
    : `<failure type="${mainProblem.code}" message="${attribute(mainProblem.message)}">${details}</failure>`;
  return `${head}>\n      ${body}\n    </testcase>\n`;
}

function attribute(text: string): string {
  return escaped(printable(text));
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]!);
}
