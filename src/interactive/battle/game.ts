import { areTwoHumans, type PerPlayer } from '../../engine/players.ts';
import type { GameRecord, Plan } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { plural } from '../../engine/words.ts';
import { localSeating } from '../../game/seating.ts';
import { isYes } from '../../io/terminal/prompts.ts';
import { printable } from '../../notation/text.ts';
import { parseKeyword } from '../../notation/vocabulary.ts';
import { Session } from '../../session/session.ts';
import type { SaveFile } from '../../store/save-file.ts';
import { saving, whereSaved } from '../../store/saved-games.ts';
import { tinted } from '../../view/screen/palette.ts';
import type { Ui } from '../ui.ts';
import type { Display } from './display.ts';
import { PlainDisplay } from './plain-display.ts';
import { ScreenDisplay } from './screen-display.ts';
import { Turns } from './turns.ts';

/** A game about to be played at the prompt. A plan has the fleets of its people by now. */
export interface GameToPlay {
  readonly start: Plan | GameRecord;
  readonly files: readonly SaveFile[];
  readonly notes?: readonly string[];
}

/** A line with a letter and a digit in it. */
const LIKE_A_SHOT = /[a-z].*\d|\d.*[a-z]/i;

/** `wins` is the score of the series so far. */
export function displayFor(ui: Ui, rules: Rules, wins: PerPlayer<number>): Display {
  return ui.terminal.redraws ? new ScreenDisplay(ui, rules, wins) : new PlainDisplay(ui);
}

/** Asks for moves until the game is won or left, and gives it as it then stands. */
export async function playGame(
  ui: Ui,
  { start, files, notes = [] }: GameToPlay,
  display: Display,
): Promise<GameRecord> {
  const { terminal, random, seating = localSeating() } = ui;
  const warn = (warning: string): void =>
    display.notify(`${tinted('Warning:', 'warning', terminal.colors)} ${printable(warning)}.`);
  if (areTwoHumans(start.occupants)) terminal.wipe();
  display.notify(...notes, ...('notes' in start ? start.notes.map(printable) : []));
  let session: Session | undefined;
  try {
    session = await Session.begin(start, {
      random,
      seating,
      recorder: saving(files, warn),
      listener: (event) => display.hear(event),
    });
    await new Turns(ui, session, display).play();
    if (session.record.game.winner) dropSurplus(ui, display);
    return session.record;
  } finally {
    session?.leave();
    if (session && !session.record.game.winner) terminal.sayOnLeaving(whereSaved(files));
    for (const file of files) file.close();
  }
}

/** The rest of a pasted list of moves, or an Enter too many, must not answer the menu that follows the game. */
export function dropSurplus({ terminal }: Ui, display: Display): void {
  const surplus = terminal.dropLines(isMeantForGame).filter(Boolean).length;
  if (surplus > 0) display.notify(`Not played, as the game is over: ${plural(surplus, 'line')} typed ahead.`);
}

/** A yes belongs to a `destroy`. `quit` means the same in the menu, and is left to it. */
function isMeantForGame(line: string): boolean {
  const keyword = parseKeyword(line);
  return keyword ? keyword !== 'quit' : !line || isYes(line) || LIKE_A_SHOT.test(line);
}
