// Days of the calendar, written as `2026-12-25`. In that form, an earlier day is also a lesser string.

import { fail } from '../engine/problem.ts';

const DAYS_IN_MONTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** `what` is the subject of the complaint about a text that is no day. */
export function parseDay(what: string, text: string): string {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) {
    fail('syntax', `${what} must be written as YYYY-MM-DD, such as 2025-03-14`);
  }
  const [year, month, day] = partsOf(text);
  if (day < 1 || day > daysIn(year, month)) fail('syntax', `${what} must be a day that the calendar has`);
  return text;
}

/** January is month 1. */
export function writeDay(year: number, month: number, day: number): string {
  const digits = (number: number, count: number): string => String(number).padStart(count, '0');
  return `${digits(year, 4)}-${digits(month, 2)}-${digits(day, 2)}`;
}

/** In the local time zone. Intl would do too, but takes long to load. */
// biome-ignore lint/style/noRestrictedGlobals: this names the type, and reads no clock
export function dayOf(moment: Date): string {
  return writeDay(moment.getFullYear(), moment.getMonth() + 1, moment.getDate());
}

/** How many days in a row were played, up to and including `last`. It asks about no day before the first gap. */
export function streakUpTo(last: string, wasPlayed: (day: string) => boolean): number {
  let days = 0;
  for (let day = last; wasPlayed(day); day = dayBefore(day)) days++;
  return days;
}

/** A streak that reached yesterday is alive for as long as today can still be played. */
export function currentStreak(today: string, wasPlayed: (day: string) => boolean): number {
  return streakUpTo(wasPlayed(today) ? today : dayBefore(today), wasPlayed);
}

function dayBefore(text: string): string {
  const [year, month, day] = partsOf(text);
  if (day > 1) return writeDay(year, month, day - 1);
  return month > 1 ? writeDay(year, month - 1, daysIn(year, month - 1)) : writeDay(year - 1, 12, 31);
}

function partsOf(text: string): [year: number, month: number, day: number] {
  return text.split('-').map(Number) as [number, number, number];
}

/** A month that does not exist has none. */
function daysIn(year: number, month: number): number {
  const isLeapYear = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return month === 2 && isLeapYear ? 29 : (DAYS_IN_MONTHS[month - 1] ?? 0);
}
