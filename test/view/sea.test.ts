import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'fast-string-width';
import picocolors from 'picocolors';
import { describe, expect, test } from 'vitest';
import { Chart } from '../../src/engine/chart.ts';
import { PRESETS } from '../../src/engine/rules.ts';
import { shipCells } from '../../src/engine/ship.ts';
import { parseCell } from '../../src/notation/cell.ts';
import { parseShips } from '../../src/notation/ship.ts';
import { widthOf } from '../../src/view/lines.ts';
import { drawSea } from '../../src/view/screen/sea.ts';
import { cornerOf, extentOf, fitViewport, SCALES } from '../../src/view/screen/viewport.ts';

const RULES = { ...PRESETS.russian, size: { columns: 7, rows: 5 }, fleet: [4, 3, 2, 1] };
const SHIPS = parseShips('A1-D1 G1-G3 A4-A5 C5');
const THEMES = ['ascii', 'unicode'];
const ANY_SIZE = { width: 999, height: 999 };
const SMALL = { width: 3, height: 1 };
const PROGRESSES = [0, 1, 2, 3, 4, 5, 6, 7].map((frame) => frame / 8);

const styleOf = (theme, hasColor = false) => ({
  colors: picocolors.createColors(hasColor),
  marks: 'standard',
  theme,
  letteredRows: false,
});
const viewportAt = (scale) => fitViewport(RULES.size, ANY_SIZE, { letteredRows: false, scales: [scale] });
const draw = (sea, scale, style) => drawSea(sea, viewportAt(scale), style);

const miss = (name) => ({ cell: parseCell(name), result: 'miss' });
const hit = (name) => ({ cell: parseCell(name), result: 'hit' });
const sinking = (ship) => ({ cell: ship.from, result: 'sunk', ship });

function seaAfter(...shots) {
  const view = new Chart(RULES);
  for (const shot of shots) view.mark(shot);
  return { view };
}

const landing = (shots, progress) => ({ ...seaAfter(...shots), impact: { shots, progress } });

/** The characters of one cell, in a picture without colour. */
function cellIn(lines, scale, cell) {
  const { x, y } = cornerOf(viewportAt(scale), cell);
  return lines
    .slice(y, y + scale.height)
    .map((line) => line.slice(x, x + scale.width))
    .join('\n');
}

test.each(THEMES)('ships, wrecks and water at every size, in %s', (theme) => {
  const afloat = { ...seaAfter(hit('B1'), miss('E4')), ships: SHIPS };
  const wrecked = seaAfter(...SHIPS.map(sinking));
  const pictures = SCALES.flatMap((scale) =>
    [afloat, wrecked].flatMap((sea) => draw(sea, scale, styleOf(theme))),
  );
  expect(pictures.map((line) => line.trimEnd()).join('\n')).toMatchSnapshot();
});

const CASES = THEMES.flatMap((theme) => SCALES.map((scale) => [theme, scale.width, scale.height]));

describe.each(CASES)('in %s cells of %ix%i', (theme, width, height) => {
  const scale = { width, height };
  const plain = styleOf(theme);
  const volley = [miss('E4'), hit('A5'), sinking(SHIPS[0]), sinking(SHIPS[1]), sinking(SHIPS[3])];

  test('every frame fills the picture exactly, with the same characters whether or not there is colour', () => {
    const extent = extentOf(viewportAt(scale));
    for (const progress of PROGRESSES) {
      const sea = landing(volley, progress);
      const lines = draw(sea, scale, styleOf(theme, true));
      for (const measure of [widthOf, stringWidth]) {
        expect(lines.map((line) => measure(line))).toEqual(Array(extent.height).fill(extent.width));
      }
      const withoutEdge = (line) => stripVTControlCharacters(line).slice(0, -1);
      expect(lines.map(withoutEdge)).toEqual(draw(sea, scale, plain).map(withoutEdge));
      expect(/^\p{ASCII}*$/u.test(lines.join(''))).toBe(theme === 'ascii');
    }
  });

  test('once the shots have landed, the picture is the still one', () => {
    const style = styleOf(theme, true);
    expect(draw(landing(volley, 1), scale, style)).toEqual(draw(seaAfter(...volley), scale, style));
  });

  test('a miss, a hit and a sinking each move, and never look alike', () => {
    const films = [miss('A1'), hit('A1'), sinking(SHIPS[0])].map((shot) =>
      PROGRESSES.map((progress) => draw(landing([shot], progress), scale, plain).join('\n')),
    );
    for (const film of films) expect(new Set(film).size).toBeGreaterThanOrEqual(4);
    PROGRESSES.forEach((_, frame) => {
      expect(new Set(films.map((film) => film[frame])).size).toBe(3);
    });
  });

  test('the waves close over every cell of a ship that sinks', () => {
    const waves = Array(height)
      .fill((theme === 'ascii' ? '~' : '≈').repeat(width))
      .join('\n');
    for (const ship of SHIPS) {
      const frames = PROGRESSES.map((progress) => draw(landing([sinking(ship)], progress), scale, plain));
      for (const cell of shipCells(ship))
        expect(frames.map((lines) => cellIn(lines, scale, cell))).toContain(waves);
    }
  });
});

test('shots that land out of view, or at its edge, leave the labels alone', () => {
  const framing = { letteredRows: false, scales: [SMALL], focus: parseCell('A1') };
  const viewport = fitViewport(RULES.size, { width: 13, height: 4 }, framing);
  const frameOf = ([top, ...rows]) => [top, ...rows.map((row) => row.slice(0, 3) + row.slice(-1))];
  const shots = [sinking(SHIPS[0]), hit('A3'), miss('G5')];
  const still = frameOf(drawSea(seaAfter(...shots), viewport, styleOf('ascii')));
  for (const progress of PROGRESSES) {
    expect(frameOf(drawSea(landing(shots, progress), viewport, styleOf('ascii')))).toEqual(still);
  }
});

test.each([
  ['a hit on your own waters', hit('B1'), true, true],
  ['a sinking there', sinking(SHIPS[3]), true, true],
  ['a miss there', miss('E4'), true, false],
  ["a hit on the enemy's", hit('B1'), false, false],
])('whether the frame raises the alarm after %s', (_, shot, own, isAlarmed) => {
  const sea = { ...seaAfter(shot), own, latest: [shot.cell] };
  expect(draw(sea, SMALL, styleOf('ascii'))[0].startsWith('!!')).toBe(isAlarmed);
  expect(draw(sea, SMALL, styleOf('ascii', true))[0].includes('\x1b[41m')).toBe(isAlarmed);
});

test('known water has another background than untried water', () => {
  const line = draw(seaAfter(sinking(SHIPS[3])), SMALL, styleOf('ascii', true))[4];
  expect(line).toContain('\x1b[44m . \x1b[49m');
  expect(line).toContain('\x1b[46m ~  ~  ~ \x1b[49m');
});

test.each(THEMES)(
  'without colour, chances are shades, with figures for the best and the crosshair, in %s',
  (theme) => {
    const chances = Array.from({ length: 35 }, (_, index) => index / 100);
    const lines = draw({ ...seaAfter(), chances, aim: parseCell('D2') }, SMALL, styleOf(theme));
    expect(lines.join('\n')).toMatchSnapshot();
  },
);
