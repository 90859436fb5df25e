// The one way from a line to a game, whether the line was typed, piped or saved.
import { Game } from '../engine/game.ts';
import { assertLayout } from '../engine/layouts/judge.ts';
import { type GameRecord, isHuman } from '../engine/occupant.ts';
import { type PerPlayer, PLAYERS, type Player, perPlayer } from '../engine/players.ts';
import { fail, type Location, locate, ProblemError } from '../engine/problem.ts';
import type { Random } from '../engine/random.ts';
import type { Ship } from '../engine/ship.ts';
import { type Directive, isSetting, parseDirective } from '../notation/script/directive.ts';
import { keywordOf } from '../notation/script/keywords.ts';
import { type Action, isTableHeader, parseActions } from '../notation/script/moves.ts';
import type { Line } from '../notation/text.ts';
import { contentOf, contentStart } from '../notation/text.ts';
import type { Listener } from './events.ts';
import { Placement } from './placement.ts';
import { type Plan, Setup } from './setup.ts';
import { Turns } from './turns.ts';

export type Statement =
  Action | ({ readonly at: Location } & (Directive | { readonly kind: 'place'; readonly line: Line }));

/** A script has settings, then fleets, then moves. This keeps the stage, and does nothing by itself. */
export class Interpreter {
  #setup?: Setup;
  #plan?: Plan;
  #placements?: PerPlayer<Placement>;
  #turns?: Turns;

  constructor(
    start: Setup | Plan | GameRecord,
    private readonly random: Random,
    private readonly emit: Listener,
  ) {
    if (start instanceof Setup) this.#setup = start;
    else if ('game' in start) this.#resume(start);
    else this.#adopt(start);
  }

  /** While a record is read, a computer's fleet and moves are lines like any other. */
  get isRecord(): boolean {
    return this.#setup?.isRecord ?? false;
  }

  /** There once the settings have ended. */
  get plan(): Plan | undefined {
    return this.#plan;
  }

  /** There once both fleets are complete. */
  get turns(): Turns | undefined {
    return this.#turns;
  }

  /** The players whose fleets are not complete. */
  get unplaced(): Player[] {
    return PLAYERS.filter((player) => this.#placements && !this.#placements[player].isComplete);
  }

  /** Whose ships the next lines place. */
  get placer(): Player | undefined {
    return this.unplaced.find((player) => this.isRecord || isHuman(this.#plan!.occupants[player]));
  }

  /** Reading the first line that is not a setting ends the settings. */
  parse(line: Line): Statement[] {
    if (contentOf(line) === '' || isTableHeader(line)) return [];
    const at = contentStart(line);
    const directive = parseDirective(line);
    if (!directive || !isSetting(directive)) this.endSettings();
    if (directive) return [{ ...directive, at }];
    const isShip = this.placer && !['quit', 'help'].includes(keywordOf(line) ?? '');
    return isShip ? [{ kind: 'place', line, at }] : parseActions(line, this.#plan!.rules.size);
  }

  execute(statement: Statement): void {
    locate(statement.at, () => {
      if (isSetting(statement)) {
        if (this.#plan) fail('syntax', 'settings must come before the first ship or move');
        this.#setup!.apply(statement);
      } else if (statement.kind === 'bad') throw new ProblemError([statement.problem]);
      else if (statement.kind === 'help') this.emit({ kind: 'help' });
      else if (statement.kind === 'ships') this.setFleet(statement.player, statement.ships);
      else if (statement.kind === 'place') this.#place(statement.line);
      else if (!this.#turns)
        fail('expectation', `the game has not begun: player ${this.unplaced[0]} has no fleet`);
      else if (statement.kind === 'winner') this.#turns.expectWinner(statement.player);
      else this.#turns.perform(statement);
    });
  }

  endSettings(): void {
    if (!this.#plan) this.#adopt(this.#setup!.plan());
  }

  setFleet(player: Player, ships: readonly Ship[]): void {
    if (!this.unplaced.includes(player) || this.#placements![player].ships.length > 0) {
      fail('fleet', `player ${player} has ships already`);
    }
    const { rules } = this.#plan!;
    assertLayout(rules, ships);
    this.#placements![player] = new Placement(rules, ships);
    this.#beginIfReady();
  }

  #adopt(plan: Plan): void {
    this.#plan = plan;
    this.#placements = perPlayer((player) => new Placement(plan.rules, plan.fleets[player]));
    for (const text of plan.notes) this.emit({ kind: 'note', text });
    this.#beginIfReady();
  }

  #resume(record: GameRecord): void {
    const { game, occupants } = record;
    this.#plan = { rules: game.rules, occupants, fleets: game.startingFleets, notes: [] };
    this.#begin(record);
  }

  #place(line: Line): void {
    const player = this.placer!;
    try {
      this.#placements![player].enter(line, this.random);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      // Without this, a script that lacks a fleet is puzzled by what it is told about its first shot.
      const prefix = `placing player ${player}'s ships: `;
      throw new ProblemError(error.problems.map((each) => ({ ...each, message: prefix + each.message })));
    }
    this.#beginIfReady();
  }

  #beginIfReady(): void {
    if (this.unplaced.length > 0) return;
    const { rules, occupants } = this.#plan!;
    const fleets = perPlayer((player) => this.#placements![player].ships);
    this.#begin({ game: new Game(rules, fleets, occupants[2].kind === 'target'), occupants });
  }

  #begin(record: GameRecord): void {
    this.#turns = new Turns(record, this.random, this.emit);
    this.emit({ kind: 'start', record });
    if (record.game.winner) this.emit({ kind: 'end', record, chosen: [] });
  }
}
