import { fail } from '../engine/problem.ts';
import type { BoardFile } from '../game/boards.ts';
import { type ReadOptions, readBoard } from '../notation/board/read.ts';
import { isRecord } from '../notation/script/record.ts';
import { readTextFile } from '../system/files.ts';

/** A board to play with or to add to. `reading` says how its cells are written. */
export function openBoard(path: string, reading?: ReadOptions): BoardFile {
  const { file, text } = readTextFile(path);
  if (isRecord(text)) {
    const remedy = 'play it again with --script, go on with --resume, or check it with "battleship replay"';
    fail('syntax', `this is a saved game, not a board: ${remedy}`, { file, line: 1, column: 1 });
  }
  return { file, read: (rules, rulesSource) => readBoard(text, { ...reading, file, rules, rulesSource }) };
}
