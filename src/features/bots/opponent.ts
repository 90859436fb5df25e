// The player that `play --vs` names.
import type { Occupant } from '../../engine/players.ts';
import type { Seat } from '../../game/seat.ts';
import { exitOnStopSignal } from '../../system/exit.ts';
import { StderrExcerpt } from './bot-process.ts';
import { BotSeat, failToStart } from './bot-seat.ts';
import { type Entrant, parseEntrant } from './entrant.ts';

/** A person can wait longer for a bot than a match can. */
const TIMEOUT_MS = 10_000;

export interface Opponent {
  readonly occupant: Occupant;
  /** The running program, if the opponent is one. */
  readonly bot?: Seat;
  /** Ends the program, and shows the last lines of its stderr if they were left out. */
  dismiss?(): Promise<void>;
}

/** Reads the player, and starts it if it is a program. `show` gets its stderr, each line after its name. */
export async function inviteOpponent(player: string, show: (line: string) => void): Promise<Opponent> {
  const entrant = parseEntrant(player);
  const { name, level, command } = entrant;
  const kind = command.toLowerCase() === 'human' ? 'human' : level;
  return kind ? { occupant: name ? { kind, name } : { kind } } : startBot(entrant, show);
}

async function startBot(entrant: Entrant, show: (line: string) => void): Promise<Opponent> {
  exitOnStopSignal();
  const stderr = new StderrExcerpt();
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
  const failure = await seat.start();
  if (failure) {
    await dismiss();
    failToStart(entrant, failure);
  }
  hasGreeted = true;
  return { occupant: seat.occupant, bot: seat, dismiss };
}
