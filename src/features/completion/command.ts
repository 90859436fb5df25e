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
  const program = outlineOf(await createProgram(features));
  const topics = program.commands.map(asTopic);
  const commands = program.commands.map((each) =>
    each.name === 'help' ? { ...each, commands: topics } : each,
  );
  stdout.write(SHELLS[shell]({ ...program, commands }));
}

function outlineOf(command: Command): CommandOutline {
  const operands = command.registeredArguments.map((each) => valuesOf(each.name(), each.argChoices));
  return {
    name: command.name(),
    description: command.description(),
    options: command.createHelp().visibleOptions(command).map(optionOutlineOf),
    operands: {
      words: [...new Set(operands.flatMap(({ words }) => words))],
      files: operands.some(({ files }) => files),
    },
    commands: command.commands.map(outlineOf),
  };
}

/** After `help`, only the names of commands are typed. */
function asTopic({ name, description, commands }: CommandOutline): CommandOutline {
  return {
    name,
    description,
    options: [],
    operands: { words: [], files: false },
    commands: commands.map(asTopic),
  };
}

function optionOutlineOf({ short, long, flags, description, argChoices }: Option): OptionOutline {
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
