import { type ChanceMap, chanceMap } from '../../computer/chances.ts';
import { STRATEGIES } from '../../computer/strategies.ts';
import { type Cell, sameCell } from '../../engine/grid.ts';
import { assertFleetFits } from '../../engine/layouts/random-layout.ts';
import { type FireOrder, type Order, type Shot, shotsOf } from '../../engine/move.ts';
import { fail, type Location } from '../../engine/problem.ts';
import type { Random } from '../../engine/random.ts';
import { type GameRecord, newRecord } from '../../engine/record.ts';
import { type Rules, volleySize } from '../../engine/rules.ts';
import type { Answer } from '../../engine/view.ts';
import { cellsIn, type View } from '../../engine/view.ts';
import { Battle, type BattleMessage, type Defender } from '../../game/battle.ts';
import { heatEvents } from '../../game/coach.ts';
import type { GameEvent, Save } from '../../game/events.ts';
import { type Accepted, attempt, deliver, type Message, type Model, tryStep } from '../../loop.ts';
import { contentOf, contentStart, type Line } from '../../notation/text.ts';
import { ambiguousAnswer, answersFor } from './answers.ts';
import { type AssistLine, assistWords, type HeardAnswer, parseAssistLine, writeVolley } from './lines.ts';

/** The cells to fire at next: one, or what is left of a volley. */
export interface Call {
  readonly kind: 'call';
  readonly record: GameRecord;
  readonly cells: readonly Cell[];
  /** Of every cell, row by row. */
  readonly chances: readonly number[];
}

export type AssistEvent =
  GameEvent | Call | { readonly kind: 'undo'; readonly record: GameRecord; readonly shot: Shot };

type Events = Generator<AssistEvent | Save | Accepted>;

/** The record of a game at a real table, where neither fleet is in the computer. */
export function newPaperGame(rules: Rules): GameRecord {
  assertFleetFits(rules);
  return newRecord({ rules, occupants: { 1: { kind: 'human' }, 2: { kind: 'paper' } }, fleets: {} });
}

/** A battle whose defender sits at a real table. It calls the shots that `hard` would fire, and is told the answers. */
export class Assistant implements Model<AssistEvent | Save>, Defender {
  /** The cell that a bare answer is for, if the player has chosen another than the one called. */
  aim?: Cell;
  /** The answers that fit the latest line, if it was refused because there are several. */
  doubt?: readonly Answer[];
  #battle: Battle;
  #calls: readonly Cell[] = [];
  /** What was called before each shot, so that `undo` brings the same call back. */
  readonly #earlierCalls: (readonly Cell[])[] = [];
  #map?: ChanceMap;
  /** What the line that is being played says was heard. */
  #heard?: HeardAnswer;

  constructor(
    record: GameRecord,
    private readonly random: Random,
    /** A salvo shrinks as the player's own ships sink, which only the player can tell. */
    private volleySize?: number,
  ) {
    this.#battle = new Battle(record, { defender: this });
  }

  get record(): GameRecord {
    return this.#battle.record;
  }

  get view(): View {
    return this.#battle.game.view(1);
  }

  /** The cells to fire at next. There are none once the fleet has sunk. */
  get calls(): readonly Cell[] {
    return this.#calls;
  }

  /** The cell that a bare answer is for. */
  get target(): Cell | undefined {
    return this.aim ?? this.#calls[0];
  }

  get map(): ChanceMap {
    this.#map ??= chanceMap(this.view);
    return this.#map;
  }

  /** The first call comes before any line is read, since a program waits for it. */
  *update(message: Message): Events {
    if (message.kind !== 'line') yield* this.#relay(message);
    if (message.kind === 'start') yield* this.#call();
    if (message.kind !== 'line' || contentOf(message.line) === '') return;
    this.doubt = undefined;
    const at = contentStart(message.line);
    yield* attempt(() => this.#take(message.line, at), at);
  }

  /** Finds the one answer that fits what was heard. */
  answer(order: Order, view: View): Order {
    const [cell] = (order as FireOrder).cells as [Cell];
    const answers = answersFor(view, cell, this.#heard!);
    if (answers.length === 1) return { ...(order as FireOrder), answers };
    this.doubt = answers;
    throw ambiguousAnswer(answers);
  }

  *#take(line: Line, at: Location): Events {
    const { game } = this.#battle;
    const request = parseAssistLine(line, game.rules);
    if (request.kind !== 'report') return yield* tryStep(() => this.#obey(request), at);
    game.assertUnfinished();
    yield* this.#report(request, at);
  }

  *#obey(request: AssistLine): Events {
    if (request.kind === 'undo') return yield* this.#undo();
    if (request.kind === 'help') return yield { kind: 'help', words: assistWords(this.view.rules) };
    if (request.kind === 'status') return yield { kind: 'status', record: this.record, player: 1 };
    this.#battle.game.assertUnfinished();
    if (request.kind === 'heat') yield* heatEvents(this.record, this.map);
    if (request.kind === 'hint') yield* this.#call();
    if (request.kind === 'volley') {
      this.volleySize = request.shots;
      this.#calls = [];
      yield this.#save();
      yield* this.#call();
    }
  }

  *#report(heard: HeardAnswer, at: Location): Events {
    const { moves } = this.#battle.game;
    const movesBefore = moves.length;
    const cell = heard.cell ?? this.target!;
    const others = this.#calls.filter((each) => !sameCell(each, cell));
    const hinted = others.length < this.#calls.length;
    this.#heard = heard;
    yield* this.#relay({ kind: 'instructions', instructions: [{ kind: 'shot', cell, hinted, at }] });
    if (moves.length === movesBefore) return;
    this.#earlierCalls.push(this.#calls);
    // A shot of the player's own takes the place of the volley's last.
    this.#calls = hinted ? others : others.slice(0, -1);
    this.#map = undefined;
    yield* this.#call();
  }

  *#undo(): Events {
    const { game, secretRecord } = this.#battle;
    const [shot] = game.moves.slice(-1).flatMap(shotsOf);
    if (!shot) fail('syntax', 'there is no shot to take back');
    this.#battle = new Battle(
      { ...secretRecord, game: game.after(game.moves.length - 1) },
      { defender: this },
    );
    deliver(this.#battle, { kind: 'start' });
    this.#calls = this.#earlierCalls.pop() ?? [];
    this.#map = undefined;
    yield this.#save();
    yield { kind: 'undo', record: this.record, shot };
    yield* this.#call();
  }

  *#call(): Events {
    const { view } = this;
    const { winner, rules } = this.#battle.game;
    this.aim = undefined;
    if (winner) this.#calls = [];
    else {
      const shots = this.volleySize ?? volleySize(rules, rules.fleet.length);
      const count = Math.min(shots, cellsIn(view, 'untried').length);
      if (this.#calls.length === 0) this.#calls = STRATEGIES.hard.shoot(view, count, this.random);
      yield { kind: 'call', record: this.record, cells: this.#calls, chances: this.map.chances };
    }
  }

  /** With no seat and no coach, this battle has no jobs. */
  *#relay(message: Message | BattleMessage): Events {
    for (const event of this.#battle.update(message))
      yield event.kind === 'save' ? this.#save() : (event as GameEvent | Accepted);
  }

  #save(): Save {
    const comment = this.volleySize === undefined ? undefined : writeVolley(this.volleySize);
    return { kind: 'save', record: this.#battle.secretRecord, comment };
  }
}
