// On Linux a file's name is any bytes, and an archive from another system often brings names that are not
// UTF-8. In such a name, each byte from 0x80 up is kept as a lone surrogate, which no other name holds.
import { isUtf8 } from 'node:buffer';
import { type Dirent, existsSync, readdirSync, readFileSync } from 'node:fs';

const FIRST_STAND_IN = 0xdc00;
const STAND_IN = /([\udc80-\udcff])/u;

/** Node puts U+FFFD in place of bytes that it cannot decode. */
const isGarbled = (name: string): boolean => name.includes('\ufffd');

function nameOf(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return String.fromCharCode(...Array.from(bytes, (byte) => (byte < 0x80 ? byte : FIRST_STAND_IN + byte)));
}

/** A path to pass to `node:fs`: the original bytes, if it has a name that is not UTF-8. */
export function systemPath(path: string): string | Buffer {
  if (!STAND_IN.test(path) || process.platform === 'win32') return path;
  const bytesOf = (part: string): Buffer =>
    STAND_IN.test(part) ? Buffer.of(part.charCodeAt(0) - FIRST_STAND_IN) : Buffer.from(part);
  return Buffer.concat(path.split(STAND_IN).map(bytesOf));
}

/** A name for a new file, in which bytes that were not UTF-8 are taken as Latin-1. */
export function unicodeName(name: string): string {
  const path = systemPath(name);
  return typeof path === 'string' ? path : path.toString('latin1');
}

/** Like `readdirSync`, but names that are not UTF-8 keep their bytes. */
export function entriesOf(folder: string): Dirent[] {
  const path = systemPath(folder);
  const entries = readdirSync(path, { withFileTypes: true });
  if (!entries.some(({ name }) => isGarbled(name))) return entries;
  const names = readdirSync(path, 'buffer').map(nameOf);
  return entries.map((entry, index) => Object.assign(entry, { name: names[index]! }));
}

const RAW_ARGUMENTS = '/proc/self/cmdline';

/** The arguments after the program's name. If Node has garbled one, they are read again as bytes. */
export function commandLineArguments(): string[] {
  const args = process.argv.slice(2);
  if (!args.some(isGarbled) || !existsSync(RAW_ARGUMENTS)) return args;
  const raw = readFileSync(RAW_ARGUMENTS, 'latin1').split('\0').slice(0, -1).slice(-args.length);
  const parts = (argument: string): string[] =>
    argument.split('/').map((part) => nameOf(Buffer.from(part, 'latin1')));
  return raw.map((argument) => parts(argument).join('/'));
}
