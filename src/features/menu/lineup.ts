import { judgeLayout } from '../../engine/layouts/judge.ts';
import { type Occupant, opponent, type PerPlayer, PLAYERS, type Player } from '../../engine/players.ts';
import type { Plan } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import { type GameRequest, Setup } from '../../game/setup.ts';
import type { Board } from '../../notation/board/write.ts';

type Fleets = Partial<PerPlayer<readonly Ship[]>>;

/** The next game, as far as the menu knows it: its rules, its opponent and its fleets. */
export class Lineup {
  /** What there is to say about how the boards were read. */
  readonly notes: readonly string[];
  opponent?: Occupant;
  #rules: Rules;
  /** Until someone chooses rules, a board file may bring its own. */
  #pinned: Partial<Rules>;
  #ready: Fleets;
  /** The boards of the command line, which serve every game. */
  readonly #named: Fleets;
  /** The fleets of earlier games. They may have been seen, so they are used again only by choice. */
  readonly #played: Fleets = {};

  constructor(request: GameRequest, last?: Occupant['kind']) {
    const { rules, occupants, fleets, notes } = new Setup(request).plan();
    this.notes = notes;
    this.#rules = rules;
    this.#pinned = request.rules ?? {};
    this.#named = { ...fleets };
    this.#ready = { ...fleets };
    // Two boards mean two people, and one board a computer.
    const isStated = request.opponent || fleets[2] || (fleets[1] && (!last || last === 'human'));
    this.opponent = isStated ? occupants[2] : last && { kind: last };
  }

  get rules(): Rules {
    return this.#rules;
  }

  get plan(): Plan {
    const occupants = { 1: { kind: 'human' }, 2: this.opponent ?? { kind: 'human' } } as const;
    return { rules: this.#rules, occupants, fleets: this.#ready, notes: [] };
  }

  stateOf(player: Player): 'done' | 'played' | 'not placed' {
    return this.#ready[player] ? 'done' : this.#played[player] ? 'played' : 'not placed';
  }

  /** The fleet that is ready, or else the one played last. */
  latestFleet(player: Player): readonly Ship[] | undefined {
    return this.#ready[player] ?? this.#played[player];
  }

  /** The rules that this player's board file may not change. */
  pinnedFor(player: Player): Partial<Rules> {
    return this.#ready[opponent(player)] ? this.#rules : this.#pinned;
  }

  place(player: Player, { rules, ships }: Board): void {
    this.#ready[player] = ships;
    this.#adopt({ ...this.#rules, ...rules });
  }

  /** Gives the players whose fleets were ready, and do not fit these rules. */
  changeRules(rules: Rules): Player[] {
    const ready = PLAYERS.filter((player) => this.#ready[player]);
    this.#pinned = rules;
    this.#adopt(rules);
    return ready.filter((player) => !this.#ready[player]);
  }

  /** Hands the fleets to a game. */
  take(): Plan {
    const { plan } = this;
    for (const player of PLAYERS) this.#played[player] = this.latestFleet(player);
    this.#ready = { ...this.#named };
    return plan;
  }

  #adopt(rules: Rules): void {
    this.#rules = rules;
    for (const fleets of [this.#ready, this.#named, this.#played]) {
      for (const player of PLAYERS) {
        const ships = fleets[player];
        if (ships && judgeLayout(rules, ships).length > 0) fleets[player] = undefined;
      }
    }
  }
}
