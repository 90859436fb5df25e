// For the commands that have something new every day: which day it is, and `--date` for an earlier one.

import { Option } from 'commander';
import { fail } from '../engine/problem.ts';
import { dayOf, parseDay } from '../notation/days.ts';
import { parsing } from './options.ts';

/** In the local time zone. */
export function today(): string {
  return dayOf(new Date());
}

export function dateOption(): Option {
  return new Option('--date <YYYY-MM-DD>', 'play an earlier day, and not today').argParser(
    parsing(parsePastDay),
  );
}

function parsePastDay(text: string): string {
  const day = parseDay('It', text);
  if (day > today()) fail('usage', `That day has not come yet: today is ${today()}.`);
  return day;
}
