// A tournament on disk: its setup, and for each pair a folder with its records and, once finished, its result.

import { readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { fail, refusalOf } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { FORFEIT_REASONS } from '../../game/seat.ts';
import { type FinishedPair, type Pair, pairsOf, type Tournament } from '../../match/tournament.ts';
import { PRESET_RULES, parseRule, rulesToWrite, ruleValue } from '../../notation/rules.ts';
import { Lock } from '../../store/lock.ts';
import { isFile, isFolder, makeFolder, readTextFile, writeWhole } from '../../system/files.ts';

const VERSION = 1;
const SETUP_FILE = 'tournament.json';
const RESULT_FILE = 'result.json';
const RECORD_FILE = /^game-\d+\.txt$/;

/**
 * What tournament.json holds. Its `players` are only compared with the command line's, and never run,
 * so that a folder from someone else cannot start a program.
 */
export interface TournamentSetup extends Tournament {
  readonly timeout: number;
}

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const SAVED_SETUP = v.pipe(
  v.object({
    version: v.literal(VERSION),
    rules: v.pipe(
      v.record(v.string(), v.string()),
      v.check((texts) => !refusalOf(() => parseRules(texts))),
      v.transform(parseRules),
    ),
    seed: COUNT,
    games: COUNT,
    timeout: COUNT,
    players: v.array(v.string()),
    names: v.array(v.string()),
  }),
  v.check(({ names, players }) => names.length === players.length),
);

/** A rule that is left out has its default. One that has no default must be there. */
function parseRules(texts: Readonly<Record<string, string>>): Rules {
  const parsed = PRESET_RULES.map((name) => {
    const text = texts[name] ?? ruleValue({}, name) ?? fail('syntax', `${name} is missing`);
    return parseRule(name, text);
  });
  return Object.assign({}, ...parsed);
}

/** `--json` prints these keys in this order, which must be that of a tournament that was never resumed. */
const SAVED_FORFEIT = v.object({
  reason: v.picklist(FORFEIT_REASONS),
  message: v.string(),
  game: COUNT,
  count: COUNT,
});

/** The schema of one pair's result.json. The seed shows that the file belongs to this tournament. */
function savedResult(
  { games }: Tournament,
  { seed }: Pair,
): v.GenericSchema<unknown, Omit<FinishedPair, 'players'>> {
  const score = v.object({ wins: v.pipe(COUNT, v.maxValue(games)), forfeits: v.array(SAVED_FORFEIT) });
  return v.object({ seed: v.literal(seed), scores: v.strictTuple([score, score]) });
}

/** Such as `03-Ada_vs_12-hard`. The numbers keep it unique, however little of the names is safe in a path. */
export function pairFolder(parent: string, { names }: Tournament, { players }: Pair): string {
  const parts = players.map((player) => {
    const words =
      names[player]!.normalize('NFKD')
        .replace(/\p{M}/gu, '')
        .match(/[a-z\d]+/gi) ?? [];
    return [String(player + 1).padStart(String(names.length).length, '0'), ...words].join('-');
  });
  return join(parent, parts.join('_vs_'));
}

export class TournamentFolder {
  private constructor(
    readonly path: string,
    private readonly lock: Lock,
  ) {}

  static async open(path: string): Promise<TournamentFolder> {
    makeFolder(path);
    const lock = await Lock.take(join(path, SETUP_FILE));
    return new TournamentFolder(path, lock ?? fail('file', 'a tournament is running there', { file: path }));
  }

  get hasTournament(): boolean {
    return isFile(join(this.path, SETUP_FILE));
  }

  readSetup(): TournamentSetup {
    const { version, ...setup } = readJson(
      join(this.path, SETUP_FILE),
      SAVED_SETUP,
      'start afresh with --force',
    );
    return setup;
  }

  readResults(setup: TournamentSetup): FinishedPair[] {
    return pairsOf(setup).flatMap((pair) => {
      const path = this.#resultPath(setup, pair);
      if (!isFile(path)) return [];
      const { scores } = readJson(path, savedResult(setup, pair), 'delete it to play that pair again');
      return [{ ...pair, scores }];
    });
  }

  /** Removes the results and records of the tournament that is here, unless its tournament.json is damaged. */
  clear(): void {
    refusalOf(() => {
      const setup = this.readSetup();
      for (const pair of pairsOf(setup)) clearPair(pairFolder(this.path, setup, pair));
    });
  }

  /** Deletes old results before it writes the setup, so that a crash cannot leave them in the new tournament. */
  begin(setup: TournamentSetup): void {
    for (const pair of pairsOf(setup)) rmSync(this.#resultPath(setup, pair), { force: true });
    const rules = Object.fromEntries(
      rulesToWrite(setup.rules).map((name) => [name, ruleValue(setup.rules, name)]),
    );
    const saved = { version: VERSION, ...setup, rules };
    this.lock.across(() => writeJson(join(this.path, SETUP_FILE), saved));
  }

  saveResult(setup: TournamentSetup, pair: FinishedPair): void {
    writeJson(this.#resultPath(setup, pair), { seed: pair.seed, scores: pair.scores });
  }

  #resultPath(setup: TournamentSetup, pair: Pair): string {
    return join(pairFolder(this.path, setup, pair), RESULT_FILE);
  }
}

/** Removes the result and the records, and then the folder if nothing else is in it. */
function clearPair(folder: string): void {
  if (!isFolder(folder)) return;
  for (const name of [RESULT_FILE, ...readdirSync(folder).filter((each) => RECORD_FILE.test(each))]) {
    rmSync(join(folder, name), { force: true });
  }
  if (readdirSync(folder).length === 0) rmdirSync(folder);
}

function writeJson(path: string, value: object): void {
  writeWhole(path, `${JSON.stringify(value, undefined, 2)}\n`);
}

/** `remedy` tells the user what to do about a file that does not fit the schema. */
function readJson<T>(path: string, schema: v.GenericSchema<unknown, T>, remedy: string): T {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), readTextFile(path).text);
  if (result.success) return result.output;
  return fail('file', `this is damaged, or not of this tournament: ${remedy}`, { file: path });
}
