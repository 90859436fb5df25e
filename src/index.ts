// The library. Everything here is a promise to its users, so add to it sparingly.
export { chances } from './computer/chances.ts';
export { STRATEGIES } from './computer/strategies.ts';
export type { AsyncStrategy, PastGame, Strategy } from './computer/strategy.ts';
export { Game, type OpenMove as Move } from './engine/game.ts';
export { type Cell, cellName, type Size } from './engine/grid.ts';
export { judgeLayout } from './engine/layouts/judge.ts';
export { randomLayout } from './engine/layouts/random-layout.ts';
export type { Shot } from './engine/move.ts';
export type { Level, Occupant, Player } from './engine/players.ts';
export { type Problem, type ProblemCode, ProblemError } from './engine/problem.ts';
export type { Score } from './engine/public-game.ts';
export { Random } from './engine/random.ts';
export { type Answers, PRESETS, type Rules, type Turn } from './engine/rules.ts';
export { type Ship, shipName } from './engine/ship.ts';
export { type Answer, cellsIn, type Result, type View } from './engine/view.ts';
export { explainPuzzle, gradePuzzle, type Step as PuzzleStep } from './features/puzzle/logic/coach.ts';
export { generatePuzzle, type PuzzleRequest } from './features/puzzle/logic/generator.ts';
export type { Given, Grade, Puzzle } from './features/puzzle/logic/puzzle.ts';
export { type Solutions, solvePuzzle } from './features/puzzle/logic/solver.ts';
export { writePuzzle } from './features/puzzle/notation/grid.ts';
export { readPuzzle } from './features/puzzle/notation/read.ts';
export {
  type OpenRecord as GameRecord,
  readOpenRecord as readRecord,
  writeOpenRecord as writeRecord,
} from './game/records.ts';
export { type ErrorPosition, type MeasuredGame, type MeasureOptions, measure } from './match/measure.ts';
export type { MatchReport, PlayerReport, ShotStatistics } from './match/results.ts';
export { type BoardReading, readBoard } from './notation/board/read.ts';
export { type Board, writeBoard } from './notation/board/write.ts';
export { parseCell } from './notation/cell.ts';
export { parseShips } from './notation/ship.ts';
export type { BoardFormat } from './notation/values.ts';
