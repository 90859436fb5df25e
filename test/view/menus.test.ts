import fc from 'fast-check';
import picocolors from 'picocolors';
import { expect, test } from 'vitest';
import { drawTitleScreen } from '../../src/features/menu/title-view.ts';
import { drawList } from '../../src/ui/menu-view.ts';
import { sampleBattle } from '../../src/ui/samples.ts';
import { widest } from '../../src/view/screen/layout.ts';
import { fittedSea } from '../../src/view/screen/sea.ts';

const colors = picocolors.createColors(true);
const style = { colors, marks: 'standard', theme: 'ascii', letteredRows: false };
const sample = sampleBattle();

const anySpace = fc.record({
  width: fc.integer({ min: 30, max: 160 }),
  height: fc.integer({ min: 4, max: 50 }),
});
const entries = Array.from({ length: 14 }, (_, place) => ({
  name: `Entry ${place} ${'word '.repeat(place % 5)}`.trim(),
  description: 'word '.repeat(place).trim(),
  heading: { 0: 'First', 6: 'Second', 8: 'Third', 12: '' }[place],
}));
const listAt = (current) => ({ message: 'Menu', entries, current, typed: '' });

test.each([
  ['the title screen', (list, notices, space) => drawTitleScreen({ list, notices }, space, colors)],
  [
    'a list',
    (list, notices, space) =>
      drawList(
        { title: 'List', list, notices, picture: (room) => fittedSea(sample, room, style) },
        space,
        colors,
      ),
  ],
])('%s fits any window, and shows the current entry', (_, draw) => {
  fc.assert(
    fc.property(anySpace, fc.nat(13), fc.nat(60), (space, current, words) => {
      const lines = draw(listAt(current), words > 0 ? ['notice '.repeat(words).trim()] : [], space);
      expect(lines.length).toBeLessThanOrEqual(space.height);
      expect(widest(lines)).toBeLessThanOrEqual(space.width);
      expect(lines.join('\n')).toContain(`> Entry ${current} `);
    }),
  );
});
