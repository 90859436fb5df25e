import { belongsElsewhere, type FileKind } from '../../command/checks/many-files.ts';
import type { GameVerdict } from '../../command/checks/report.ts';
import type { FileSearch } from '../../command/checks/search.ts';
import type { Feature } from '../../command/feature.ts';
import { type CommonOptions, readOptionsOf, requestOf, rulesOf } from '../../command/options.ts';
import { runPiped } from '../../drivers/pipe.ts';
import { peak } from '../../engine/numbers.ts';
import { PLAYERS } from '../../engine/players.ts';
import {
  fail,
  type Location,
  type Problem,
  ProblemError,
  problem,
  refusalOf,
  unlessRefused,
} from '../../engine/problem.ts';
import { Random } from '../../engine/random.ts';
import { type GameRecord, isDoubleForfeit, isFinished, verificationOf } from '../../engine/record.ts';
import { fleetCells, MAX_SIDE, PRESETS, type Rules } from '../../engine/rules.ts';
import { chanceFor } from '../../game/battle.ts';
import { fitBoards } from '../../game/boards.ts';
import type { GameEvent } from '../../game/events.ts';
import { orBad } from '../../game/instructions.ts';
import { Script } from '../../game/script.ts';
import { localSeating, type Seating } from '../../game/seating.ts';
import { Setup } from '../../game/setup.ts';
import type { Target } from '../../notation/script/moves/action.ts';
import { parseActions } from '../../notation/script/moves/line.ts';
import { RECORD_EXTENSIONS } from '../../notation/script/record.ts';
import { parseSettingLine } from '../../notation/setting-lines.ts';
import { contentOf, contentStart, type Line, splitLines } from '../../notation/text.ts';
import { openBoard } from '../../store/board-file.ts';
import { displayName, isFile, readTextFile } from '../../system/files.ts';
import { scriptLines } from '../../system/input.ts';

export const GAMES: FileKind = { noun: 'game', extensions: RECORD_EXTENSIONS };

export interface CheckOptions extends CommonOptions {
  readonly finished?: boolean;
  readonly keepGoing?: boolean;
  readonly features: readonly Feature[];
}

/** A script with a computer or `random` in it must give the same verdict at every run. */
const DEFAULT_SEED = 0;

/** A board or a puzzle that a folder's search comes upon is no game, and joins what the search passed over. */
export async function* checkGames(search: FileSearch, options: CheckOptions): AsyncGenerator<GameVerdict> {
  for (const { path, isNamed } of search.files) {
    const { verdict, isOtherKind } = await checkFile(path, options, !isNamed);
    if (isOtherKind) search.skipped?.push(path);
    else yield verdict;
  }
}

/** The record is there if the game has begun. */
export interface CheckedGame {
  readonly verdict: GameVerdict;
  readonly record?: GameRecord;
  /** Whether it may be passed over, and is a board or a pastime's file. */
  readonly isOtherKind?: boolean;
}

export async function checkFile(
  path: string,
  options: CheckOptions,
  mayPassOver = false,
): Promise<CheckedGame> {
  const checked = await checkGame(path, options);
  // A pipe cannot be read a second time.
  const text = !checked.record && isFile(path) && unlessRefused(() => readTextFile(path).text);
  if (!text) return checked;
  const elsewhere = belongsElsewhere(options.features, checked.verdict.file, text);
  return {
    verdict: elsewhere ? { ...checked.verdict, valid: false, problems: [elsewhere] } : checked.verdict,
    isOtherKind: mayPassOver && (elsewhere !== undefined || isBoard(path, text, options)),
  };
}

async function checkGame(path: string, options: CheckOptions): Promise<CheckedGame> {
  const file = displayName(path);
  const script = new Script(new Setup(requestOf(options)), {
    ...chanceFor(new Random(options.seed ?? DEFAULT_SEED)),
    seating: withoutPrograms,
    numbering: options,
  });
  let last: Line | undefined;
  function* lines(): Generator<Line> {
    for (const line of scriptLines(path)) {
      if (contentOf(line) !== '') last = line;
      yield line;
    }
  }

  const problems: Problem[] = [];
  const note = (error: ProblemError): void => {
    for (const each of error.problems)
      problems.push({ file, ...(last && !each.line && contentStart(last)), ...each });
  };
  const print = (event: GameEvent): void => {
    if (event.kind !== 'refused') return;
    // After a wrong setting or ship, every later line would be misread.
    if (!script.battle && event.error.code !== 'expectation') throw event.error;
    note(event.error);
  };
  const { keepGoing } = options;
  try {
    const ifEmpty = problem('no-input', 'it is empty', { file });
    await runPiped(script, { lines: lines(), ifEmpty, keepGoing, print });
    problems.push(...shortfallOf(script, contentStart(last!), options));
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    note(error);
  }
  const valid = problems.every(({ severity }) => severity === 'warning' && !options.strict);
  const record = script.battle?.record;
  const winner = record?.game.winner ?? null;
  const ending = record && { ...verificationOf(record), isDoubleForfeit: isDoubleForfeit(record) };
  const { checked, failed } = script.expectations;
  const expectations = keepGoing ? { checked, failed } : undefined;
  return { verdict: { file, valid, winner, ...ending, expectations, problems }, record };
}

/** What is left to say about a script in which every line was right. */
function shortfallOf({ battle }: Script, at: Location, { finished, keepGoing }: CheckOptions): Problem[] {
  if (!battle) {
    const unbegun = problem(
      'unfinished',
      'the game never begins: this ends before both fleets are complete',
      at,
    );
    return [{ ...unbegun, severity: finished ? 'error' : 'warning' }];
  }
  if (finished && !isFinished(battle.record))
    return [problem('unfinished', `the game has no winner: it is player ${battle.game.turn}'s turn`, at)];
  if (!keepGoing || battle.chosen.length === 0) return [];
  const message = 'the last volley is not complete, so its answers are neither checked nor counted';
  return [{ ...problem('unfinished', message, at), severity: 'warning' }];
}

const withoutPrograms: Seating = (start) => {
  const bot = PLAYERS.find((player) => start.occupants[player].kind === 'bot');
  if (bot)
    fail('usage', `player ${bot} is an outside bot, and replay starts no program: replay a saved game`);
  return localSeating()(start);
};

/** Under the rules in force, or failing that under any preset's. */
function isBoard(path: string, text: string, options: CheckOptions): boolean {
  const reading = readOptionsOf(options);
  const fits = (rules = {}): boolean => !refusalOf(() => fitBoards([openBoard(path, reading)], rules, ''));
  const isGame = unlessRefused(() => holdsMoves(splitLines(text), rulesOf(options))) ?? true;
  return !isGame && (fits(reading.rules) || fits());
}

/**
 * Saves trying a script as a board, since the readers take long to find out why a text is none. A board may list
 * cells too, but never with an answer, and no more of them than its fleet has.
 */
function holdsMoves(lines: readonly Line[], rules: Rules): boolean {
  const size = { columns: MAX_SIDE, rows: MAX_SIDE };
  const actions = lines.map((line) => orBad(contentStart(line), () => parseActions(line, size)));
  const shots = actions.filter((each) => each.every(({ kind }) => kind === 'shot')).flat() as Target[];
  const stated = lines.map((line) => parseSettingLine(line)).find((setting) => setting?.name === 'fleet');
  const fleets = [
    stated?.text.match(/\d+/g)?.map(Number) ?? [],
    ...[rules, ...Object.values(PRESETS)].map(({ fleet }) => fleet),
  ];
  return shots.some(({ expected }) => expected) || shots.length > peak(fleets.map(fleetCells));
}
