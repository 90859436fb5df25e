import { saving, whereSaved } from '../../adapters/saves/autosave.ts';
import type { SaveFile } from '../../adapters/saves/save-file.ts';
import { cellName } from '../../engine/grid.ts';
import { DESTROY_SHOTS } from '../../engine/move.ts';
import { areTwoHumans } from '../../engine/occupant.ts';
import { ProblemError } from '../../engine/problem.ts';
import type { GameRecord } from '../../engine/record.ts';
import { plural } from '../../engine/words.ts';
import { TypedLine } from '../../io/terminal/typed-line.ts';
import { parseStatement } from '../../notation/script/statement.ts';
import { type Line, printable } from '../../notation/text.ts';
import { nameOf } from '../../render/names.ts';
import type { Instruction } from '../../session/interpreter.ts';
import type { Plan } from '../../session/plan.ts';
import { localSeating } from '../../session/seats/seating.ts';
import { Session } from '../../session/session.ts';
import { complaints, type Ui } from '../ui.ts';
import { Display } from './display.ts';

/** A game about to be played at the prompt. A plan has the fleets of its people by now. */
export interface GameToPlay {
  readonly start: Plan | GameRecord;
  readonly files: readonly SaveFile[];
  readonly notes?: readonly string[];
}

export interface Finished {
  readonly record: GameRecord;
  readonly display: Display;
}

/** Asks for moves until the game is won. Gives nothing if it is left before that. */
export async function playGame(
  ui: Ui,
  { start, files, notes = [] }: GameToPlay,
): Promise<Finished | undefined> {
  const { terminal, random, seating = localSeating() } = ui;
  const display = new Display(ui);
  const warn = (warning: string): void =>
    display.notify(terminal.colors.yellow(`Warning: ${printable(warning)}.`));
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
    await session.advance();
    const typed = new TypedLine();
    for (let number = 1; !session.record.game.winner; number++) {
      await display.show(session.record, 1);
      const line = { text: (await terminal.ask(question(session), { line: typed })) ?? 'quit', number };
      if ((await obey(ui, session, display, line)) === 'quit') return undefined;
    }
    // The rest of a pasted list of shots must not answer the menu that follows.
    const surplus = terminal.dropLines(/[a-z].*\d|\d.*[a-z]/i);
    if (surplus > 0)
      display.notify(`Not played, as the game is over: ${plural(surplus, 'line')} typed ahead.`);
    return { record: session.record, display };
  } finally {
    session?.leave();
    if (session && !session.record.game.winner) terminal.say(whereSaved(files));
    for (const file of files) file.close();
  }
}

async function obey(ui: Ui, session: Session, display: Display, line: Line): Promise<'quit' | undefined> {
  const complain = (error: unknown): void => {
    if (!(error instanceof ProblemError)) throw error;
    for (const problem of error.problems) display.hear({ kind: 'error', problem });
    display.notify(...complaints(ui, error));
  };
  let instructions: Instruction[] = [];
  try {
    const statement = parseStatement(line);
    if (statement) instructions = session.instructionsIn(statement);
    else display.notify('Type a cell to fire at, such as A1, or "help".');
  } catch (error) {
    complain(error);
  }
  for (const instruction of instructions) {
    if (instruction.kind === 'quit') return 'quit';
    if (instruction.kind === 'destroy' && session.chosen.length === 0 && !(await confirmDestroy(ui))) break;
    await session.execute(instruction).catch(complain);
    await session.advance();
  }
  return undefined;
}

/** Someone who meant `d4` may well type that in answer. */
function confirmDestroy({ terminal }: Ui): Promise<boolean> {
  return terminal.confirm(`Destroy: each side fires ${DESTROY_SHOTS} random shots. Go ahead?`);
}

function question({ record: { game, occupants }, chosen }: Session): string {
  const name = nameOf(occupants, game.turn);
  if (game.shotsDue === 1) return `${name}, your shot`;
  const soFar = chosen.length > 0 ? ` (after ${chosen.map(cellName).join(' ')})` : '';
  return `${name}, shot ${chosen.length + 1} of ${game.shotsDue}${soFar}`;
}
