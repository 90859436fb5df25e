import { type CommandOutline, type ProgramOutline, shellQuoted, type Values } from './outline.ts';

/** Keeps to what bash 3.2 has, and needs no bash-completion package. */
export function bashCompletion(program: ProgramOutline): string {
  const { name, commands, operands } = program;
  const names = commands.map((command) => command.name);
  const top = { ...program, operands: { ...operands, words: [...names, ...operands.words] } };
  return `_${name}() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD - 1]} command= words= files= word
  # bash takes --format=json for three words.
  [[ $current == = ]] && current=
  [[ $previous == = ]] && previous=\${COMP_WORDS[COMP_CWORD - 2]}
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $word in ${names.join('|')}) command=$word; break ;; esac
  done
  case $command in
${[...commands.map((command) => branch(command.name, command)), branch('*', top)].join('\n')}
  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
  [[ $files ]] || return 0
  compopt -o filenames 2> /dev/null
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
}
complete -F _${name} ${name}
`;
}

function branch(pattern: string, { options, operands }: CommandOutline): string {
  const flags = { words: options.flatMap((option) => option.flags), files: false };
  const values = options.flatMap(({ flags, value }) =>
    value ? `${flags.map((flag) => `${flag}:*`).join('|')}) ${offer(value)} ;;` : [],
  );
  const cases = [`*:-*) ${offer(flags)} ;;`, ...values, `*) ${offer(operands)} ;;`];
  return `    ${pattern})
      case $previous:$current in
${cases.map((line) => `        ${line}`).join('\n')}
      esac ;;`;
}

function offer({ words, files }: Values): string {
  return `words=${shellQuoted(words.join(' '))}${files ? ' files=yes' : ''}`;
}
