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
  readonly commands: readonly CommandOutline[];
}

/** A command with its path, such as `battleship/puzzle/solve`. Each script builds that from the words typed so far. */
interface Branch extends CommandOutline {
  readonly path: string;
}

/** The command and all those below it. */
function branchesOf(command: CommandOutline, path: string = command.name): Branch[] {
  return [
    { ...command, path },
    ...command.commands.flatMap((each) => branchesOf(each, `${path}/${each.name}`)),
  ];
}

/** Quotes a text as one word, in a way that bash, zsh and fish all read alike. */
function shellQuoted(text: string): string {
  return `'${text.replace(/['\\]/g, String.raw`'\$&'`)}'`;
}

/** Keeps to what bash 3.2 has, and needs no bash-completion package. */
export function bashCompletion(program: CommandOutline): string {
  const { name } = program;
  const branches = branchesOf(program);
  return `_${name}() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD - 1]} command=${name} words= files= word
  # bash takes --format=json for three words.
  [[ $current == = ]] && current=
  [[ $previous == = ]] && previous=\${COMP_WORDS[COMP_CWORD - 2]}
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $command/$word in ${branches.map(({ path }) => path).join('|')}) command+=/$word ;; esac
  done
  case $command in
${branches.map(bashBranch).join('\n')}
  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
  [[ $files ]] || return 0
  compopt -o filenames 2> /dev/null
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
}
complete -F _${name} ${name}
`;
}

function bashBranch({ path, options, operands, commands }: Branch): string {
  const words = [...commands.map(({ name }) => name), ...operands.words];
  const flags = { words: options.flatMap((option) => option.flags), files: false };
  const values = options.flatMap(({ flags, value }) =>
    value ? `${flags.map((flag) => `${flag}:*`).join('|')}) ${bashValues(value)} ;;` : [],
  );
  const cases = [`*:-*) ${bashValues(flags)} ;;`, ...values, `*) ${bashValues({ ...operands, words })} ;;`];
  return `    ${path})
      case $previous:$current in
${cases.map((line) => `        ${line}`).join('\n')}
      esac ;;`;
}

function bashValues({ words, files }: Values): string {
  return `words=${shellQuoted(words.join(' '))}${files ? ' files=yes' : ''}`;
}

/** Works both as a file in `fpath` and when it is sourced. */
export function zshCompletion(program: CommandOutline): string {
  const { name } = program;
  const branches = branchesOf(program);
  return `#compdef ${name}
_${name}() {
  local command=${name} start=1 place
  local -a subcommands
  for (( place = 2; place < CURRENT; place++ )); do
    case $command/$words[place] in ${branches.map(({ path }) => path).join('|')}) command+=/$words[place] start=$place ;; esac
  done
  shift $(( start - 1 )) words
  (( CURRENT -= start - 1 ))
  case $command in
${branches.map(zshBranch).join('\n')}
  esac
}
if [[ $funcstack[1] == _${name} ]]; then _${name} "$@"; else compdef _${name} ${name}; fi
`;
}

function zshBranch({ path, options, operands, commands }: Branch): string {
  const described = commands.map(({ name, description }) => shellQuoted(`${name}:${description}`));
  const argument =
    commands.length > 0
      ? `{_describe command subcommands; ${operands.files ? '_files' : ''}}`
      : zshValues(operands);
  const specs = [...options.flatMap(zshOptionSpecs), `*:argument:${argument}`].map(shellQuoted);
  return `    ${path})
      subcommands=(${described.join('\n        ')})
      _arguments ${specs.join(' \\\n        ')} ;;`;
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

export function fishCompletion(program: CommandOutline): string {
  const { name } = program;
  const branches = branchesOf(program);
  const rules = branches.flatMap((branch) =>
    fishRules(branch).map((rule) => `complete -c ${name} -n '__${name}_is_at ${branch.path}' ${rule}`),
  );
  return `function __${name}_is_at
  set -l typed ${name}
  for word in (commandline -opc)
    contains -- $typed/$word ${branches.map(({ path }) => path).join(' ')}; and set typed $typed/$word
  end
  test $typed = $argv[1]
end
${rules.join('\n')}
`;
}

function fishRules({ options, operands, commands }: CommandOutline): string[] {
  const commandRules = commands.map(({ name, description }) => `-a ${name} -d ${shellQuoted(description)}`);
  const optionRules = options.map(({ flags, description, value }) => {
    const names = flags.map((flag) =>
      flag.startsWith('--') ? `-l ${flag.slice(2)}` : `-s ${flag.slice(1)}`,
    );
    return [...names, ...(value ? ['-r', fishValues(value)] : []), '-d', shellQuoted(description)].join(' ');
  });
  return [...commandRules, ...optionRules, fishValues(operands)];
}

function fishValues({ words, files }: Values): string {
  return `${files ? '' : '-f '}-a ${shellQuoted(words.join(' '))}`;
}
