// The bytes of users' files and pipes become text here, and nowhere else.
import { isAscii } from 'node:buffer';
import { createRequire } from 'node:module';
import { MAX_LINE_BYTES } from '../notation/text.ts';

/** The encodings that the manual promises. What chardet takes for none of these is Windows-1252. */
const UNICODE = ['UTF-8', 'UTF-16LE', 'UTF-16BE'];
/** chardet is at least this sure of a byte-order mark, and of well-formed UTF-8. Below it, it only guesses. */
const SURE = 80;
const SAMPLE_BYTES = 256;

/**
 * chardet names the encoding. It is slow to load, and slow on long texts, so it is given a sample that starts just
 * before the first byte beyond ASCII: a byte-order mark must count only at the very start. It cannot tell UTF-16
 * without that mark, which has a zero in every other byte.
 */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] && bytes[1] === 0 && bytes[3] === 0) return 'UTF-16LE';
  if (bytes[0] === 0 && bytes[1] && bytes[2] === 0) return 'UTF-16BE';
  if (isAscii(bytes)) return 'ASCII';
  const start = bytes.findIndex((byte) => byte > 0x7f);
  const { analyse }: typeof import('chardet') = createRequire(import.meta.url)('chardet');
  const matches = analyse(bytes.subarray(Math.max(0, start - 1), start + SAMPLE_BYTES));
  return (
    matches.find(({ name, confidence }) => UNICODE.includes(name) && confidence >= SURE)?.name ??
    'windows-1252'
  );
}

const [LINE_FEED, RETURN] = [0x0a, 0x0d];

/** Decodes a file or a pipe, a chunk at a time. The first line that is not ASCII settles the encoding. */
export class Decoder {
  #decoder?: InstanceType<typeof TextDecoder>;
  /** The start of a line, which may end in half a character. */
  #held: Buffer = Buffer.alloc(0);

  /** The text of the chunk, as far as it is certain. The last chunk also gives what was held back. */
  decode(chunk: Uint8Array, isLast = false): string {
    if (this.#decoder)
      return this.#decoder.decode(chunk, { stream: true }) + (isLast ? this.#decoder.decode() : '');
    const bytes = Buffer.concat([this.#held, chunk]);
    const isWhole = isLast || bytes.length > MAX_LINE_BYTES;
    const end = isWhole
      ? bytes.length
      : Math.max(bytes.lastIndexOf(LINE_FEED), bytes.lastIndexOf(RETURN)) + 1;
    const encoding = encodingOf(bytes.subarray(0, end));
    if (encoding === 'ASCII') {
      this.#held = bytes.subarray(end);
      return bytes.toString('ascii', 0, end);
    }
    this.#decoder = new TextDecoder(encoding);
    return this.decode(bytes, isLast);
  }
}

/** A whole file's text, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new Decoder().decode(bytes, true);
}
