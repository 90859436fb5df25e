import { existsSync } from 'node:fs';
import { Command, Help } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { printable } from '../notation/text.ts';
import { stderr, stdout } from '../system/output.ts';
import { type Feature, HEADINGS } from './feature.ts';
import { applyConfig } from './options.ts';

/**
 * With a command's name as the first argument, the program has only that command: setting up all of them takes
 * longer than most of them run.
 */
export async function createProgram(features: readonly Feature[], first = ''): Promise<Command> {
  const program = new Command('battleship')
    .description('Battleship in a terminal. Without a command: the menu, or with piped input, play.')
    .usage('[options] [board [board2]]\n       battleship <command> [options]')
    .version(manifest.version, '-V, --version', 'show the version')
    .enablePositionalOptions()
    .hook('preSubcommand', passOptionsOn)
    .hook('preAction', (_, command) => applyConfig(command))
    .exitOverride()
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      outputError: (text, write) =>
        write(`battleship: ${printable(text.trimEnd().replace('\n(Did', ' (Did'))}\n`),
    });
  const commands = features.flatMap((feature) => feature.commands ?? []);
  const named = commands.find(({ name }) => name === first);
  if (named) {
    (await named.load()).register(program, features);
    return program;
  }
  for (const heading of HEADINGS) {
    program.commandsGroup(`${heading}:`);
    for (const command of commands.filter((each) => each.heading === heading)) {
      (await command.load()).register(program, features);
    }
  }
  addHelpCommand(program);
  program.configureHelp({ subcommandTerm: (command) => command.name(), formatHelp: commandsFirst });

  // A bare word that is no file is meant as a command, and only without an action does commander suggest one.
  if (!/^[a-z]+$/i.test(first) || existsSync(first) || first === 'help') {
    for (const feature of features) (await feature.withoutCommand?.())?.register(program, features);
  }
  return program;
}

/** Commander's own reads only one name, and so cannot reach `puzzle solve`. */
function addHelpCommand(program: Command): void {
  program
    .command('help')
    .description("show a command's help")
    .argument('[command...]', 'such as play, or puzzle solve')
    .helpOption('-h, --help', 'show this help')
    .allowUnknownOption()
    .action((names: string[]) => {
      const topic = names.reduce(
        (command, name) => command.commands.find((each) => each.name() === name) ?? command,
        program,
      );
      topic.help({ error: topic === program && names.some((name) => !name.startsWith('-')) });
    });
}

/** The commands go right after the usage and the description, before the many options of a game. */
function commandsFirst(program: Command, help: Help): string {
  const [usage, description, ...rest] = Help.prototype.formatHelp
    .call(help, program, help)
    .trimEnd()
    .split('\n\n');
  const isCommands = (part: string): boolean => HEADINGS.some((heading) => part.startsWith(`${heading}:`));
  const parts = [usage, description, ...rest.filter(isCommands), ...rest.filter((part) => !isCommands(part))];
  return `${parts.join('\n\n')}\n`;
}

/** `battleship --no-color validate` means what `battleship validate --no-color` does. */
export function passOptionsOn(program: Command, command: Command): void {
  if (command.name() === 'help') return;
  for (const [name, value] of Object.entries(program.opts())) {
    if (program.getOptionValueSource(name) !== 'cli') continue;
    const option = command.options.find((each) => each.attributeName() === name);
    if (!option || option.argChoices?.includes(String(value)) === false) {
      const { long } = program.options.find(
        (each) => each.attributeName() === name && each.negate === (value === false),
      )!;
      program.error(`error: ${long} does not go with the command '${command.name()}'`);
    }
    command.setOptionValueWithSource(name, value, 'cli');
  }
}
