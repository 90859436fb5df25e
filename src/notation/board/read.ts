// A board file is read by the exact grammar of one of the product's formats, or else by the readers of other people's
// shapes: as a tree of JSON or YAML, or as lines of text. All give a reading, which is judged and reported here.

import { type Problem, ProblemError, problem } from '../../engine/problem.ts';
import { DEFAULT_RULES, type Rules } from '../../engine/rules.ts';
import { copyOfShip, type Ship, sortedFleet } from '../../engine/ship.ts';
import type { CellNumbering } from '../cell.ts';
import { BOARD_RULES, PRESET_RULES } from '../rules.ts';
import { blanked, type Fault } from '../tokens.ts';
import { BOARD_FORMATS, type BoardFormat } from '../values.ts';
import { parseExact, readExact } from './exact.ts';
import { type Explanation, explain } from './explain.ts';
import { assertBoardText, isJson, mayBeYaml, unreadableFormat } from './formats.ts';
import { withNothingDropped } from './one-board.ts';
import { fewest, flagsThatFit } from './problems.ts';
import { type Context, isSettled, type Letters, type Reading } from './reading.ts';
import { Source } from './source.ts';
import { StatedRules } from './stated-rules.ts';
import { contentLines } from './text/lines.ts';
import { readText } from './text/shapes.ts';
import { parseJson } from './tree/json.ts';
import type { Node } from './tree/nodes.ts';
import { isShipRecord } from './tree/records.ts';
import { readTree } from './tree/search.ts';
import { parseYaml } from './tree/yaml.ts';

export interface ReadOptions extends CellNumbering {
  /** The name that problems call the text by. */
  readonly file?: string;
  /** Pinned rules: a file that contradicts their size, fleet or touch gets `rules-conflict`. */
  readonly rules?: Partial<Rules>;
  /** Where the pinned rules come from, by default "the flags". */
  readonly rulesSource?: string;
  /** For what neither the pinned rules nor the file state. */
  readonly defaults?: Rules;
  /** With `rows`, a list's `horizontal` runs along the numbers, and a grid may letter its rows. Cells keep their names. */
  readonly letters?: Letters;
  /** Accepts nothing but these formats, exactly as `writeBoard` writes them. */
  readonly only?: readonly BoardFormat[];
  /** Adds the `explanation`. */
  readonly explain?: boolean;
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
  /** What the file does not say and the ships rest on, a sentence for each. Left out if there is nothing. */
  readonly assumed?: string[];
  readonly explanation?: Explanation;
}

/** Reads and judges a board in any known shape. Bad input gives problems, never an exception. */
export function readBoard(text: string, options: ReadOptions = {}): BoardReading {
  return readBoardFile(options.file, text, options);
}

/** For many files under one set of options. */
export function readBoardFile(file: string | undefined, whole: string, options: ReadOptions): BoardReading {
  const text = whole.startsWith('\ufeff') ? whole.slice(1) : whole;
  const { source, rules, stated, problems, reading } = readOwn(text, options) ?? readOther(text, options);
  const ships = sortedFleet(reading?.ships ?? []).map(copyOfShip);
  return {
    rules,
    stated,
    ships,
    problems: fewest(problems, file),
    valid: isValid(problems),
    blank: reading?.marks?.cells.every((mark) => mark === '') ?? false,
    ...(reading?.assumed.length && { assumed: [...reading.assumed] }),
    ...(options.explain && { explanation: explain(source, reading, { rules, ships }) }),
  };
}

/** What came of reading a text in one syntax. There is no reading if the text does not even have that syntax. */
interface Attempt extends Pick<BoardReading, 'rules' | 'stated' | 'problems'> {
  readonly source: Source;
  readonly reading?: Reading;
}

/** Takes the rules out of a file, and returns what reads the rest. That depends on them, and hints try several. */
type Syntax = (source: Source, rules: StatedRules) => (context: Context) => Reading;

