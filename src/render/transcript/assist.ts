// The events of `assist` as lines of output. It has one chart, and no turns.

import { cellIndex, cellName } from '../../engine/grid.ts';
import { type Shot, shotsOf } from '../../engine/move.ts';
import type { GameRecord } from '../../engine/record.ts';
import { shipName } from '../../engine/ship.ts';
import { answerName, cellsIn } from '../../engine/view.ts';
import { plural } from '../../engine/words.ts';
import { describeRules } from '../../notation/rules.ts';
import { printableJson } from '../../notation/text.ts';
import type { AssistEvent, Call } from '../../session/assist/events.ts';
import { renderHeat, renderWaters } from '../../view/grids.ts';
import { renderHelp } from '../../view/help.ts';
import { toJson } from '../../view/json-events.ts';
import { rulesName } from '../../view/names.ts';
import { percent } from '../../view/numbers.ts';
import type { PlayFormat, Style } from '../../view/style.ts';
import { toSentences } from '../../view/transcript.ts';

export const ASSIST_WORDS = [
  ['miss, hit, sunk', 'the answer to the shot that was called; also m, h, s'],
  ['B7 hit', 'any other shot, with its answer'],
  ['sunk 3', 'says which ship sank; also sunk B6-B8, sunk cruiser'],
  ['u, undo', 'take back the last answer'],
  ['volley 3', 'call that many shots at a time, for a salvo'],
  ['heat', "every cell's chance of holding a ship"],
  ['status', 'the chart, in words'],
  ['q, quit', 'leave the game, to resume it later'],
] as const;

export function transcribeAssist(event: AssistEvent, format: PlayFormat, style: Style): string[] {
  if (format === 'json') return assistJson(event).map(printableJson);
  if (format === 'line') return assistSentences(event);
  if (event.kind === 'help') return renderHelp(ASSIST_WORDS, style.width);
  if (event.kind === 'call' || event.kind === 'heat') {
    const chart = renderHeat(event.record.game.view(1), event.chances, style);
    return [...chart, ...(event.kind === 'call' ? assistSentences(event) : []), ''];
  }
  const isWon = event.kind === 'end' && event.record.game.winner;
  return [
    ...(isWon ? renderWaters({ view: event.record.game.view(1) }, style) : []),
    ...assistSentences(event),
  ];
}

function assistJson(event: AssistEvent): object[] {
  if (event.kind === 'undo') return [{ event: 'undo', cell: cellName(event.shot.cell) }];
  if (event.kind === 'help' || event.kind === 'status') {
    return [{ event: event.kind, text: assistSentences(event).join('\n') }];
  }
  if (event.kind !== 'call') return toJson(event);
  const [hint] = toJson({ kind: 'hint', player: 1, cell: event.cells[0]!, chance: chanceOf(event) });
  return [{ ...hint, volley: event.cells.length > 1 ? event.cells.map(cellName) : undefined }];
}

export function assistSentences(event: AssistEvent): string[] {
  switch (event.kind) {
    case 'start': {
      const { rules, moves } = event.record.game;
      const resumed = moves.length > 0 ? [`Resumed after ${plural(moves.length, 'shot')}.`] : [];
      return [`At a real table, by the ${rulesName(rules)} rules: ${describeRules(rules)}.`, ...resumed];
    }
    case 'move':
      return shotsOf(event.move).map((shot) => `${describeShot(shot)}.`);
    case 'undo':
      return [`Taken back: ${describeShot(event.shot)}.`];
    case 'call':
      return [describeCall(event)];
    case 'status':
      return describeChart(event.record);
    case 'help':
      return ASSIST_WORDS.map(([word, meaning]) => `${word}: ${meaning}.`);
    case 'end':
      return [describeProgress(event.record)];
    default:
      return toSentences(event);
  }
}

function chanceOf({ record, cells, chances }: Call): number {
  return chances[cellIndex(record.game.rules.size, cells[0]!)]!;
}

function describeCall(call: Call): string {
  const names = call.cells.map(cellName);
  if (names.length > 1) return `Fire at ${names.join(' ')}, and give the answers in that order.`;
  return `Fire at ${names[0]}: a ${percent(chanceOf(call))} chance of a hit.`;
}

export function describeShot(shot: Shot): string {
  return `${cellName(shot.cell)} ${answerName(shot)}`;
}

export function describeProgress({ game }: GameRecord): string {
  const shots = plural(game.score(1).shots, 'shot');
  if (game.winner) return `The whole fleet is sunk, in ${shots}.`;
  return `After ${shots}, these lengths are afloat: ${game.view(1).afloat.join(', ')}.`;
}

function describeChart(record: GameRecord): string[] {
  const view = record.game.view(1);
  const list = (names: readonly string[]): string => names.join(', ') || 'none';
  return [
    describeProgress(record),
    `Sunk: ${list(view.sunk.map(shipName))}.`,
    `Hits on ships afloat: ${list(cellsIn(view, 'hit').map(cellName))}.`,
    `Misses: ${list(cellsIn(view, 'miss').map(cellName))}.`,
  ];
}
