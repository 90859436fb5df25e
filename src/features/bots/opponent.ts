// The player that `play --vs` names.
import type { Occupant } from '../../engine/players.ts';
import type { Seat } from '../../game/seat.ts';
import { exitOnStopSignal } from '../../system/exit.ts';
import { BotSeat, failToStart } from './bot-seat.ts';
import { BotStderr } from './bot-stderr.ts';
import { type Entrant, parseEntrant } from './entrant.ts';

/** A person can wait longer for a bot than a match can. */
const TIMEOUT_MS = 10_000;

export interface Opponent {
  readonly occupant: Occupant;
  /** Only an outside program, which is running. */
  readonly bot?: Seat;
  /** Ends the program, and shows the last lines of its stderr if they were left out. */
  dismiss?(): Promise<void>;
}

/** `show` gets lines of a bot's stderr, under its name. */
export async function inviteOpponent(player: string, show: (line: string) => void): Promise<Opponent> {
  const entrant = parseEntrant(player);
  const { name, level, command } = entrant;
  const kind = command.toLowerCase() === 'human' ? 'human' : level;
  return kind ? { occupant: name ? { kind, name } : { kind } } : startBot(entrant, show);
}

async function startBot(entrant: Entrant, show: (line: string) => void): Promise<Opponent> {
  exitOnStopSignal();
  const stderr = new BotStderr();
  let hasGreeted = false;
  const showAll = (lines: readonly string[]): void => {
    for (const line of lines) show(`${seat.occupant.name}: ${line}`);
  };
  const seat = new BotSeat(entrant, {
    timeout: TIMEOUT_MS,
    onLine: (stream, text) => {
      if (stream === 'stderr') stderr.add(text);
      if (hasGreeted) showAll(stderr.takeFirst());
    },
  });
  const dismiss = async (): Promise<void> => {
    await seat.stop();
    showAll(stderr.takeLast());
  };
  const absence = await seat.start();
  if (absence) {
    await dismiss();
    failToStart(entrant, absence);
  }
  hasGreeted = true;
  return { occupant: seat.occupant, bot: seat, dismiss };
}
