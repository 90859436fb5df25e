// A board file is read by the exact grammar of one of the product's formats, or else by the readers of other people's
// shapes: as a tree of JSON or YAML, or as lines of text. All give a reading, which is judged and reported here.

import { type Problem, ProblemError, problem, refusalOf } from '../../engine/problem.ts';
import { DEFAULT_RULES, type Rules } from '../../engine/rules.ts';
import { type Ship, sortedFleet } from '../../engine/ship.ts';
import type { CellNumbering } from '../cell.ts';
import { BOARD_RULES, PRESET_RULES } from '../rules.ts';
import { blanked, type Fault } from '../tokens.ts';
import { BOARD_FORMATS, type BoardFormat } from '../values.ts';
import { parseExact, type RuleText, readExact } from './exact.ts';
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
  /** Accepts nothing but these formats, exactly as `convert` writes them. */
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
  return structuredClone(new BoardReader(options).read(options.file, text));
}

/** The rules that a board is read by, and what is wrong with those that it states. */
interface BoardRules extends Pick<BoardReading, 'stated' | 'problems'> {
  readonly context: Context;
}

/** What came of reading a text in one syntax. There is no reading if the text does not even have that syntax. */
interface Attempt extends BoardRules {
  readonly source: Source;
  readonly reading?: Reading;
}

/** Reads what a file has beside its rules. That depends on them, and the hints try several. */
type Read = (context: Context) => Reading;

/** Takes the rules out of a file, and returns what reads the rest. */
type Syntax = (source: Source, rules: StatedRules) => Read;

/** For many files under one set of options. Their readings share values, so none may be changed. */
export class BoardReader {
  /** Thousands of boards state the same rules, so those of the last one are kept. */
  #last?: { readonly texts: readonly RuleText[]; readonly rules: BoardRules };

  constructor(private readonly options: ReadOptions) {}

  read(file: string | undefined, whole: string): BoardReading {
    const text = whole.startsWith('\ufeff') ? whole.slice(1) : whole;
    const { source, context, stated, problems, reading } = this.#readOwn(text) ?? this.#readOther(text);
    const board = {
      rules: context.rules,
      stated,
      ships: sortedFleet(reading?.ships ?? []),
      problems: fewest(problems, file),
      valid: isValid(problems),
      blank: reading?.marks?.cells.every((mark) => mark === '') ?? false,
    };
    if (reading?.assumed.length) Object.assign(board, { assumed: reading.assumed });
    if (this.options.explain) Object.assign(board, { explanation: explain(source, reading, board) });
    return board;
  }

  /** Nothing for a text in none of the product's formats, unless it has to be in one. */
  #readOwn(text: string): Attempt | undefined {
    const { only } = this.options;
    const source = new Source(text);
    const board = parseExact(source, only ?? BOARD_FORMATS);
    if (!('format' in board)) return only && this.#attempt(source, () => refuseFormat(source, board, only));
    // Binary data or an endless line may hide in a comment, and the other readers refuse those.
    if (refusalOf(() => source.assertText())) return undefined;
    const rules = this.#rulesIn(board.rules, source);
    // More lines than the fleet has ships could be its cells one by one, or two boards.
    if (!only && board.ships.length > rules.context.rules.fleet.length) return undefined;
    return judge(source, rules, (context) => readExact(board, context, only !== undefined));
  }

  #rulesIn(texts: readonly RuleText[], source: Source): BoardRules {
    const isSame = ({ name, text }: RuleText, index: number): boolean =>
      texts[index]!.name === name && texts[index]!.text === text;
    if (this.#last?.texts.length === texts.length && this.#last.texts.every(isSame)) return this.#last.rules;
    const statements = new StatedRules(source);
    for (const rule of texts) statements.state(rule.name, rule);
    const rules = this.#rulesFrom(statements);
    // A problem has its place in one file.
    if (rules.problems.length === 0) this.#last = { texts, rules };
    return rules;
  }

  #readOther(whole: string): Attempt {
    const text = FENCED.test(whole) ? whole.replace(/^```\w*/gm, blanked) : whole;
    const source = new Source(text);
    if (isJson(source.normalized)) return this.#attempt(source, asTree(parseJson));
    // A text that looks like YAML is YAML, unless it is plainly a board as lines of text and not as YAML.
    const yaml = mayBeYaml(source.normalized) && this.#attempt(new Source(text), asTree(parseYaml));
    if (yaml && (yaml.reading ? isSettled(yaml.reading) : yaml.problems[0]!.code === 'too-large'))
      return yaml;
    const lines = this.#attempt(source, asText);
    const cause = isValid(lines.problems) ? undefined : unreadableFormat(source, lines.problems);
    if (cause) return { ...lines, reading: undefined, problems: [cause] };
    return !yaml || (lines.reading && isSettled(lines.reading)) ? lines : yaml;
  }

  #attempt(source: Source, syntax: Syntax): Attempt {
    const statements = new StatedRules(source);
    const read = noting(statements.problems, () => {
      assertBoardText(source);
      return syntax(source, statements);
    });
    return judge(source, statements.isEmpty ? this.#rulesIn([], source) : this.#rulesFrom(statements), read);
  }

  #rulesFrom(statements: StatedRules): BoardRules {
    const { options } = this;
    const {
      rules: pinned = {},
      rulesSource = 'the flags',
      defaults = DEFAULT_RULES,
      letters = 'columns',
    } = options;
    const { settings, problems } = statements;
    noting(problems, () => settings.assertAgrees(pinned, rulesSource, BOARD_RULES));
    const stated = settings.rules;
    // After a conflict the board is judged by its own rules, so that the conflict is all that is reported. How shots
    // are fired is no matter of the board's, so there the pinned rules win.
    const rules: Partial<Rules> = {};
    for (const name of PRESET_RULES) {
      const [first, second] = BOARD_RULES.includes(name) ? [stated, pinned] : [pinned, stated];
      const value = first[name] ?? second[name] ?? defaults[name];
      if (value !== undefined) Reflect.set(rules, name, value);
    }
    const { cells, origin } = settings.numbering(options);
    const context = { rules: rules as Rules, letters, cells, origin };
    statements.checkImplied(context);
    return { stated, context, problems };
  }
}

function judge(source: Source, rules: BoardRules, readRest: Read | undefined): Attempt {
  const { stated, context } = rules;
  const problems = rules.problems.slice();
  const read = readRest && ((each: Context): Reading => withNothingDropped(readRest(each), each.rules));
  const reading = read?.(context);
  // If a rule cannot be read, any fault found under the other rules would be a guess.
  if (read && reading && isValid(problems.filter(({ code }) => code === 'syntax'))) {
    const error = reading.faults.find(({ code }) => code !== 'ambiguous');
    const flags = error && error.code !== 'undecided' && flagsThatFit(read, reading, context, stated);
    for (const fault of reading.faults) {
      const hint = flags && fault === error ? `; this board is valid under ${flags}` : '';
      problems.push(problem(fault.code, fault.message + hint, source.locate(fault.offset)));
    }
  }
  return { source, stated, context, problems, reading };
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
