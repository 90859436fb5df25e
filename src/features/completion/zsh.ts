import {
  type CommandOutline,
  type OptionOutline,
  type ProgramOutline,
  shellQuoted,
  type Values,
} from './outline.ts';

/** Works both as a file in `fpath` and when it is sourced. */
export function zshCompletion(program: ProgramOutline): string {
  const { name, commands } = program;
  const described = commands.map((command) => shellQuoted(`${command.name}:${command.description}`));
  const firstWord = `{_describe command commands; ${program.operands.files ? '_files' : ''}}`;
  return `#compdef ${name}
_${name}() {
  local -a commands=(
    ${described.join('\n    ')}
  )
  local start=\${words[(i)(${commands.map((command) => command.name).join('|')})]} command=
  if (( start < CURRENT )); then
    command=$words[start]
    shift $(( start - 1 )) words
    (( CURRENT -= start - 1 ))
  fi
  case $command in
${[...commands.map((each) => branch(each.name, each, action(each.operands))), branch('*', program, firstWord)].join('\n')}
  esac
}
if [[ $funcstack[1] == _${name} ]]; then _${name} "$@"; else compdef _${name} ${name}; fi
`;
}

function branch(pattern: string, { options }: CommandOutline, operands: string): string {
  const specs = [...options.flatMap(optionSpecs), `*:argument:${operands}`].map(shellQuoted);
  return `    ${pattern}) _arguments \\\n      ${specs.join(' \\\n      ')} ;;`;
}

function optionSpecs({ flags, description, value }: OptionOutline): string[] {
  const explanation = `[${description.replace(/[[\]:\\]/g, '\\$&')}]`;
  return flags.map((flag) => (value ? `*${flag}=${explanation}:value:${action(value)}` : flag + explanation));
}

function action({ words, files }: Values): string {
  if (words.length === 0) return files ? '_files' : ' ';
  return files ? `{compadd ${words.join(' ')}; _files}` : `(${words.join(' ')})`;
}
