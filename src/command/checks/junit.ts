import { printable } from '../../notation/text.ts';
import { renderProblem } from '../../view/problem.ts';
import type { Colors } from '../../view/style.ts';
import { type Finding, type Report, verdictName } from './report.ts';

/** A suite opens with its counts, so a long run is written as many suites. */
const SUITE_SIZE = 1000;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** JUnit XML, with a test case a board or game. */
export function junitReport(noColors: Colors): Report {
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

  const add = (verdict: Finding): string => {
    const full = cases.length === SUITE_SIZE ? suite(false) : '';
    cases.push(testCase(verdict, noColors));
    if (!verdict.valid) failures++;
    return full;
  };

  return {
    add,
    end({ nothingFound }): string {
      // A report without a test case is refused by some readers, and passes in others.
      if (nothingFound) add({ file: '.', valid: false, problems: [nothingFound] });
      return `${suite(true)}</testsuites>\n`;
    },
  };
}

function testCase(verdict: Finding, noColors: Colors): string {
  const { file, valid, problems } = verdict;
  const head = `    <testcase classname="battleship" name="${attribute(verdictName(verdict))}" file="${attribute(file)}"`;
  const chief = problems.find(({ severity }) => severity === 'error') ?? problems[0];
  if (!chief) return `${head}/>\n`;
  const details = escaped(problems.map((each) => renderProblem(each, noColors)).join(''));
  const body = valid
    ? `<system-out>${details}</system-out>`
    : `<failure type="${chief.code}" message="${attribute(chief.message)}">${details}</failure>`;
  return `${head}>\n      ${body}\n    </testcase>\n`;
}

function attribute(text: string): string {
  return escaped(printable(text));
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]!);
}
