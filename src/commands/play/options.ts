import type { Random } from '../../engine/random.ts';
import type { MarkTheme } from '../../render/style.ts';
import type { PlayFormat } from '../../render/transcript/transcript.ts';
import type { Seat } from '../../session/seats/seat.ts';
import type { Seating } from '../../session/seats/seating.ts';
import type { GameRequest } from '../../session/setup.ts';
import type { ReadingOptions } from '../options.ts';

export interface PlayOptions extends ReadingOptions {
  readonly format: PlayFormat;
  readonly marks: MarkTheme;
  readonly vs?: string;
  readonly script?: string;
  readonly save?: string;
  readonly resume?: string | true;
  readonly keepGoing?: boolean;
  readonly force?: boolean;
}

/** The command line of a game, read and checked. */
export interface Invocation {
  readonly options: PlayOptions;
  readonly request: GameRequest;
  readonly random: Random;
  readonly seating: Seating;
  /** The program that `--vs` names. */
  readonly bot?: Seat;
}
