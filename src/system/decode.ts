import { isUtf8 } from 'node:buffer';
import { encodingOf } from '../notation/text.ts';

const UTF8_MARK = Buffer.from('\ufeff');

/** Decodes bytes as they arrive. As in a whole file, what is not Unicode is taken as Windows-1252. */
export class StreamDecoder {
  #utf16?: InstanceType<typeof TextDecoder>;
  #hasBegun = false;
  #held: Buffer = Buffer.alloc(0);

  /** Without a chunk, gives what was held back. */
  decode(chunk?: Uint8Array): string {
    if (this.#utf16) return this.#utf16.decode(chunk, { stream: chunk !== undefined });
    // A copy, since the chunk's memory is used again.
    let bytes = Buffer.concat(chunk ? [this.#held, chunk] : [this.#held]);
    // One byte does not show the encoding, and the end of a chunk may cut a character.
    const end = !chunk ? bytes.length : !this.#hasBegun && bytes.length < 2 ? 0 : wholeCharacters(bytes);
    if (!this.#hasBegun && end > 0) {
      this.#hasBegun = true;
      const encoding = encodingOf(bytes);
      if (encoding !== 'utf-8') {
        this.#utf16 = new TextDecoder(encoding);
        return this.#utf16.decode(bytes, { stream: true });
      }
      if (bytes.subarray(0, UTF8_MARK.length).equals(UTF8_MARK)) {
        this.#held = Buffer.alloc(0);
        return this.decode(bytes.subarray(UTF8_MARK.length));
      }
    }
    this.#held = bytes.subarray(end);
    bytes = bytes.subarray(0, end);
    return isUtf8(bytes) ? bytes.toString() : new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** The length without a last UTF-8 sequence that still lacks bytes. */
function wholeCharacters(bytes: Uint8Array): number {
  for (let back = 1; back <= Math.min(3, bytes.length); back++) {
    const leadingOnes = Math.clz32(~(bytes.at(-back)! << 24));
    if (leadingOnes !== 1) return leadingOnes > back && leadingOnes <= 4 ? bytes.length - back : bytes.length;
  }
  return bytes.length;
}
