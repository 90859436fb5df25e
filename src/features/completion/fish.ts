import { type CommandOutline, type ProgramOutline, shellQuoted, type Values } from './outline.ts';

export function fishCompletion(program: ProgramOutline): string {
  const { name, commands } = program;
  const noCommand = `not __fish_seen_subcommand_from ${commands.map((command) => command.name).join(' ')}`;
  const under = (condition: string, rules: readonly string[]): string[] =>
    rules.map((rule) => `complete -c ${name} -n ${shellQuoted(condition)} ${rule}\n`);
  const names = commands.map((command) => `-a ${command.name} -d ${shellQuoted(command.description)}`);
  return [
    ...under(noCommand, [...names, ...rulesOf(program)]),
    ...commands.flatMap((each) => under(`__fish_seen_subcommand_from ${each.name}`, rulesOf(each))),
  ].join('');
}

function rulesOf({ options, operands }: CommandOutline): string[] {
  const optionRules = options.map(({ flags, description, value }) => {
    const names = flags.map((flag) =>
      flag.startsWith('--') ? `-l ${flag.slice(2)}` : `-s ${flag.slice(1)}`,
    );
    return [...names, ...(value ? ['-r', offer(value)] : []), '-d', shellQuoted(description)].join(' ');
  });
  return [...optionRules, offer(operands)];
}

function offer({ words, files }: Values): string {
  return `${files ? '' : '-f '}-a ${shellQuoted(words.join(' '))}`;
}
