import type { PerPlayer } from '../../engine/players.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { GameEvent } from '../../game/events.ts';
import type { PromptOptions } from '../../io/terminal/screen.ts';
import type { Session } from '../../session/session.ts';

export interface Question {
  readonly text: string;
  /** The line that Esc stands for. */
  readonly back: string;
  /** A few words for the title bar, where there is more to know than the rules or the score. */
  readonly sign?: string;
}

/** How a game is put before a person: as a screen, or line after line. It knows nothing of who moves. */
export interface Display {
  hear(event: GameEvent): void;
  /** Says something beside the game, such as why a line was refused. */
  notify(...notices: readonly string[]): void;
  /** Shows the game and asks for a line. Only a signal makes it give none. */
  ask(session: Session, question: Question, options?: PromptOptions): Promise<string | undefined>;
  /** Lets the latest move sink in before the game goes on. */
  beat(session: Session): Promise<void>;
  /** Makes the game's end the terminal's page. */
  showEnding(record: GameRecord, wins: PerPlayer<number>): void;
}
