// The one series: a game, its end screen, and as many rematches as are wanted.

import { opponent, type PerPlayer, perPlayer } from '../../engine/players.ts';
import type { PublicGame } from '../../engine/public-game.ts';
import { type GameRecord, hasFleet } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { commandFor } from '../../game/seating.ts';
import { parseKeyword, parseReply } from '../../notation/vocabulary.ts';
import { type Choice, choose } from '../../ui/menu.ts';
import type { Feed, Page, Ui } from '../../ui/mode.ts';
import { type Appraisal, appraiseGame, shootersIn } from '../replays/appraisal.ts';
import { watchGame } from '../replays/reviewing.ts';
import { SKILL_PENDING } from '../replays/words.ts';
import { endingPage } from './ending-view.ts';
import * as words from './words.ts';

/** Where the games of a series are played: at this keyboard, or across a network. */
export interface Venue {
  /** Plays the game that is next. Gives it once it is won, and nothing if it is left. */
  play(wins: PerPlayer<number>): Promise<GameRecord | undefined>;
  /**
   * The person wants a rematch. Says whether that can begin now. If not, because the person went back or the other
   * side has yet to agree, the end screen is shown again.
   */
  prepareRematch(record: GameRecord): Promise<boolean>;
  /** Where another person takes part in what happens after a game. */
  readonly lobby?: Lobby;
}

/** What the other side adds to the end screen. */
export interface Lobby {
  /** Chooses the rematch by itself, when both sides have asked for one. It may also end the series. */
  readonly feed: Feed<'rematch' | 'exit'>;
  remarks(): readonly string[];
  /** Why an entry cannot be chosen now, if it cannot. */
  unavailable(entry: 'rematch' | 'review'): string | undefined;
  moreChoices(): Choice<() => Promise<void>>[];
}

type Next = 'rematch' | 'review' | 'exit' | (() => Promise<void>);
export type Exit = keyof typeof words.EXITS;

export async function playSeries(ui: Ui, venue: Venue, exit: Exit): Promise<void> {
  const played: GameRecord[] = [];
  for (;;) {
    const record = await venue.play(winsIn(played));
    if (!record) return;
    played.push(record);
    dropSurplus(ui);
    const appraisal = appraiseGame(record);
    try {
      if (!ui.style.canPoint) await appraisal.waitBriefly(ui);
      if (!(await agreeOnRematch(ui, venue, { played, appraisal }, exit))) return;
    } finally {
      appraisal.stop();
      ui.sayOnLeaving(words.describeParting(record, winsIn(played)));
    }
  }
}

/** They are counted anew each time, since proof of cheating can overturn a result that is on the screen. */
function winsIn(played: readonly GameRecord[]): PerPlayer<number> {
  return perPlayer((player) => played.filter(({ game }) => game.winner === player).length);
}

interface Aftermath {
  readonly played: readonly GameRecord[];
  /** Of the last game. */
  readonly appraisal: Appraisal;
}

async function agreeOnRematch(
  ui: Ui,
  venue: Venue,
  { played, appraisal }: Aftermath,
  exit: Exit,
): Promise<boolean> {
  const { lobby } = venue;
  const record = played.at(-1)!;
  // A plain terminal would print the whole page again if it changed, so there the feed adds late figures.
  let early: readonly string[] | undefined;
  const page: Page = (frame) => {
    const skills = ui.style.canPoint
      ? (appraisal.sentences ?? shootersIn(record).map(() => SKILL_PENDING))
      : early;
    const notices = [...frame.notices, ...(lobby?.remarks() ?? [])];
    return endingPage({ record, wins: winsIn(played), notices, skills }, frame, ui.style);
  };
  // `play --resume` also opens a finished game of `host`, `join` or `assist`, whose other side is not here.
  const hasOpponent = lobby !== undefined || (commandFor(record) === 'play' && hasFleet(record));
  const choices = (): Choice<Next>[] => [
    ...(hasOpponent
      ? [{ name: words.REMATCH, value: 'rematch' as const, unavailable: lobby?.unavailable('rematch') }]
      : []),
    { name: words.REVIEW, value: 'review', unavailable: lobby?.unavailable('review') },
    ...(lobby?.moreChoices() ?? []),
    { name: words.EXITS[exit], value: 'exit' },
  ];
  for (;;) {
    early = appraisal.sentences;
    const next = await choose<Next>(ui, {
      message: words.WHAT_NEXT,
      choices,
      page,
      inRow: true,
      feed: appraisal.feed(lobby?.feed),
    });
    if (!next || next === 'exit') return false;
    if (next === 'review') await watchGame(ui, record);
    else if (next !== 'rematch') await next();
    else if (await venue.prepareRematch(record)) return true;
  }
}

/** In a rematch the other side fires first. */
export function rematchRules({ rules }: PublicGame): Rules {
  return { ...rules, first: opponent(rules.first ?? 1) };
}

/** A line with a letter and a digit in it. */
const LIKE_A_SHOT = /[a-z].*\d|\d.*[a-z]/i;

/** The rest of a pasted list of moves, or an Enter too many, must not answer the end screen. */
export function dropSurplus(ui: Ui): void {
  const surplus = ui.dropLines(isMeantForGame).filter(Boolean).length;
  if (surplus > 0) ui.notify(words.notPlayedAhead(surplus));
}

/** A yes belongs to a `destroy`. `quit` means the same in the menu, and is left to it. */
function isMeantForGame(line: string): boolean {
  const keyword = parseKeyword(line);
  return keyword ? keyword !== 'quit' : !line || parseReply(line) === true || LIKE_A_SHOT.test(line);
}
