import { saving, whereSaved } from '../adapters/saves/autosave.ts';
import type { SaveFile } from '../adapters/saves/save-file.ts';
import { DESTROY_SHOTS } from '../engine/game.ts';
import { cellName } from '../engine/grid.ts';
import { areTwoHumans, type GameRecord } from '../engine/occupant.ts';
import { plural } from '../engine/words.ts';
import { contentOf, printable } from '../notation/text.ts';
import { nameOf } from '../render/names.ts';
import { Session } from '../session/session.ts';
import type { Plan } from '../session/setup.ts';
import type { Turns } from '../session/turns.ts';
import { Display } from './display.ts';
import { complaints, type Ui } from './ui.ts';

/** A game about to be played at the prompt. A plan has the fleets of its people by now. */
export interface Sitting {
  readonly start: Plan | GameRecord;
  readonly files: readonly SaveFile[];
  readonly notes?: readonly string[];
}

export interface Finished {
  readonly record: GameRecord;
  readonly display: Display;
}

/** Asks for moves until the game is won. Gives nothing if it is left before that. */
export async function playGame(ui: Ui, { start, files, notes = [] }: Sitting): Promise<Finished | undefined> {
  const { terminal, random, bot } = ui;
  const display = new Display(ui);
  const warn = (warning: string): void =>
    display.notify(terminal.colors.yellow(`Warning: ${printable(warning)}.`));
  if (areTwoHumans(start.occupants)) terminal.wipe();
  display.notify(...notes);
  const session = new Session(start, {
    random,
    bot,
    listener: saving(files, warn, (event) => display.hear(event)),
    onOutcome: (error) => {
      for (const problem of error?.problems ?? []) display.hear({ kind: 'error', problem });
      display.notify(...complaints(ui, error));
    },
    // Someone who meant `d4` may well type that in answer.
    mayDestroy: () =>
      terminal.confirm(`Destroy: each side fires ${DESTROY_SHOTS} random shots. Go ahead?`, (answer) =>
        terminal.retype(answer),
      ),
  });
  try {
    await session.advance();
    const turns = session.turns!;
    const { record } = turns;
    const history: string[] = [];
    for (let number = 1; !record.game.winner; number++) {
      await display.show(record, 1);
      const line = { text: await terminal.ask(question(turns), history), number };
      if (contentOf(line) === '') display.notify('Type a cell to fire at, such as A1, or "help".');
      await session.feed(line);
      if (session.hasQuit) return undefined;
    }
    // The rest of a pasted list of shots must not answer the menu that follows.
    const surplus = terminal.dropLines(/[a-z].*\d|\d.*[a-z]/i);
    if (surplus > 0)
      display.notify(`Not played, as the game is over: ${plural(surplus, 'line')} typed ahead.`);
    return { record, display };
  } finally {
    session.leave();
    if (session.turns && !session.turns.record.game.winner) terminal.say(whereSaved(files));
    for (const file of files) file.close();
  }
}

function question({ record: { game, occupants }, chosen }: Turns): string {
  const name = nameOf(occupants, game.turn);
  if (game.shotsDue === 1) return `${name}, your shot`;
  const soFar = chosen.length > 0 ? ` (after ${chosen.map(cellName).join(' ')})` : '';
  return `${name}, shot ${chosen.length + 1} of ${game.shotsDue}${soFar}`;
}
