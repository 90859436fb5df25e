// Gives every fixture to each command that reads one, in each format, whether it suits the command or not.
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';

const FIXTURES = join(import.meta.dirname, '../../fixtures');
const GAME_FORMATS = ['grid', 'line', 'json'];
const REPORT_FORMATS = ['text', 'json', 'github', 'junit', 'sarif'];
const TWO_FLEETS = 'random\nrandom\n';

/** The commands for the file `name`, each with its formats. */
function commandsFor(name, content) {
  return [
    { args: ['play', '--save', 'saved.txt'], input: content, formats: GAME_FORMATS },
    { args: ['play', name, '--vs', 'normal'], input: 'B7 fleet\n', formats: GAME_FORMATS },
    { args: ['play', '--resume', name, '--keep-going'], input: 'J10\nJ9\n', formats: GAME_FORMATS },
    { args: ['play', '--moves', name, '--moves', name], input: TWO_FLEETS, formats: GAME_FORMATS },
    {
      args: ['play', '--keep-going'],
      input: Buffer.concat([Buffer.from(TWO_FLEETS), content]),
      formats: GAME_FORMATS,
    },
    { args: ['place'], input: content, formats: ['grid', 'list', 'json', 'csv'] },
    { args: ['place', name, '--out', 'placed.txt'], formats: ['grid', 'list', 'json', 'csv'] },
    { args: ['assist', '--save', 'saved.txt'], input: content, formats: GAME_FORMATS },
    { args: ['assist', '--resume', name], input: 'miss\n', formats: GAME_FORMATS },
    { args: ['replay', name], formats: REPORT_FORMATS },
    { args: ['replay', name, '--watch'], formats: ['line'] },
    { args: ['review', name], formats: ['text', 'json'] },
    { args: ['validate', name], formats: REPORT_FORMATS },
  ];
}

/** `flags` are added to every command, for files that need rules or a notation. */
export async function compareFile(comparison, path, flags = []) {
  const content = readFileSync(path);
  const name = `input${extname(path)}`;
  for (const { args, input, formats } of commandsFor(name, content)) {
    for (const format of formats) {
      const command = {
        args: [...args, ...flags, '--seed', '1', '--format', format],
        input,
        files: { [name]: content },
      };
      await comparison.run(command, `battleship ${command.args.join(' ')}, given ${path}`);
    }
  }
}

export async function compareFixtures(comparison) {
  for (const entry of readdirSync(FIXTURES, { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) await compareFile(comparison, join(entry.parentPath, entry.name));
  }
  for (const command of ['validate', 'replay']) {
    for (const format of REPORT_FORMATS)
      await comparison.run({ args: [command, FIXTURES, '--format', format] });
  }
}
