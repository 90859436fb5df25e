import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Decoder } from '../../src/system/decode.ts';

function inChunks(bytes, size) {
  const decoder = new Decoder();
  let text = '';
  for (let start = 0; start < bytes.length; start += size)
    text += decoder.decode(bytes.subarray(start, start + size));
  return text + decoder.decode(new Uint8Array(), true);
}

test('Unicode decodes the same wherever its chunks are cut', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'A1\né—ж🚢') });
  const forms = fc.constantFrom(['', 'utf8'], ['\ufeff', 'utf8'], ['\ufeff', 'utf16le']);
  fc.assert(
    fc.property(texts, forms, fc.integer({ min: 1, max: 9 }), (text, [mark, encoding], size) => {
      expect(inChunks(Buffer.from(mark + text, encoding), size)).toBe(text);
    }),
    { numRuns: 1000 },
  );
});

test('a byte-order mark after other lines does not change how those are read', () => {
  const bytes = Buffer.concat([Buffer.from('random\n'), Buffer.from('\ufeffA1\n', 'utf16le')]);
  expect(inChunks(bytes, 100)).toMatch(/^random\n/);
});

test('anything else is Windows-1252, up to its last byte', () => {
  const bytes = Buffer.from('B7 \x96 touch\xe9\nC3 coul\xe9', 'latin1');
  for (const size of [1, 11, 100]) expect(inChunks(bytes, size)).toBe('B7 – touché\nC3 coulé');
});
