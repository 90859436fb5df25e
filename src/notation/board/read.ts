// A board file is read in four steps. Syntax cuts its text into lines, tables or a tree; trims take off what stands
// around the board; meanings propose the ships that the rest could be; and the judge chooses among the proposals.

import { type Problem, ProblemError, problem } from '../../engine/problem.ts';
import { DEFAULT_RULES, type Rules } from '../../engine/rules.ts';
import { copyOfShip, type Ship, sortedFleet } from '../../engine/ship.ts';
import type { CellNumbering } from '../cell.ts';
import { BOARD_RULES } from '../rules.ts';
import { blanked } from '../tokens.ts';
import type { Context, Letters, Proposal } from './judge.ts';
import { readText } from './meanings/text.ts';
import { readTree } from './meanings/tree.ts';
import { isShipRecord } from './meanings/tree-records.ts';
import { fewest, flagsThatFit } from './problems.ts';
import { StatedRules } from './stated-rules.ts';
import { assertBoardText, isJson, mayBeYaml, otherFormat } from './syntax/formats.ts';
import { parseJson } from './syntax/json.ts';
import { contentLines } from './syntax/lines.ts';
import { Source } from './syntax/source.ts';
import type { Node } from './syntax/tree.ts';
import { parseYaml } from './syntax/yaml.ts';

export interface ReadOptions extends CellNumbering {
  /** The name that problems call the text by. */
  readonly file?: string;
  /** Pinned rules: a file that contradicts their size, fleet or touch gets `rules-conflict`. */
  readonly rules?: Partial<Rules>;
  /** Where the pinned rules come from, by default "the flags". */
  readonly rulesSource?: string;
  /** For what neither the pinned rules nor the file state. */
  readonly defaults?: Rules;
  /** With `rows`, a list's `horizontal` runs along the numbers. Cells keep their names. */
  readonly letters?: Letters;
}

export interface BoardReading {
  readonly rules: Rules;
  /** What the file itself says about the rules. */
  readonly stated: Partial<Rules>;
  /** Longest first. An invalid board lists the ships that could be read. */
  readonly ships: Ship[];
  /** In the order of the file. */
  readonly problems: Problem[];
  /** Whether no problem is an error. */
  readonly valid: boolean;
  /** Whether it is a grid of nothing but water. */
  readonly blank: boolean;
}

/** Takes the rules out of a file, and returns what reads the rest. That depends on them, and hints try several. */
type Syntax = (source: Source, rules: StatedRules) => (context: Context) => Proposal;

const asText: Syntax = (source, rules) => {
  const lines = contentLines(source, (line) => rules.takeLine(line));
  return (context) => readText(lines, context);
};

const asTree =
  (parse: (source: Source) => Node): Syntax =>
  (source, rules) => {
    const root = parse(source);
    const ruleNodes = isShipRecord(root, true) ? [] : rules.takeMembers(root);
    return (context) => readTree(root, ruleNodes, context);
  };

const [asJson, asYaml] = [asTree(parseJson), asTree(parseYaml)];

/** JSON or YAML pasted from a page or a chat. */
const FENCED = /^\s*```(?:json|ya?ml)\b/i;
/** A reading that explains this much is more telling than a syntax error of YAML. */
const TELLING = 0.6;

/** Reads and judges a board in any known shape. Bad input gives problems, never an exception. */
export function readBoard(text: string, options: ReadOptions = {}): BoardReading {
  return readBoardFile(options.file, text, options);
}

/** For many files under one set of options. */
export function readBoardFile(file: string | undefined, whole: string, options: ReadOptions): BoardReading {
  const text = whole.startsWith('\ufeff') ? whole.slice(1) : whole;
  const source = new Source(FENCED.test(text) ? text.replace(/^```\w*/gm, blanked) : text);
  if (isJson(source.normalized)) return readAs(asJson, source, options, file).reading;
  const yaml = mayBeYaml(source.normalized) ? readAs(asYaml, source, options, file) : undefined;
  const isTooLarge = yaml?.reading.problems[0]?.code === 'too-large';
  if (yaml && (yaml.reading.valid || yaml.explained > TELLING || isTooLarge)) return yaml.reading;
  const { reading, explained } = readAs(asText, source, options, file);
  const format = reading.problems.some(({ code }) => code === 'syntax') && otherFormat(source.normalized);
  if (!format) return reading.valid || explained > TELLING ? reading : (yaml?.reading ?? reading);
  return {
    ...reading,
    ships: [],
    problems: fewest([problem('syntax', format, source.locate(0))], file),
  };
}

function readAs(
  syntax: Syntax,
  source: Source,
  options: ReadOptions,
  file: string | undefined,
): { reading: BoardReading; explained: number } {
  const {
    rules: pinned = {},
    rulesSource = 'the flags',
    defaults = DEFAULT_RULES,
    letters = 'columns',
  } = options;
  const statements = new StatedRules(source);
  const { settings, problems } = statements;
  const read = noting(problems, () => {
    assertBoardText(source);
    return syntax(source, statements);
  });
  noting(problems, () => settings.assertAgrees(pinned, rulesSource, BOARD_RULES));
  const stated = settings.rules;
  // After a conflict the board is judged by its own rules, so that the conflict is all that is reported.
  const size = stated.size ?? pinned.size ?? defaults.size;
  const rules: Rules = {
    size: { columns: size.columns, rows: size.rows },
    fleet: [...(stated.fleet ?? pinned.fleet ?? defaults.fleet)],
    touch: stated.touch ?? pinned.touch ?? defaults.touch,
    turn: pinned.turn ?? stated.turn ?? defaults.turn,
  };
  const { cells, origin } = settings.numbering(options);
  const context = { rules, letters, cells, origin };
  statements.checkImplied(context);

  const proposal = read?.(context);
  // If a rule cannot be read, any fault found under the other rules would be a guess.
  if (read && proposal && !problems.some(({ code }) => code === 'syntax')) {
    const error = proposal.faults.find(({ code }) => code !== 'ambiguous');
    const flags = error && error.code !== 'undecided' && flagsThatFit(read, proposal, context, stated);
    for (const fault of proposal.faults) {
      const hint = flags && fault === error ? `; this board is valid under ${flags}` : '';
      problems.push(problem(fault.code, fault.message + hint, source.locate(fault.offset)));
    }
  }
  const reading = {
    rules,
    stated,
    ships: sortedFleet(proposal?.ships ?? []).map(copyOfShip),
    problems: fewest(problems, file),
    valid: problems.every(({ severity }) => severity !== 'error'),
    blank: proposal?.marks?.cells.every((mark) => mark === '') ?? false,
  };
  return { reading, explained: proposal?.explained ?? 0 };
}

/** Runs one step of reading. If it fails, its problems are noted, so that the next step can go on. */
function noting<T>(problems: Problem[], step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    problems.push(...error.problems);
    return undefined;
  }
}
