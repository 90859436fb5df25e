import type { Problem, ProblemCode } from '../../engine/problem.ts';
import { printable, printableJson } from '../../notation/text.ts';
import type { ReportWriter } from './report.ts';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

/** What a code scanner shows for one kind of problem. */
interface Rule {
  readonly title: string;
  readonly description: string;
  readonly help: string;
}

const RULES: Partial<Record<ProblemCode, Rule>> = {
  syntax: {
    title: 'The text cannot be read',
    description:
      'A line is not part of a board, a game or a puzzle, or the text can be read in several ways.',
    help: 'Rewrite the line that the message names. "battleship random" prints a board in a form that is always read.',
  },
  'grid-size': {
    title: 'The grid has the wrong size',
    description: 'A grid, or one of its rows, does not have the size that the rules give.',
    help: 'Add or remove rows or cells, or give the right size with --size.',
  },
  'off-board': {
    title: 'A ship or a shot is off the grid',
    description: 'A ship runs over an edge of the grid, or a shot names a cell outside it.',
    help: 'Move it onto the grid, or give the right size with --size.',
  },
  'not-straight': {
    title: 'A ship is diagonal or bent, or has a gap',
    description: 'The cells of a ship are not one unbroken run in a row or a column.',
    help: "Put the ship's cells side by side in one row or one column.",
  },
  overlap: {
    title: 'Two ships share a cell',
    description: 'A cell belongs to more than one ship.',
    help: 'Move one of the ships.',
  },
  touching: {
    title: 'Two ships touch',
    description: 'Two ships touch at a side or a corner, which these rules forbid.',
    help: 'Leave a cell of water between the ships.',
  },
  fleet: {
    title: 'Ships are missing, extra or of the wrong length',
    description: 'The lengths of the ships are not those of the fleet that the rules give.',
    help: 'Add, remove or resize the ships that the message names, or give the right fleet with --fleet.',
  },
  'rules-conflict': {
    title: 'The rules contradict each other',
    description: 'A rule in the file contradicts another of its rules, a flag or the config file.',
    help: 'Remove or change one of the two.',
  },
  'too-large': {
    title: 'The file is past a limit',
    description: 'The file, or one of its lines, is larger than battleship reads.',
    help: 'Shorten it. If it is no board or game, leave it out with --exclude.',
  },
  undecided: {
    title: 'The search for a layout gave up',
    description:
      "The search for a way to tell touching ships apart, or for a puzzle's solutions, gave up. The file may be valid.",
    help: 'In a board, mark each ship with its own letter, or list the ships. In a puzzle, give more cells away.',
  },
  ambiguous: {
    title: 'Touching ships can be told apart in several ways',
    description: 'The board is valid, but more than one fleet fits its marks.',
    help: 'Mark each ship with its own letter, or list the ships.',
  },
  'repeat-shot': {
    title: 'A cell is fired at twice',
    description: 'A player fires at a cell that the same player has tried already.',
    help: 'Remove the second shot, or choose another cell.',
  },
  'out-of-turn': {
    title: "It is the other player's turn",
    description: 'A move is given for a player who cannot make it at that point.',
    help: 'Look for a missing or extra move before it, and check the rule for turns.',
  },
  'game-over': {
    title: 'A move comes after the end of the game',
    description: 'The script goes on after a player has won.',
    help: 'Remove the moves after the winning one.',
  },
  expectation: {
    title: 'An answer, a refusal or the winner is not as the script says',
    description: 'The script states an answer, a refusal or a winner, and playing it gives another.',
    help: 'Correct what the script states, or the fleet or the shot that leads to it.',
  },
  forbidden: {
    title: 'The rules forbid a move',
    description: 'The script uses a move or the coach in a game that is played without it.',
    help: 'Remove the line, or change the rule.',
  },
  impossible: {
    title: 'No fleet fits the answers',
    description: 'The answers so far cannot all be true of any legal fleet.',
    help: 'Correct the answer that the message names, or an earlier one.',
  },
  unfinished: {
    title: 'The game has no winner',
    description: 'The script ends before the game does.',
    help: 'Add the missing fleets or moves. Without --finished, a game may stop early.',
  },
  'no-solution': {
    title: 'The puzzle has no solution',
    description: 'No way to place the fleet agrees with all of the totals and the givens.',
    help: 'Correct the total or the given that the message leads to. "puzzle solve --steps" shows the way there.',
  },
  'several-solutions': {
    title: 'The puzzle has more than one solution',
    description: 'The totals and the givens fit the fleet in several ways.',
    help: 'Give away the cell that the message names, and check again.',
  },
  missing: {
    title: 'A folder holds nothing to check',
    description: 'With --each, every folder that is named must hold a board, a game or a puzzle.',
    help: 'Add the missing file. If it is of another type, add that with --include.',
  },
  protocol: {
    title: 'A bot breaks the protocol',
    description: 'The bot has failed one of the checks of check-bot.',
    help: 'The message has what was sent, what came back, and the likely cause.',
  },
  'cannot-fit': {
    title: 'The fleet does not fit the grid',
    description: 'No legal layout was found for this fleet on this grid.',
    help: 'Use a larger grid, or fewer or shorter ships.',
  },
  file: {
    title: 'The file cannot be read',
    description: 'The file is missing, or the system refuses to read it.',
    help: 'Check its path and its permissions.',
  },
  'no-input': {
    title: 'There is nothing to check',
    description: 'The input holds no board or game.',
    help: 'Check the paths, and add files of other types with --include.',
  },
};

/** For the codes that checking a file does not usually give. */
const OTHER_RULE: Rule = {
  title: 'The file does not pass the check',
  description: 'battleship found a problem with this board or game.',
  help: 'The message of the result says what is wrong.',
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
      const rules = codes.map(ruleOf);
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

/** GitHub's code scanning requires all three texts. */
function ruleOf(id: ProblemCode): object {
  const { title, description, help } = RULES[id] ?? OTHER_RULE;
  return {
    id,
    shortDescription: { text: title },
    fullDescription: { text: description },
    help: { text: help },
  };
}

/** In SARIF, braces make a placeholder, and `[text](target)` a link. */
function messageOf(message: string): { text: string } {
  const text = printable(message).replace(/[{}]/g, '$&$&');
  return { text: text.includes('](') ? text.replace(/[[\]\\]/g, '\\$&') : text };
}