/** Nothing for a text in none of the product's formats, unless it has to be. */
function readOwn(text: string, options: ReadOptions): Attempt | undefined {
  const { only } = options;
  const source = new Source(text);
  const board = parseExact(source, only ?? BOARD_FORMATS);
  if (!('format' in board)) return only && attempt(source, options, () => refuseFormat(source, board, only));
  const own = attempt(source, options, (_, rules) => {
    for (const rule of board.rules) rules.state(rule.name, rule);
    return (context) => readExact(board, context, only !== undefined);
  });
  // More lines than the fleet has ships could be its cells one by one, or two boards.
  return only || board.ships.length <= own.rules.fleet.length ? own : undefined;
}

function refuseFormat(source: Source, { message, offset }: Fault, only: readonly BoardFormat[]): never {
  const other = parseExact(source, BOARD_FORMATS);
  const remedy = `"battleship convert --format ${only[0]}" rewrites a board in that format`;
  const found = 'format' in other ? `, but this file is in the ${other.format} format` : '';
  return source.fail('syntax', `${message}${found}; ${remedy}`, offset);
}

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

/** JSON or YAML pasted from a page or a chat. */
const FENCED = /^\s*```(?:json|ya?ml)\b/i;

function readOther(whole: string, options: ReadOptions): Attempt {
  const text = FENCED.test(whole) ? whole.replace(/^```\w*/gm, blanked) : whole;
  const source = new Source(text);
  if (isJson(source.normalized)) return attempt(source, options, asTree(parseJson));
  // A text that looks like YAML is YAML, unless it is plainly a board as lines of text and not as YAML.
  const yaml = mayBeYaml(source.normalized)
    ? attempt(new Source(text), options, asTree(parseYaml))
    : undefined;
  if (yaml && (yaml.reading ? isSettled(yaml.reading) : yaml.problems[0]!.code === 'too-large')) return yaml;
  const lines = attempt(source, options, asText);
  const cause = isValid(lines.problems) ? undefined : unreadableFormat(source, lines.problems);
  if (cause) return { ...lines, reading: undefined, problems: [cause] };
  return !yaml || (lines.reading && isSettled(lines.reading)) ? lines : yaml;
}

function attempt(source: Source, options: ReadOptions, syntax: Syntax): Attempt {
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
    const readRest = syntax(source, statements);
    return (context: Context) => withNothingDropped(readRest(context), context.rules);
  });
  noting(problems, () => settings.assertAgrees(pinned, rulesSource, BOARD_RULES));
  const stated = settings.rules;
  const rules = rulesOfBoard(stated, pinned, defaults);
  const { cells, origin } = settings.numbering(options);
  const context = { rules, letters, cells, origin };
  statements.checkImplied(context);

  const reading = read?.(context);
  // If a rule cannot be read, any fault found under the other rules would be a guess.
  if (read && reading && !problems.some(({ code }) => code === 'syntax')) {
    const error = reading.faults.find(({ code }) => code !== 'ambiguous');
    const flags = error && error.code !== 'undecided' && flagsThatFit(read, reading, context, stated);
    for (const fault of reading.faults) {
      const hint = flags && fault === error ? `; this board is valid under ${flags}` : '';
      problems.push(problem(fault.code, fault.message + hint, source.locate(fault.offset)));
    }
  }
  return { source, rules, stated, problems, reading };
}

/**
 * After a conflict the board is judged by its own rules, so that the conflict is all that is reported. How shots are
 * fired is no matter of the board's, so there the pinned rules win.
 */
function rulesOfBoard(stated: Partial<Rules>, pinned: Partial<Rules>, defaults: Rules): Rules {
  const rules: Record<string, unknown> = {};
  for (const name of PRESET_RULES) {
    const [first, second] = BOARD_RULES.includes(name) ? [stated, pinned] : [pinned, stated];
    const value = first[name] ?? second[name] ?? defaults[name];
    if (value !== undefined) rules[name] = value;
  }
  // The caller may change what it gets, and must not change a preset by that.
  const { size, fleet } = rules as unknown as Rules;
  return Object.assign(rules as unknown as Rules, { size: { ...size }, fleet: [...fleet] });
}

function isValid(problems: readonly Problem[]): boolean {
  return problems.every(({ severity }) => severity !== 'error');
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
