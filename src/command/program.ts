import { existsSync } from 'node:fs';
import { Command, Help } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { ProblemError } from '../engine/problem.ts';
import { printable } from '../notation/text.ts';
import { nearestConfig } from '../store/config.ts';
import { readTextFile } from '../system/files.ts';
import { stderr, stdout } from '../system/output.ts';
import { MARK_THEMES } from '../view/style.ts';
import { type CommonOptions, LETTER_AXES } from './options.ts';

type Loader = () => Promise<{ register(program: Command): void }>;

/**
 * The commands, under their headings in the help. Each is loaded only if it may be needed: setting up all of
 * them takes longer than most of them run.
 */
const COMMANDS: Record<string, Record<string, Loader>> = {
  'Play:': {
    play: () => import('../features/play/command.ts'),
    host: () => import('../commands/play/host.ts'),
    join: () => import('../commands/play/join.ts'),
    assist: () => import('../commands/play/assist.ts'),
  },
  'Boards:': {
    place: () => import('../features/placing/command.ts'),
    random: () => import('../features/boards/random-command.ts'),
    validate: () => import('../features/boards/validate-command.ts'),
    convert: () => import('../features/boards/convert-command.ts'),
  },
  'Replays:': {
    replay: () => import('../features/replays/replay-command.ts'),
    review: () => import('../features/replays/review-command.ts'),
    stats: () => import('../features/history/command.ts'),
  },
  'Bots:': {
    match: () => import('../features/bots/match-command.ts'),
    tournament: () => import('../features/bots/tournament-command.ts'),
    bot: () => import('../features/bots/bot-command.ts'),
  },
  'Other:': {
    completion: () => import('../features/completion/command.ts'),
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
    const { addGame } = await import('../features/play/command.ts');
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

// Lets a `.battleshiprc.json` fill in what the command line leaves open.

/** Sets the options that no flag has set. The rules stay apart from the flags', since a record ignores them. */
export async function applyConfig(command: Command): Promise<void> {
  if (!command.options.some(({ long }) => long === '--config')) return;
  const path = command.opts().config ?? nearestConfig();
  if (!path) return;
  const { parseConfig } = await import('../store/config.ts');
  const { rules, ...defaults } = parseConfig(textOf(path), path, {
    letters: LETTER_AXES,
    marks: MARK_THEMES,
  });
  const keys = Object.keys(defaults).filter((key) => command.getOptionValueSource(key) !== 'cli');
  for (const [key, value] of Object.entries(defaults)) {
    if (keys.includes(key)) command.setOptionValueWithSource(key, value, 'config');
  }
  command.setOptionValue('configured', { path, rules, keys } satisfies CommonOptions['configured']);
}

/** Whatever keeps the file from being read is trouble, and no verdict on a board. */
function textOf(path: string): string {
  try {
    return readTextFile(path).text;
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    throw new ProblemError(error.problems.map((each) => ({ ...each, code: 'file' })));
  }
}
