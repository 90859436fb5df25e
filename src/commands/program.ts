import { existsSync } from 'node:fs';
import { Command, Help } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { stderr, stdout } from '../io/output.ts';
import { printable } from '../notation/text.ts';
import { applyConfig } from './config.ts';

type Loader = () => Promise<{ register(program: Command): void }>;

/**
 * The commands, under their headings in the help. Each is loaded only if it may be needed: setting up all of
 * them takes longer than most of them run.
 */
const COMMANDS: Record<string, Record<string, Loader>> = {
  'Play:': {
    play: () => import('./play/play.ts'),
    host: () => import('./play/host.ts'),
    join: () => import('./play/join.ts'),
    assist: () => import('./play/assist.ts'),
  },
  'Boards:': {
    place: () => import('./boards/place.ts'),
    random: () => import('./boards/random.ts'),
    validate: () => import('./boards/validate.ts'),
    convert: () => import('./boards/convert.ts'),
  },
  'Replays:': {
    replay: () => import('./replays/replay.ts'),
    review: () => import('./replays/review.ts'),
    stats: () => import('./play/stats.ts'),
  },
  'Bots:': {
    match: () => import('./bots/match.ts'),
    tournament: () => import('./bots/tournament.ts'),
    bot: () => import('./bots/bot.ts'),
  },
  'Other:': {
    completion: () => import('./completion.ts'),
  },
};

/** With a command's name as the first argument, the program has only that command. */
export async function createProgram([first = '']: readonly string[]): Promise<Command> {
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
  const named = Object.values(COMMANDS).find((group) => Object.hasOwn(group, first))?.[first];
  if (named) {
    (await named()).register(program);
    return program;
  }
  for (const [heading, group] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading);
    for (const load of Object.values(group)) (await load()).register(program);
  }
  program.helpCommand('help [command]', "show a command's help");
  program.configureHelp({ subcommandTerm: (command) => command.name(), formatHelp: commandsFirst });

  // A bare word that is no file is meant as a command, and only without an action does commander suggest one.
  if (!/^[a-z]+$/i.test(first) || existsSync(first) || first === 'help') {
    const { addGame } = await import('./play/play.ts');
    addGame(program, true, [
      'battleship random --out mine.txt',
      'battleship validate mine.txt',
      'echo B7 | battleship mine.txt',
    ]);
  }
  return program;
}

/** The commands go right after the usage and the description, before the many options of a game. */
function commandsFirst(program: Command, help: Help): string {
  const [usage, description, ...rest] = Help.prototype.formatHelp
    .call(help, program, help)
    .trimEnd()
    .split('\n\n');
  const groups = rest.splice(-Object.keys(COMMANDS).length);
  return `${[usage, description, ...groups, ...rest].join('\n\n')}\n`;
}

/** `battleship --no-color validate` means what `battleship validate --no-color` does. */
function passOptionsOn(program: Command, command: Command): void {
  for (const [name, value] of Object.entries(program.opts())) {
    if (program.getOptionValueSource(name) !== 'cli') continue;
    const option = command.options.find((each) => each.attributeName() === name);
    if (!option || option.argChoices?.includes(String(value)) === false) {
      const { long } = program.options.find((each) => each.attributeName() === name)!;
      program.error(`error: ${long} does not go with the command '${command.name()}'`);
    }
    command.setOptionValueWithSource(name, value, 'cli');
  }
}
