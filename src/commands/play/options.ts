import { type Command, InvalidArgumentError } from 'commander';
import { type CommonOptions, notAFlag } from '../../command/options.ts';
import type { Random } from '../../engine/random.ts';
import type { Seat } from '../../game/seat.ts';
import type { Seating } from '../../game/seating.ts';
import type { GameRequest } from '../../game/setup.ts';
import type { MarkTheme } from '../../notation/settings.ts';
import type { PlayFormat } from '../../view/style.ts';

export interface GameFileOptions {
  readonly script?: string;
  readonly save?: string;
  readonly resume?: string | true;
  readonly keepGoing?: boolean;
  readonly force?: boolean;
}

/** Adds the options that say where a game is read from and kept. */
export function addGameFiles(command: Command): Command {
  return command
    .option('--script <file>', 'read the game from a file instead of stdin', onlyScript)
    .option('--save <file>', 'keep the game as a record', notAFlag)
    .option('--force', 'let --save overwrite a file')
    .option('--resume [file]', 'continue the latest unfinished game, or this one')
    .option('--keep-going', 'in a script, report a bad move and read the next');
}

function onlyScript(path: string, earlier: string | undefined): string {
  if (earlier === undefined) return notAFlag(path);
  throw new InvalidArgumentError(
    'A game has one script. Use "battleship replay" for several games, or --moves for a file a player.',
  );
}

export interface PlayOptions extends CommonOptions, GameFileOptions {
  readonly format: PlayFormat;
  readonly marks: MarkTheme;
  readonly vs?: string;
  readonly moves?: readonly string[];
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
