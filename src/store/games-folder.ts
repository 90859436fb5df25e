// The games in the games folder. They pile up, so each is read only when it is asked for.

import { readdirSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { type Problem, unlessRefused } from '../engine/problem.ts';
import { type GameRecord, isFinished } from '../engine/record.ts';
import { recoverRecord } from '../game/records.ts';
import { isRecord, RECORD_EXTENSIONS, statedWinner, TICKET_START } from '../notation/script/record.ts';
import { readRecordFile, statOf } from '../system/files.ts';
import type { GameFile } from './cache.ts';
import { gamesFolder } from './home.ts';

/** How many of the latest files a glance reads at most. */
const GLANCE_FILES = 50;
const GAME_FILE = new RegExp(`\\.(?:${RECORD_EXTENSIONS.join('|')})$`, 'i');

export interface SavedGame extends GameFile {
  readonly record: GameRecord;
}

export type GameState = 'finished' | 'unfinished' | 'any';
export type OnDamaged = (problem: Problem) => void;

export function newAutosavePath(extension = 'txt'): string {
  const time = new Date()
    .toISOString()
    .replace(/[-:.Z]/g, '')
    .replace('T', '-');
  return join(gamesFolder(), `game-${time}-${process.pid}.${extension}`);
}

export function isAutosave(path: string): boolean {
  return /game-\d{8}-\d{9}-\d+\.[a-z]+$/.test(path);
}

/** Whether `--resume` finds this game without being given its file. */
export function isFoundUnnamed(path: string): boolean {
  return isAutosave(path) && resolve(dirname(path)) === resolve(gamesFolder());
}

/** The games in this state, latest first. Stop taking them, and no more are read. */
export function savedGames(state: GameState, onDamaged?: OnDamaged): Generator<SavedGame> {
  return gamesIn(gameFiles(), state, onDamaged);
}

/** The files that may be games, latest first. With a `count`, only so many are looked at: the latest by name. */
export function latestFiles(count?: number): GameFile[] {
  return gameFiles(fileNames().slice(0, count));
}

/** The files with the wanted names, latest first. */
export function filesNamed(isWanted: (name: string) => boolean): GameFile[] {
  return gameFiles(fileNames(isWanted));
}

/** Nothing if the file holds no finished game. Throws a `ProblemError` if it is damaged. */
export function finishedRecordIn({ path }: GameFile): GameRecord | undefined {
  return recordIn(path, 'finished');
}

/** What the latest few files tell about the folder. The menu goes by that, so that it opens at once. */
export interface Glance {
  readonly hasGames: boolean;
  /** True if a game is unfinished, or if there are older files, which were not looked at. */
  readonly mayResume: boolean;
  /** What is wrong with the games that are later than the latest unfinished one. */
  readonly problems: readonly Problem[];
}

/** Asking thousands of files for their times is slow, so this goes by their names, which begin with one. */
export function glanceAtGames(others: readonly { list(state: GameState): Iterable<unknown> }[] = []): Glance {
  const names = fileNames();
  const files = gameFiles(names.slice(0, GLANCE_FILES));
  const problems: Problem[] = [];
  const [latest] = gamesIn(files, 'unfinished', (problem) => problems.push(problem));
  const hasMore = names.length > GLANCE_FILES;
  const hasOther = (state: GameState): boolean =>
    others.some((each) => !each.list(state)[Symbol.iterator]().next().done);
  return {
    hasGames: files.length > 0 || hasMore || hasOther('any'),
    mayResume: latest !== undefined || hasMore || hasOther('unfinished'),
    problems,
  };
}

function* gamesIn(files: readonly GameFile[], state: GameState, onDamaged?: OnDamaged): Generator<SavedGame> {
  for (const file of files) {
    const record = unlessRefused(() => recordIn(file.path, state), onDamaged);
    if (record) yield { ...file, record };
  }
}

function recordIn(path: string, state: GameState): GameRecord | undefined {
  const { text } = readRecordFile(path);
  // Other files may be kept here too. But one with an autosave's name that is no record is a damaged game.
  if (!isRecord(text) && !isAutosave(path)) return undefined;
  // A network game that is won still has to be resumed, until both fleets are revealed.
  if (state === 'unfinished' && text.includes(`\n${TICKET_START}`))
    return recoverRecord(text, { file: path }).record;
  // A game that names its winner is known to be finished without a replay.
  if (state === 'unfinished' && statedWinner(text)) return undefined;
  const { record } = recoverRecord(text, { file: path });
  return state === 'any' || state === (isFinished(record) ? 'finished' : 'unfinished') ? record : undefined;
}

/** In reverse order, which puts the latest autosave first. */
function fileNames(isWanted = (name: string): boolean => GAME_FILE.test(name)): string[] {
  try {
    return readdirSync(gamesFolder()).filter(isWanted).reverse();
  } catch {
    // No folder, no games. If it cannot be made either, saving says so.
    return [];
  }
}

/** Latest first. Whatever is no readable file, such as a broken link, is passed over. */
function gameFiles(names = fileNames()): GameFile[] {
  // Joining each of thousands of paths would take as long as asking for their times.
  const folder = join(gamesFolder(), sep);
  return names
    .flatMap((name) => {
      const path = folder + name;
      const stats = statOf(path);
      return stats?.isFile() && stats.size > 0 ? { name, path, stats } : [];
    })
    .sort((a, b) => Math.round(b.stats.mtimeMs) - Math.round(a.stats.mtimeMs));
}
