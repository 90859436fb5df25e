// The completion scripts for bash, zsh and fish, each written from the same outline of the command line.

/** What may be typed as an argument, or as an option's value. */
export interface Values {
  readonly words: readonly string[];
  readonly files: boolean;
}

export interface OptionOutline {
  /** Such as `-h` and `--help`. */
  readonly flags: readonly string[];
  readonly description: string;
  readonly value?: Values;
}

export interface CommandOutline {
  readonly name: string;
  readonly description: string;
  readonly options: readonly OptionOutline[];
  readonly operands: Values;
}

interface ProgramOutline extends CommandOutline {
  readonly commands: readonly CommandOutline[];
}

/** Quotes a text as one word, in a way that bash, zsh and fish all read alike. */
function shellQuoted(text: string): string {
  return `'${text.replace(/['\\]/g, String.raw`'\$&'`)}'`;
}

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
${[...commands.map((command) => bashBranch(command.name, command)), bashBranch('*', top)].join('\n')}
  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
  [[ $files ]] || return 0
  compopt -o filenames 2> /dev/null
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
}
complete -F _${name} ${name}
`;
}

function bashBranch(pattern: string, { options, operands }: CommandOutline): string {
  const flags = { words: options.flatMap((option) => option.flags), files: false };
  const values = options.flatMap(({ flags, value }) =>
    value ? `${flags.map((flag) => `${flag}:*`).join('|')}) ${bashValues(value)} ;;` : [],
  );
  const cases = [`*:-*) ${bashValues(flags)} ;;`, ...values, `*) ${bashValues(operands)} ;;`];
  return `    ${pattern})
      case $previous:$current in
${cases.map((line) => `        ${line}`).join('\n')}
      esac ;;`;
}

function bashValues({ words, files }: Values): string {
  return `words=${shellQuoted(words.join(' '))}${files ? ' files=yes' : ''}`;
}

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
${[...commands.map((each) => zshBranch(each.name, each, zshValues(each.operands))), zshBranch('*', program, firstWord)].join('\n')}
  esac
}
if [[ $funcstack[1] == _${name} ]]; then _${name} "$@"; else compdef _${name} ${name}; fi
`;
}

function zshBranch(pattern: string, { options }: CommandOutline, operands: string): string {
  const specs = [...options.flatMap(zshOptionSpecs), `*:argument:${operands}`].map(shellQuoted);
  return `    ${pattern}) _arguments \\\n      ${specs.join(' \\\n      ')} ;;`;
}

function zshOptionSpecs({ flags, description, value }: OptionOutline): string[] {
  const explanation = `[${description.replace(/[[\]:\\]/g, '\\$&')}]`;
  return flags.map((flag) =>
    value ? `*${flag}=${explanation}:value:${zshValues(value)}` : flag + explanation,
  );
}

function zshValues({ words, files }: Values): string {
  if (words.length === 0) return files ? '_files' : ' ';
  return files ? `{compadd ${words.join(' ')}; _files}` : `(${words.join(' ')})`;
}

export function fishCompletion(program: ProgramOutline): string {
  const { name, commands } = program;
  const noCommand = `not __fish_seen_subcommand_from ${commands.map((command) => command.name).join(' ')}`;
  const under = (condition: string, rules: readonly string[]): string[] =>
    rules.map((rule) => `complete -c ${name} -n ${shellQuoted(condition)} ${rule}\n`);
  const names = commands.map((command) => `-a ${command.name} -d ${shellQuoted(command.description)}`);
  return [
    ...under(noCommand, [...names, ...fishRules(program)]),
    ...commands.flatMap((each) => under(`__fish_seen_subcommand_from ${each.name}`, fishRules(each))),
  ].join('');
}

function fishRules({ options, operands }: CommandOutline): string[] {
  const optionRules = options.map(({ flags, description, value }) => {
    const names = flags.map((flag) =>
      flag.startsWith('--') ? `-l ${flag.slice(2)}` : `-s ${flag.slice(1)}`,
    );
    return [...names, ...(value ? ['-r', fishValues(value)] : []), '-d', shellQuoted(description)].join(' ');
  });
  return [...optionRules, fishValues(operands)];
}

function fishValues({ words, files }: Values): string {
  return `${files ? '' : '-f '}-a ${shellQuoted(words.join(' '))}`;
}
