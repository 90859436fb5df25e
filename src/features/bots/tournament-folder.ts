// A tournament on disk: its setup, a folder for each pair with its records and result, and a page for each player.

import { readdirSync, rmSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import * as v from 'valibot';
import { withSlashes } from '../../command/checks/paths.ts';
import { fail, refusalOf } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { FORFEIT_REASONS } from '../../game/seat.ts';
import { type Pair, pairsOf, type Tournament } from '../../match/tournament.ts';
import { PRESET_RULES, parseRule, rulesToWrite, ruleValue } from '../../notation/rules.ts';
import { Lock } from '../../store/lock.ts';
import { isFile, isFolder, makeFolder, readTextFile, removeFiles, writeWhole } from '../../system/files.ts';
import { numberedName } from '../../system/numbered-files.ts';
import { joined } from '../../view/lines.ts';
import { entrantFor } from './entrant.ts';
import type { NotedPair } from './feedback.ts';
import { type Feedback, feedbackPage } from './feedback-view.ts';
import { entryFor, type NamedEntry } from './roster.ts';

const VERSION = 1;
const SETUP_FILE = 'tournament.json';
const RESULT_FILE = 'result.json';
const RECORD_FILE = /^game-\d+\.txt$/;
const FEEDBACK_FOLDER = 'feedback';

/** What holds for every game, and cannot change when a tournament is resumed. */
export interface Terms extends Omit<Tournament, 'players' | 'names'> {
  readonly timeout: number;
}

export interface TournamentSetup extends Terms, Tournament {
  readonly entries: readonly NamedEntry[];
  /** How many a player's number has in file names. It is fixed at the start, so that a late player renames no folder. */
  readonly digits: number;
}

export function setupOf(
  { rules, seed, games, timeout }: Terms,
  entries: readonly NamedEntry[],
  digits = String(entries.length).length,
): TournamentSetup {
  const [players, names] = [entries.map(({ asTyped }) => asTyped), entries.map(({ name }) => name)];
  return { rules, seed, games, timeout, players, names, digits, entries };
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
    // Earlier releases wrote neither of these.
    digits: v.optional(v.pipe(COUNT, v.maxValue(9))),
    entries: v.optional(
      v.array(
        v.object({
          command: v.string(),
          folder: v.optional(v.string()),
          fingerprint: v.nullish(v.string()),
        }),
      ),
    ),
  }),
  v.check(
    ({ names, players, entries = names }) =>
      names.length === players.length && names.length === entries.length,
  ),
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

const SAVED_NOTES = v.object({
  shots: COUNT,
  worst: v.array(v.object({ game: COUNT, shots: COUNT, left: COUNT })),
  stderr: v.record(v.picklist(FORFEIT_REASONS), v.array(v.string())),
});

/** The schema of one pair's result.json. The seed shows that the file belongs to this tournament. */
function savedResult(
  { games }: Tournament,
  { seed }: Pair,
): v.GenericSchema<unknown, Omit<NotedPair, 'players'>> {
  const score = v.object({ wins: v.pipe(COUNT, v.maxValue(games)), forfeits: v.array(SAVED_FORFEIT) });
  const notes = v.optional(v.strictTuple([SAVED_NOTES, SAVED_NOTES]));
  return v.object({ seed: v.literal(seed), scores: v.strictTuple([score, score]), notes });
}

/** Such as `03-Ada`. The number keeps it unique, however little of the name is safe in a path. */
function fileStem({ names, digits }: TournamentSetup, player: number): string {
  const words =
    names[player]!.normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[a-z\d]+/gi) ?? [];
  return [String(player + 1).padStart(digits, '0'), ...words].join('-');
}

export function pairFolder(parent: string, setup: TournamentSetup, { players }: Pair): string {
  return join(parent, players.map((player) => fileStem(setup, player)).join('_vs_'));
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
    const saved = readJson(join(this.path, SETUP_FILE), SAVED_SETUP, 'start afresh with --force');
    const entries = saved.players.map((asTyped, index): NamedEntry => {
      const name = saved.names[index]!;
      if (!saved.entries) return { ...entryFor(asTyped), name };
      const { command, folder, fingerprint } = saved.entries[index]!;
      return {
        ...entrantFor(command, name),
        name,
        asTyped,
        fingerprint,
        folder: folder && resolve(this.path, folder),
      };
    });
    return setupOf(saved, entries, saved.digits);
  }

  readResults(setup: TournamentSetup, isWanted = (_: Pair): boolean => true): NotedPair[] {
    return pairsOf(setup).flatMap((pair) => {
      const path = this.#resultPath(setup, pair);
      if (!isWanted(pair) || !isFile(path)) return [];
      return [{ ...pair, ...readJson(path, savedResult(setup, pair), 'delete it to play that pair again') }];
    });
  }

  /** Removes the results, records and pages of the tournament that is here, unless its tournament.json is damaged. */
  clear(): void {
    refusalOf(() => {
      const setup = this.readSetup();
      for (const pair of pairsOf(setup)) clearPair(pairFolder(this.path, setup, pair));
      for (const path of this.#pagePaths(setup)) rmSync(path, { force: true });
    });
  }

  /** Deletes the outdated results and pages first, so that after a crash none passes for the new setup's. */
  begin(setup: TournamentSetup, pairs: readonly Pair[]): void {
    const outdated = [...pairs.map((pair) => this.#resultPath(setup, pair)), ...this.#pagePaths(setup)];
    for (const path of outdated) rmSync(path, { force: true });
    const rules = Object.fromEntries(
      rulesToWrite(setup.rules).map((name) => [name, ruleValue(setup.rules, name)]),
    );
    // A folder is kept as a path from here, so that the two can be moved together.
    const entries = setup.entries.map(({ command, folder, fingerprint }) => {
      return { command, folder: folder && (withSlashes(relative(this.path, folder)) || '.'), fingerprint };
    });
    const saved = { version: VERSION, ...setup, rules, entries };
    this.lock.across(() => writeJson(join(this.path, SETUP_FILE), saved));
  }

  saveResult(setup: TournamentSetup, pair: NotedPair): void {
    const { seed, scores, notes } = pair;
    writeJson(this.#resultPath(setup, pair), { seed, scores, notes });
  }

  hasFeedback(setup: TournamentSetup): boolean {
    return this.#pagePaths(setup).every(isFile);
  }

  writeFeedback(setup: TournamentSetup, feedback: Omit<Feedback, 'recordOf'>): void {
    const recordOf = (pair: Pair, game: number): string =>
      `${pairFolder('', setup, pair)}/${numberedName('game', game, setup.games)}.txt`;
    makeFolder(join(this.path, FEEDBACK_FOLDER));
    for (const [player, path] of this.#pagePaths(setup).entries())
      writeWhole(path, joined(feedbackPage({ ...feedback, recordOf }, player)));
  }

  #pagePaths(setup: TournamentSetup): string[] {
    return setup.names.map((_, player) => join(this.path, FEEDBACK_FOLDER, `${fileStem(setup, player)}.md`));
  }

  #resultPath(setup: TournamentSetup, pair: Pair): string {
    return join(pairFolder(this.path, setup, pair), RESULT_FILE);
  }
}

function clearPair(folder: string): void {
  if (isFolder(folder))
    removeFiles(folder, [RESULT_FILE, ...readdirSync(folder).filter((name) => RECORD_FILE.test(name))]);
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
