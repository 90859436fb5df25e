// What `host` and `join` have in common on the command line.

import { type Command, InvalidArgumentError } from 'commander';
import { addCommon, addFormats, addNotation, addSettings, notAFlag } from '../../../command/options.ts';
import { MAX_NAME_LENGTH } from '../../../notation/values.ts';
import { PLAY_FORMATS } from '../../../view/style.ts';
import { addGameFiles, type PlayOptions } from '../options.ts';

export interface NetworkOptions extends PlayOptions {
  readonly name?: string;
  readonly listen?: string;
  readonly port?: number;
}

/** The command line of a network game. Only a guest has an invite. */
export interface NetworkInvocation {
  readonly options: NetworkOptions;
  readonly board?: string;
  readonly invite?: string;
}

export function addNetworkGame(command: Command, examples: readonly string[]): void {
  command.option('--name <name>', 'what the other side sees you as', parseName);
  addCommon(addNotation(addSettings(addFormats(addGameFiles(command), PLAY_FORMATS), ['marks'])), examples);
}

function parseName(text: string): string {
  const name = notAFlag(text.trim());
  if (name.length > MAX_NAME_LENGTH)
    throw new InvalidArgumentError(`It has at most ${MAX_NAME_LENGTH} characters.`);
  return name;
}
