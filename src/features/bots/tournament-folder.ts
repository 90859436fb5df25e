// A tournament on disk: its setup, and for each pair a folder with its records and, once finished, its result.

import { readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fail, refusalOf } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { FORFEIT_REASONS } from '../../game/seat.ts';
import type { MatchScore } from '../../match/results.ts';
import { type FinishedPair, type Pair, pairsOf, type Tournament } from '../../match/tournament.ts';
import { PRESET_RULES, parseRule, ruleValue } from '../../notation/rules.ts';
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
    return readJson(join(this.path, SETUP_FILE), 'start afresh with --force', (json: SavedTerms) => {
      const { version, seed, games, timeout, players, names } = json;
      const rules: Rules = Object.assign(
        {},
        ...PRESET_RULES.map((name) => parseRule(name, json.rules[name]!)),
      );
      const isSound =
        version === VERSION &&
        [seed, games, timeout].every(isCount) &&
        names.length === players.length &&
        [...names, ...players].every((text) => typeof text === 'string');
      return isSound ? { rules, seed, games, timeout, players, names } : undefined;
    });
  }

  readResults(setup: TournamentSetup): FinishedPair[] {
    const isScore = ({ wins, forfeits }: MatchScore): boolean =>
      isCount(wins) &&
      wins <= setup.games &&
      forfeits.every(
        ({ reason, count, message }) =>
          FORFEIT_REASONS.includes(reason) && isCount(count) && typeof message === 'string',
      );
    return pairsOf(setup)
      .filter((pair) => isFile(this.#resultPath(setup, pair)))
      .map((pair) =>
        readJson(
          this.#resultPath(setup, pair),
          'delete it to play that pair again',
          ({ seed, scores }: FinishedPair) =>
            seed === pair.seed && scores.length === 2 && scores.every(isScore)
              ? { ...pair, scores }
              : undefined,
        ),
      );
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
    const rules = Object.fromEntries(PRESET_RULES.map((name) => [name, ruleValue(setup.rules, name)]));
    const saved: SavedTerms = { version: VERSION, ...setup, rules };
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

interface SavedTerms extends Omit<TournamentSetup, 'rules'> {
  readonly version: number;
  readonly rules: Readonly<Record<string, string | undefined>>;
}

function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0;
}

function writeJson(path: string, value: object): void {
  writeWhole(path, `${JSON.stringify(value, undefined, 2)}\n`);
}

/** `check` refuses a value by giving nothing, or by stumbling over its shape. */
function readJson<Saved, T>(path: string, remedy: string, check: (json: Saved) => T | undefined): T {
  const { text } = readTextFile(path);
  try {
    const value = check(JSON.parse(text));
    if (value) return value;
  } catch {
    // It is refused below.
  }
  return fail('file', `this is damaged, or not of this tournament: ${remedy}`, { file: path });
}
