import { assertLayout } from '../engine/layouts/judge.ts';
import { isHuman, type PerPlayer, PLAYERS, type Player, perPlayer } from '../engine/players.ts';
import { fail, locate, ProblemError, refusalOf } from '../engine/problem.ts';
import type { Random } from '../engine/random.ts';
import type { Plan } from '../engine/record.ts';
import type { Ship } from '../engine/ship.ts';
import type { CellNumbering } from '../notation/cell.ts';
import { isOutcome, type Preamble } from '../notation/script/directive.ts';
import { splitRefused } from '../notation/script/refused.ts';
import type { Statement, Words } from '../notation/script/statement.ts';
import { contentOf, type Line } from '../notation/text.ts';
import { Expectations } from './expectations.ts';
import { LATE_SETTING } from './instructions.ts';
import { Placement } from './placement.ts';
import type { Setup } from './setup.ts';

interface Placing {
  readonly name: 'ships';
  readonly plan: Plan;
  /** None for a fleet that a record calls unknown, or for someone who shoots alone. */
  readonly placements: Partial<PerPlayer<Placement>>;
}

/** The lines before a game's first move: settings, and then ships. */
export class Preparation {
  #stage: { readonly name: 'settings' } | Placing = { name: 'settings' };

  constructor(
    private setup: Setup,
    private readonly random: Random,
    private readonly expectations = new Expectations(),
  ) {}

  /** In a record, a computer's fleet and moves are lines like any other. */
  get isRecord(): boolean {
    return this.setup.isRecord;
  }

  get takesSettings(): boolean {
    return this.#stage.name === 'settings';
  }

  /** The game, with the fleets that are complete. Asking for it ends the settings. */
  get plan(): Plan {
    const { plan, placements } = this.#placing();
    const complete = (player: Player): readonly Ship[] | undefined =>
      placements[player]?.isComplete ? placements[player].ships : undefined;
    return { ...plan, fleets: perPlayer(complete) };
  }

  /** The players whose fleets are not complete, once the settings have ended. */
  get unplaced(): Player[] {
    const stage = this.#stage;
    return PLAYERS.filter(
      (player) => stage.name === 'ships' && stage.placements[player]?.isComplete === false,
    );
  }

  /** Whose ships the next words place. */
  get placer(): Player | undefined {
    return this.unplaced.find((player) => this.isRecord || isHuman(this.#placing().plan.occupants[player]));
  }

  /** Throws if the settings and the boards make no game. */
  endSettings(): void {
    this.#placing();
  }

  /** A player's fleet so far. Asking for it ends the settings. */
  placementOf(player: Player): Placement {
    return this.#placing().placements[player] ?? fail('fleet', `player ${player}'s fleet is unknown`);
  }

  /** Whether a statement that is no setting still belongs before the first move. Asking ends the settings. */
  wants(statement: Statement): boolean {
    this.endSettings();
    // A script may give a computer's fleet too.
    return statement.kind === 'ships' ? this.unplaced.length > 0 : this.placer !== undefined;
  }

  /** Takes a setting, or a statement that it wants. One that is refused changes nothing. */
  take(statement: Statement): void {
    locate(statement.at, () => {
      if (statement.kind === 'ships')
        this.#setFleet(statement.player, statement.shipsUnder?.(this.plan.rules));
      else if (statement.kind === 'words') this.#place(this.placer!, statement);
      else if (isOutcome(statement)) {
        fail('expectation', `the game has not begun: player ${this.unplaced[0]} has no fleet`);
      } else if (this.takesSettings) this.setup.apply(statement);
      else fail('syntax', LATE_SETTING);
    });
  }

  /**
   * Takes a setting at a prompt, where the grid is on the screen before the settings have ended. It is judged
   * at once, and one that is refused changes nothing.
   */
  amend(setting: Preamble): void {
    const { plan, placements } = this.#placing();
    const hasBegun = PLAYERS.some((player) => !plan.fleets[player] && placements[player]?.ships.length);
    if (hasBegun) fail('syntax', LATE_SETTING);
    const setup = this.setup.with(setting);
    this.#stage = placingOf(setup);
    this.setup = setup;
  }

  #placing(): Placing {
    if (this.#stage.name === 'settings') this.#stage = placingOf(this.setup);
    return this.#stage;
  }

  #setFleet(player: Player, ships: readonly Ship[] | undefined): void {
    const { plan, placements } = this.#placing();
    if (this.setup.isSolo) fail('fleet', 'with --solo, the board is the only fleet');
    if (placements[player]?.ships.length !== 0) fail('fleet', `player ${player} has ships already`);
    if (ships) assertLayout(plan.rules, ships);
    else if (!this.isRecord) fail('syntax', 'only a saved game may leave a fleet unknown');
    placements[player] = ships && new Placement(plan.rules, ships);
  }

  #place(player: Player, { line, numbering }: Words): void {
    const { rules, ships } = this.placementOf(player);
    const { text, refused } = splitRefused(contentOf(line));
    if (!refused) return void this.#enter(player, line, numbering);
    const refusal = refusalOf(() =>
      new Placement(rules, ships).enter({ ...line, text }, this.random, numbering),
    );
    this.expectations.checkRefusal('this ship', refused, refusal);
  }

  #enter(player: Player, line: Line, numbering: CellNumbering): void {
    try {
      this.placementOf(player).enter(line, this.random, numbering);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      // If a script lacks a fleet, its first shot is read as a ship. This tells its writer why.
      const prefix = `placing player ${player}'s ships: `;
      throw new ProblemError(error.problems.map((each) => ({ ...each, message: prefix + each.message })));
    }
  }
}

function placingOf(setup: Setup): Placing {
  const plan = setup.plan();
  const placements = perPlayer((player) =>
    setup.isSolo && player === 1 ? undefined : new Placement(plan.rules, plan.fleets[player]),
  );
  return { name: 'ships', plan, placements };
}
