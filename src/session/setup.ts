import { assertFleetFits } from '../engine/layouts/random-layout.ts';
import type { Occupant, Occupants } from '../engine/occupant.ts';
import { type PerPlayer, perPlayer } from '../engine/players.ts';
import { fail } from '../engine/problem.ts';
import type { Rules } from '../engine/rules.ts';
import type { Ship } from '../engine/ship.ts';
import type { Setting } from '../notation/script/directive.ts';
import { RULE_NAMES, Settings } from '../notation/settings.ts';
import { type BoardFile, fitBoards } from './boards.ts';

/** What the command line says about a game. */
export interface Given {
  readonly rules?: Partial<Rules>;
  readonly boards?: readonly BoardFile[];
  readonly opponent?: Occupant;
}

/** A game that only lacks some of its fleets. */
export interface Plan {
  readonly rules: Rules;
  readonly occupants: Occupants;
  readonly fleets: Readonly<Partial<PerPlayer<readonly Ship[]>>>;
  readonly notes: readonly string[];
}

/** Gathers a script's settings, and weighs them against the command line and the boards. */
export class Setup {
  readonly #settings = new Settings();
  readonly #occupants = perPlayer((): Partial<Occupant> => ({}));
  #isEmpty = true;
  #isRecord = false;

  constructor(private readonly given: Given) {}

  get isRecord(): boolean {
    return this.#isRecord;
  }

  apply(setting: Setting): void {
    if (setting.kind === 'rule') this.#settings.read(setting.line);
    else if (setting.kind === 'version') this.#beginRecord();
    else if (setting.player === 1 && setting.occupant.kind === 'target')
      fail('syntax', 'only player 2 can be a target');
    else Object.assign(this.#occupants[setting.player], setting.occupant);
    this.#isEmpty = false;
  }

  plan(): Plan {
    const { rules: flags = {}, boards = [], opponent } = this.given;
    this.#settings.assertAgrees(flags, 'the flags', RULE_NAMES);
    const source = this.#isEmpty ? 'the flags' : 'the script and the flags';
    const { rules, fleets, notes } = fitBoards(boards, { ...this.#settings.stated, ...flags }, source);
    if (!fleets[0] && !this.#isRecord) assertFleetFits(rules);
    const scripted = this.#occupants[2];
    // A record says who played, whatever `--vs` says.
    const chosen = this.#isRecord ? undefined : opponent;
    const overruled = chosen && scripted.kind && scripted.kind !== chosen.kind;
    return {
      rules,
      occupants: {
        1: { kind: 'human', ...this.#occupants[1] },
        2: { kind: fleets[0] && !fleets[1] ? 'normal' : 'human', ...scripted, ...chosen },
      },
      fleets: { 1: fleets[0], 2: fleets[1] },
      notes: overruled
        ? [...notes, `Player 2 is ${chosen.kind}, as --vs says, not ${scripted.kind}.`]
        : notes,
    };
  }

  #beginRecord(): void {
    if (!this.#isEmpty) fail('syntax', 'only the first line of a record may give its version');
    this.#isRecord = true;
  }
}
