import { Argument, type Command, type Option } from 'commander';
import type { Feature } from '../../command/feature.ts';
import { addExamples } from '../../command/options.ts';
import { createProgram } from '../../command/program.ts';
import { LEVELS } from '../../engine/players.ts';
import { stdout } from '../../system/output.ts';
import {
  bashCompletion,
  type CommandOutline,
  fishCompletion,
  type OptionOutline,
  type Values,
  zshCompletion,
} from './shells.ts';

const SHELLS = { bash: bashCompletion, zsh: zshCompletion, fish: fishCompletion };

const INSTALLING = `
To have it in every new shell:
  bash  add to ~/.bashrc:  eval "$(battleship completion bash)"
  zsh   add to ~/.zshrc, after compinit:  eval "$(battleship completion zsh)"
  fish  run:  battleship completion fish > ~/.config/fish/completions/battleship.fish`;

export function register(program: Command, features: readonly Feature[]): void {
  const command = program
    .command('completion')
    .description('print a script that completes commands and options with Tab')
    .addArgument(new Argument('<shell>', 'the shell that will run it').choices(Object.keys(SHELLS)))
    .addHelpText('after', INSTALLING)
    .action((shell) => completion(shell, features));
  addExamples(command, ['battleship completion zsh > _battleship']);
}

async function completion(shell: keyof typeof SHELLS, features: readonly Feature[]): Promise<void> {
  const program = await createProgram(features);
  const commands = program.createHelp().visibleCommands(program).map(outlineOf);
  const topics = { words: program.commands.map((command) => command.name()), files: false };
  stdout.write(
    SHELLS[shell]({
      ...outlineOf(program),
      commands: commands.map((each) => (each.name === 'help' ? { ...each, operands: topics } : each)),
    }),
  );
}

/** A command that has commands of its own, as `puzzle` has, offers their names and all of their options. */
function outlineOf(command: Command): CommandOutline {
  const inner = command.parent ? command.commands : [];
  const operands = [
    ...command.registeredArguments.map((each) => valuesOf(each.name(), each.argChoices)),
    { words: inner.map((each) => each.name()), files: false },
  ];
  const options = [command, ...inner].flatMap((each) => each.createHelp().visibleOptions(each));
  return {
    name: command.name(),
    description: command.description(),
    options: [...new Set(options.map(({ long }) => long))].map((long) =>
      mergedOutline(options.filter((each) => each.long === long)),
    ),
    operands: {
      words: [...new Set(operands.flatMap(({ words }) => words))],
      files: operands.some(({ files }) => files),
    },
  };
}

/** Of one flag, which may take other words in each command that has it. */
function mergedOutline(namesakes: readonly Option[]): OptionOutline {
  const { short, long, flags, description } = namesakes[0]!;
  const argChoices = namesakes[0]!.argChoices && [
    ...new Set(namesakes.flatMap((each) => each.argChoices ?? [])),
  ];
  const placeholder = /[<[](\w+)/.exec(flags)?.[1];
  return {
    flags: [short, long].filter((flag) => flag !== undefined),
    description,
    value: placeholder === undefined ? undefined : valuesOf(placeholder, argChoices),
  };
}

const PATH_PLACEHOLDER = /^(?:file|path|folder|dir|board|record|glob)/;
const PLAYER_PLACEHOLDER = /^(?:players?|a|b)$/;

/** Without fixed choices, the name of a placeholder such as `<file>` tells what goes there. */
function valuesOf(placeholder: string, choices: readonly string[] | undefined): Values {
  if (choices) return { words: choices, files: false };
  if (PLAYER_PLACEHOLDER.test(placeholder)) return { words: LEVELS, files: true };
  return { words: [], files: PATH_PLACEHOLDER.test(placeholder) };
}
