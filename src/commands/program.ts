import { existsSync } from 'node:fs';
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { stderr, stdout } from '../io/output.ts';
import { printable } from '../notation/text.ts';

/** Each is loaded only if it may be needed: setting up all of them takes longer than most of them run. */
const COMMANDS = {
  play: () => import('./play/play.ts'),
  place: () => import('./boards/place.ts'),
  random: () => import('./boards/random.ts'),
  validate: () => import('./boards/validate.ts'),
  review: () => import('./replays/review.ts'),
  match: () => import('./bots/match.ts'),
  bot: () => import('./bots/bot.ts'),
};

export async function createProgram([first = '']: readonly string[]): Promise<Command> {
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
  const named = Object.entries(COMMANDS).filter(([name]) => name === first);
  for (const [, load] of named.length > 0 ? named : Object.entries(COMMANDS))
    (await load()).register(program);
  if (named.length > 0) return program;

  // A bare word that is no file is meant as a command, and only without an action does commander suggest one.
  if (!/^[a-z]+$/i.test(first) || existsSync(first) || first === 'help') {
    const { addGame } = await COMMANDS.play();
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
