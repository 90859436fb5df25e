// The library. Everything here is a promise to its users, so add to it sparingly.
export { chances } from './computer/chances.ts';
export { type Level, STRATEGIES, type Strategy } from './computer/strategies.ts';
export { Game, type Move, type Player, type Score, type Shot } from './engine/game.ts';
export { type Cell, cellName, type Size } from './engine/grid.ts';
export { judgeLayout } from './engine/layout.ts';
export { type Problem, type ProblemCode, ProblemError } from './engine/problem.ts';
export { Random } from './engine/random.ts';
export { randomLayout } from './engine/random-layout.ts';
export { PRESETS, type Rules } from './engine/rules.ts';
export { type Ship, shipName } from './engine/ship.ts';
export type { View } from './engine/view.ts';
export { type BoardReading, readBoard } from './notation/board/read.ts';
export { type Board, type BoardFormat, writeBoard } from './notation/board/write.ts';
export { parseCell } from './notation/cell.ts';
export type { GameRecord, Occupant } from './notation/occupant.ts';
export { writeRecord } from './notation/record.ts';
export { parseShips } from './notation/ship.ts';
export { readRecord } from './play/read-record.ts';
