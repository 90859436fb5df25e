import { type ChanceMap, chanceMap } from '../../computer/chances.ts';
import { STRATEGIES } from '../../computer/strategies.ts';
import { type Cell, sameCell } from '../../engine/grid.ts';
import { shotsOf } from '../../engine/move.ts';
import { fail } from '../../engine/problem.ts';
import type { Random } from '../../engine/random.ts';
import { type GameRecord, newRecord } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { play } from '../../engine/table.ts';
import { cellsIn, type View } from '../../engine/view.ts';
import { answerFor } from '../../features/assist/answers.ts';
import type { AssistLine, Report } from '../../features/assist/words.ts';
import { type GameEvent, heatEvents, type Listener } from '../../game/events.ts';
import type { AssistEvent } from './events.ts';

/** The record of a game at a real table, where neither fleet is in the computer. */
export function newPaperGame(rules: Rules): GameRecord {
  return newRecord({ rules, occupants: { 1: { kind: 'human' }, 2: { kind: 'paper' } }, fleets: {} });
}

/** Keeps the chart of an enemy at a real table, and calls the shots that `hard` would fire. */
export class Assistant {
  #record: GameRecord;
  #calls: readonly Cell[] = [];
  /** What was called before each shot, so that `undo` brings the same call back. */
  readonly #earlierCalls: (readonly Cell[])[] = [];
  #map?: ChanceMap;
  /** A salvo shrinks as the player's own ships sink, which only the player can tell. */
  #volleySize: number;

  constructor(
    record: GameRecord,
    private readonly random: Random,
    private readonly recorder: Listener,
    private readonly listener: (event: AssistEvent) => void,
  ) {
    const { turn, fleet } = record.game.rules;
    this.#record = record;
    this.#volleySize = turn === 'salvo' ? fleet.length : 1;
  }

  get record(): GameRecord {
    return this.#record;
  }

  get view(): View {
    return this.#record.game.view(1);
  }

  /** The cells to fire at next. None once the fleet has sunk. */
  get calls(): readonly Cell[] {
    return this.#calls;
  }

  get chances(): readonly number[] {
    return this.#chanceMap.chances;
  }

  get #chanceMap(): ChanceMap {
    this.#map ??= chanceMap(this.view);
    return this.#map;
  }

  begin(): void {
    this.#announce({ kind: 'start', record: this.#record });
    this.#goOn();
  }

  /** A line that is refused throws, and changes nothing. `quit` is left to the caller. */
  take(line: AssistLine): void {
    const record = this.#record;
    if (line.kind === 'undo') this.#undo();
    else if (line.kind === 'help') this.listener({ kind: 'help' });
    else if (line.kind === 'status') this.listener({ kind: 'status', record, player: 1 });
    else {
      record.game.assertUnfinished();
      if (line.kind === 'report') this.#report(line);
      else if (line.kind === 'volley') this.#resize(line.shots);
      else if (line.kind === 'heat')
        for (const event of heatEvents(record, this.#chanceMap)) this.listener(event);
      else if (line.kind === 'hint') this.#goOn();
    }
  }

  /** Says how the game stands, unless its end was told already. */
  leave(): void {
    if (!this.#record.game.winner) this.listener({ kind: 'end', record: this.#record, chosen: [] });
  }

  #report(report: Report): void {
    const record = this.#record;
    const cell = report.cell ?? this.#calls[0]!;
    record.game.assertTarget(1, cell, []);
    const others = this.#calls.filter((each) => !sameCell(each, cell));
    const hinted = others.length < this.#calls.length;
    const move = play(record, {
      kind: 'fire',
      cells: [cell],
      answers: [answerFor(this.view, cell, report)],
      hinted,
    });
    this.#earlierCalls.push(this.#calls);
    // A shot of the player's own takes the place of the volley's last.
    this.#calls = hinted ? others : others.slice(0, -1);
    this.#map = undefined;
    this.#announce({ kind: 'move', record, move });
    this.#goOn();
  }

  #undo(): void {
    const { game } = this.#record;
    const [shot] = game.moves.slice(-1).flatMap(shotsOf);
    if (!shot) fail('syntax', 'there is no shot to take back');
    this.#record = { ...this.#record, game: game.after(game.moves.length - 1) };
    this.#calls = this.#earlierCalls.pop() ?? [];
    this.#map = undefined;
    // To the recorder, a game that has lost a move is one that starts again.
    this.recorder({ kind: 'start', record: this.#record });
    this.listener({ kind: 'undo', record: this.#record, shot });
    this.#goOn();
  }

  #resize(shots: number): void {
    this.#volleySize = shots;
    this.#calls = [];
    this.#goOn();
  }

  #announce(event: GameEvent): void {
    this.recorder(event);
    this.listener(event);
  }

  /** Calls the next shot, or ends the game. */
  #goOn(): void {
    const { view } = this;
    if (this.#record.game.winner) {
      this.#calls = [];
      this.listener({ kind: 'end', record: this.#record, chosen: [] });
      return;
    }
    if (this.#calls.length === 0) {
      const count = Math.min(this.#volleySize, cellsIn(view, 'untried').length);
      this.#calls = STRATEGIES.hard.shoot(view, count, this.random);
    }
    this.listener({ kind: 'call', record: this.#record, cells: this.#calls, chances: this.chances });
  }
}
