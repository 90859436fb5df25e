import { extname, isAbsolute } from 'node:path';
import { LEVELS } from '../../engine/players.ts';
import { errorCode, errorReason } from '../../system/errors.ts';
import { isFile, isFolder } from '../../system/files.ts';
import { splitCommand } from './command-line.ts';

const INTERPRETERS: Readonly<Record<string, string>> = {
  '.py': 'python3',
  '.js': 'node',
  '.mjs': 'node',
  '.cjs': 'node',
  '.rb': 'ruby',
  '.sh': 'sh',
  '.java': 'java',
  '.jar': 'java -jar',
};

/** Why the system could not start a command, and how to write it instead. */
export function startAdvice(command: string, error: unknown): string {
  const [program] = splitCommand(command);
  const file = [command, program].find(isFile);
  if (file) return `it is a file, so write the command that runs it, as in ${commandFor(file)}`;
  if (isFolder(program)) return 'it is a folder, so write a command, as in "python3 folder/bot.py"';
  if (!['ENOENT', 'ENOTDIR'].includes(errorCode(error))) return errorReason(error);
  return `no such program, and no level (${LEVELS.join(', ')}); write a command, as in "python3 bot.py"`;
}

function commandFor(file: string): string {
  const word = (path: string): string => (/\s/.test(path) ? `'${path}'` : path);
  const interpreter = INTERPRETERS[extname(file)];
  if (interpreter) return `"${interpreter} ${word(file)}"`;
  return `"${word(isAbsolute(file) || file.startsWith('.') ? file : `./${file}`)}" once it is executable`;
}
