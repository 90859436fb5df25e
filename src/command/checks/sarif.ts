import type { Problem, ProblemCode } from '../../engine/problem.ts';
import { printable, printableJson } from '../../notation/text.ts';
import type { ReportWriter } from './report.ts';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

/** The title under which a code scanner lists each kind of problem. */
const TITLES: Partial<Record<ProblemCode, string>> = {
  syntax: 'The text cannot be read',
  'grid-size': 'The grid has the wrong size',
  'off-board': 'A ship or a shot is off the grid',
  'not-straight': 'A ship is diagonal or bent, or has a gap',
  overlap: 'Two ships share a cell',
  touching: 'Two ships touch',
  fleet: 'Ships are missing, extra or of the wrong length',
  'rules-conflict': 'The rules contradict each other',
  'too-large': 'The file is past a limit',
  undecided: 'The search for a layout gave up',
  ambiguous: 'Touching ships can be told apart in several ways',
  'repeat-shot': 'A cell is fired at twice',
  'out-of-turn': "It is the other player's turn",
  'game-over': 'A move comes after the end of the game',
  expectation: 'An answer or the winner is not as the script says',
  unfinished: 'The game has no winner',
  file: 'The file cannot be read',
  'no-input': 'There is nothing to check',
};

/** SARIF 2.1.0. The results come first, since the rules to list are known only after them. */
export function sarifReport(version: string, uriOf: (file: string) => string): ReportWriter {
  const opening = `{"$schema":"${SCHEMA}","version":"2.1.0","runs":[{"results":[`;
  const codes: ProblemCode[] = [];

  const result = (file: string, { code, severity, message, line, column }: Problem): string => {
    const prefix = codes.length === 0 ? opening : ',';
    if (!codes.includes(code)) codes.push(code);
    const region = line ? { startLine: line, startColumn: column } : undefined;
    const entry = {
      ruleId: code,
      ruleIndex: codes.indexOf(code),
      level: severity,
      message: messageOf(message),
      locations: [{ physicalLocation: { artifactLocation: { uri: uriOf(file) }, region } }],
    };
    return prefix + printableJson(entry);
  };

  return {
    add: ({ file, problems }) => problems.map((each) => result(file, each)).join(''),
    end({ skipped = [], nothingFound }): string {
      const rules = codes.map((id) => ({ id, shortDescription: { text: TITLES[id] ?? id } }));
      const notifications = [
        ...skipped.map((file) => ({ level: 'note', message: messageOf(`skipped for its type: ${file}`) })),
        ...(nothingFound ? [{ level: 'error', message: messageOf(nothingFound.message) }] : []),
      ];
      const rest = printableJson({
        tool: { driver: { name: 'battleship', version, rules } },
        columnKind: 'utf16CodeUnits',
        invocations: [{ executionSuccessful: !nothingFound, toolExecutionNotifications: notifications }],
      });
      return `${codes.length === 0 ? opening : ''}],${rest.slice(1)}]}\n`;
    },
  };
}

/** In SARIF, braces make a placeholder, and `[text](target)` a link. */
function messageOf(message: string): { text: string } {
  const text = printable(message).replace(/[{}]/g, '$&$&');
  return { text: text.includes('](') ? text.replace(/[[\]\\]/g, '\\$&') : text };
}
