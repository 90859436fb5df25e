// A puzzle's events for a pipe or a plain terminal: as grids, as sentences, or as JSON.

import { type Cell, cellName, sizeName } from '../../engine/grid.ts';
import type { Refusal } from '../../loop.ts';
import { printableJson } from '../../notation/text.ts';
import { renderHelp } from '../../view/help.ts';
import { toJson } from '../../view/json-events.ts';
import { paragraphs } from '../../view/screen/layout.ts';
import type { PlayFormat, Style } from '../../view/style.ts';
import type { Step } from './logic/coach.ts';
import type { PuzzleEvent, Solving } from './model.ts';
import { writePuzzle } from './notation/grid.ts';
import { renderPaper } from './view.ts';
import * as words from './words.ts';

export function transcribePuzzle(
  event: PuzzleEvent,
  solving: Solving,
  format: PlayFormat,
  style: Style,
): string[] {
  if (format === 'json') return puzzleJson(event, solving).map(printableJson);
  const sentences = words.puzzleSentences(event, solving, style.letteredRows);
  if (format === 'line') return sentences;
  const { paper, grade, daily } = solving;
  const wrapped = (texts: readonly string[]): string[] =>
    style.isPiped ? [...texts] : paragraphs(texts, style.width);
  switch (event.kind) {
    case 'start':
      return [
        ...wrapped([`${words.titleOf(paper.puzzle, grade, daily)}.`, words.RULES, words.LEGEND]),
        ...renderPaper(paper, style),
        '',
      ];
    case 'mark':
    case 'undo':
      return [
        ...wrapped([words.describeChange(event.kind, event.changed)]),
        ...renderPaper(paper, style),
        '',
      ];
    case 'help':
      return renderHelp(words.HELP, style.width);
    default:
      return wrapped(sentences);
  }
}

/** The other formats have it only on stderr. */
export function transcribeRefusal(refusal: Refusal, format: PlayFormat): string[] {
  return format === 'json' ? toJson(refusal).map(printableJson) : [];
}

function names(cells: readonly Cell[]): string[] {
  return cells.map(cellName);
}

export function stepJson({ technique, text, ship, water, chain }: Step): object {
  return { technique, text, ship: names(ship), water: names(water), chain };
}

function puzzleJson(event: PuzzleEvent, solving: Solving): object[] {
  const { paper, grade, daily, isSolved } = solving;
  const { puzzle, hints } = paper;
  const marks = (): object => ({
    ship: names(paper.cellsMarked('ship')),
    water: names(paper.cellsMarked('water')),
  });
  switch (event.kind) {
    case 'start': {
      const { size, fleet, rowTotals, columnTotals } = puzzle;
      const description = { size: sizeName(size), fleet, rowTotals, columnTotals, grade, daily };
      return [{ event: 'start', puzzle: writePuzzle(puzzle), ...description, ...marks() }];
    }
    case 'mark':
    case 'undo': {
      const { ship, water, clear } = event.changed;
      return [{ event: event.kind, ship: names(ship), water: names(water), clear: names(clear) }];
    }
    case 'hint':
      return [{ event: 'hint', ...stepJson(event.step), place: event.step.place }];
    case 'check':
      return [{ event: 'check', mistakes: names(event.mistakes) }];
    case 'status':
    case 'help':
      return [
        {
          event: event.kind,
          text: words.puzzleSentences(event, solving).join('\n'),
          ...(event.kind === 'status' && marks()),
        },
      ];
    case 'end':
      return [{ event: 'end', solved: isSolved, grade, hints, streak: event.streak }];
  }
}
