import { existsSync } from 'node:fs';
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { printable } from '../notation/text.ts';
import { stderr, stdout } from '../system/output.ts';
import { addBot } from './bot.ts';
import { addMatch } from './match.ts';
import { addPlace } from './place.ts';
import { addGame, addPlay } from './play.ts';
import { addRandom } from './random.ts';
import { addReview } from './review.ts';
import { addValidate } from './validate.ts';

export function createProgram(args: readonly string[]): Command {
  const program = new Command('battleship')
    .description('Battleship in a terminal. Without a command: the menu, or with piped input, play.')
    .usage('[options] [board [board2]]\n       battleship <command> [options]')
    .version(manifest.version, '-V, --version', 'show the version')
    .helpCommand('help [command]', "show a command's help")
    .enablePositionalOptions()
    .hook('preSubcommand', passOptionsOn)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      outputError: (text, write) =>
        write(`battleship: ${printable(text.trimEnd().replace('\n(Did', ' (Did'))}\n`),
    });
  for (const add of [addPlay, addPlace, addRandom, addValidate, addReview, addMatch, addBot]) add(program);

  // A bare word that is no file is meant as a command, and only without an action does commander suggest one.
  const [first = ''] = args;
  if (!/^[a-z]+$/i.test(first) || existsSync(first) || first === 'help') {
    addGame(program, true, [
      'battleship random --out mine.txt',
      'battleship validate mine.txt',
      'echo B7 | battleship mine.txt',
    ]);
  }
  return program;
}

/** `battleship --no-color validate` means what `battleship validate --no-color` does. */
function passOptionsOn(program: Command, command: Command): void {
  for (const [name, value] of Object.entries(program.opts())) {
    if (program.getOptionValueSource(name) !== 'cli') continue;
    const option = command.options.find((each) => each.attributeName() === name);
    if (!option || option.argChoices?.includes(value) === false) {
      const { long } = program.options.find((each) => each.attributeName() === name)!;
      program.error(`error: ${long} does not go with the command '${command.name()}'`);
    }
    command.setOptionValueWithSource(name, value, 'cli');
  }
}
