// Attempts at the daily game, on disk. A day's first attempt is the file `daily-2026-12-25.txt` in the games folder,
// so that it is found without a look at any other game.

import { join } from 'node:path';
import { today } from '../../command/date-option.ts';
import { countOf } from '../../engine/numbers.ts';
import { type Daily, dailyOf } from '../../engine/players.ts';
import { fail, unlessRefused } from '../../engine/problem.ts';
import { type GameRecord, newRecord } from '../../engine/record.ts';
import { sortedFleet } from '../../engine/ship.ts';
import type { Tally } from '../../game/events.ts';
import { recoverRecord } from '../../game/records.ts';
import { currentStreak } from '../../notation/days.ts';
import { disagreement } from '../../notation/rules.ts';
import { statedWinner, statesDaily, writeMoves, writeShips } from '../../notation/script/record.ts';
import { ALL_RULES } from '../../notation/settings.ts';
import { filesNamed } from '../../store/games-folder.ts';
import { gamesFolder } from '../../store/home.ts';
import { SaveFile } from '../../store/save-file.ts';
import { GameSaves, type ResumedGame, resumeGame } from '../../store/saved-games.ts';
import { realTarget } from '../../system/disk.ts';
import { readRecordFile, statOf } from '../../system/files.ts';
import { DAILY_RULES, fleetOfDay } from './fleet.ts';
import * as words from './words.ts';

const FIRST_ATTEMPT_NAME = /^daily-\d{4}-\d\d-\d\d\.txt$/;

/** A daily game that is ready to be played, with the files that keep it. */
export interface Attempt {
  readonly record: GameRecord;
  readonly saves: GameSaves;
  readonly notes: readonly string[];
}

/** The day's first attempt: as it was left or finished, or else new. `name` is the player's. */
export async function openFirstAttempt(day: string, name?: string): Promise<Attempt> {
  if (isBegun(day)) return resumeAttempt(await resumeGame(pathOf(day), {}), day);
  const record = newDailyGame({ day, attempt: firstAttemptNow(day) }, name);
  return { record, saves: new FirstAttemptSaves(day, [await SaveFile.create(pathOf(day))]), notes: [] };
}

/** It has no file yet. */
export function newLaterAttempt(day: string, name?: string): Attempt {
  return { record: newDailyGame({ day, attempt: 'again' }, name), saves: new GameSaves([]), notes: [] };
}

/** Goes on with a saved game, which must be that of `day` if one is given. */
export async function resumeAttempt(game: ResumedGame, day?: string): Promise<Attempt> {
  const { record, file, notes } = game;
  try {
    const daily = checkedDaily(record, file.path, day);
    if (record.game.winner || daily.attempt === 'again')
      return { record, saves: new GameSaves([file]), notes };
    const isCopy = !statOf(pathOf(daily.day)) || realTarget(file.path) !== realTarget(pathOf(daily.day));
    return isCopy ? await resumeCopy(game, daily.day) : resumeFirstAttempt(game, daily.day, [file]);
  } catch (error) {
    file.close();
    throw error;
  }
}

export function isBegun(day: string): boolean {
  return Boolean(statOf(pathOf(day))?.size);
}

/** Whether the day's first attempt sank the fleet on that day. */
export function wasSunkOnTime(day: string): boolean {
  const text = textOf(pathOf(day));
  return statedWinner(text) === 1 && statesDaily(text, { day, attempt: 'on-time' });
}

/** The first attempts that are over, for the statistics. */
export function tally(): Tally | undefined {
  const attempts = filesNamed((name) => FIRST_ATTEMPT_NAME.test(name));
  const winners = attempts.flatMap(({ path }) => statedWinner(textOf(path)) ?? []);
  const [played, sunk] = [winners.length, countOf(winners, 1)];
  if (played === 0) return undefined;
  const daily = { played, sunk, streak: currentStreak(today(), wasSunkOnTime) };
  return { json: { daily }, sentences: [words.describeTally(daily)] };
}

/** There can be years of attempts, so they are counted by their lines, and none is replayed. */
function textOf(path: string): string {
  return unlessRefused(() => readRecordFile(path))?.text ?? '';
}

/** A game that is taken up after its day is late from then on, so that it cannot mend a streak. */
function resumeFirstAttempt(game: ResumedGame, day: string, files: SaveFile[]): Attempt {
  const record = day < today() ? marked(game, { day, attempt: 'late' }) : game.record;
  return { record, saves: new FirstAttemptSaves(day, files), notes: game.notes };
}

/**
 * A first attempt in another file, such as that of `--save`. It is still the first attempt if it has every move of
 * the day's own file, and then both are written. Otherwise a copy could be used to scout the fleet.
 */
async function resumeCopy(copy: ResumedGame, day: string): Promise<Attempt> {
  const path = pathOf(day);
  const first = isBegun(day) ? recoverRecord(readRecordFile(path).text, { file: path }).record : undefined;
  if (first?.game.winner) {
    const record = marked(copy, { day, attempt: 'again' });
    return { record, saves: new GameSaves([copy.file]), notes: copy.notes };
  }
  if (first && !writeMoves(copy.record, 0).startsWith(writeMoves(first, 0))) {
    fail('usage', words.copyIsBehind(day), { file: copy.file.path });
  }
  return resumeFirstAttempt(copy, day, [await SaveFile.create(path), copy.file]);
}

/** The game as this kind of attempt. Its file is changed to say so. */
function marked({ record, file }: ResumedGame, daily: Daily): GameRecord {
  const { occupants } = record;
  if (dailyOf(occupants)!.attempt === daily.attempt) return record;
  const changed = { ...record, occupants: { ...occupants, 2: { ...occupants[2], daily } } };
  file.rewrite(changed);
  return changed;
}

/** A file may have been edited, so its rules and its fleet are compared with the day's. */
function checkedDaily({ game, occupants, fleets }: GameRecord, file: string, day?: string): Daily {
  const daily = dailyOf(occupants);
  if (!daily || (day && daily.day !== day)) fail('usage', `this is not the daily game of ${day}`, { file });
  const ships = writeShips(sortedFleet(fleets[2]?.ships ?? []));
  if (disagreement(game.rules, DAILY_RULES, ALL_RULES) || ships !== writeShips(fleetOfDay(daily.day))) {
    fail('rules-conflict', `this game does not have the rules and the fleet of ${daily.day}`, { file });
  }
  return daily;
}

function newDailyGame(daily: Daily, name?: string): GameRecord {
  return newRecord({
    rules: DAILY_RULES,
    occupants: { 1: { kind: 'human', name }, 2: { kind: 'target', daily } },
    fleets: { 2: fleetOfDay(daily.day) },
  });
}

function firstAttemptNow(day: string): Daily['attempt'] {
  return day < today() ? 'late' : 'on-time';
}

function pathOf(day: string): string {
  return join(gamesFolder(), `daily-${day}.txt`);
}

/** A first attempt is resumed by its day, so the advice need not name its file. */
class FirstAttemptSaves extends GameSaves {
  constructor(
    private readonly day: string,
    files: SaveFile[],
  ) {
    super(files);
  }

  override whereSaved(): string {
    const advice = super.whereSaved();
    return this.hasFailed ? advice : words.howToResume(this.day, today());
  }
}
