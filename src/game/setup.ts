import { assertFleetFits } from '../engine/layouts/random-layout.ts';
import { type Occupant, perPlayer } from '../engine/players.ts';
import { fail } from '../engine/problem.ts';
import type { Plan } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import { assertCompatible } from '../engine/rules.ts';
import type { ReadOptions } from '../notation/board/read.ts';
import { IMPLIED_RULES, PRESET_RULES, rulesIn } from '../notation/rules.ts';
import type { Preamble } from '../notation/script/directive.ts';
import { StatedSettings } from '../notation/setting-lines.ts';
import { ALL_RULES, pickSettings } from '../notation/settings.ts';
import { type BoardFile, fitBoards, fitUnfinishedBoard } from './boards.ts';

/** What the command line says about a game. */
export interface GameRequest {
  readonly rules?: Partial<Rules>;
  /** Takes the place of `rules` for a record, which must agree with the flags but ignores the config file. */
  readonly recordRules?: Partial<Rules>;
  /** How boards and cells are written, and where `rules` come from. */
  readonly reading?: ReadOptions;
  readonly boards?: readonly BoardFile[];
  readonly opponent?: Occupant;
  /** Player 1 has no fleet, and shoots alone at the one board. */
  readonly solo?: boolean;
  /** Lets the first board lack ships, for `place` to add to. */
  readonly unfinished?: boolean;
}

const SOLO_KINDS = { 1: 'human', 2: 'target' } as const;

/** Gathers a script's settings, and weighs them against the command line and the boards. */
export class Setup {
  readonly #settings = new StatedSettings();
  readonly #occupants = perPlayer((): Partial<Occupant> => ({}));

  readonly #applied: Preamble[] = [];
  #isRecord = false;

  constructor(private readonly request: GameRequest) {}

  get isRecord(): boolean {
    return this.#isRecord;
  }

  get isSolo(): boolean {
    return this.request.solo === true;
  }

  apply(line: Preamble): void {
    if (line.kind === 'setting') this.#settings.set(line.setting);
    else if (line.kind === 'version') this.#beginRecord();
    else if (line.player === 1 && ['target', 'paper'].includes(line.occupant.kind ?? '')) {
      fail('syntax', 'only player 2 can be a target, or on paper');
    } else if (line.occupant.daily && !this.#isRecord) {
      fail('syntax', 'only a saved game may name a day: "battleship daily" plays one');
    } else if (this.isSolo && line.occupant.kind && line.occupant.kind !== SOLO_KINDS[line.player]) {
      fail('usage', `with --solo, player ${line.player} is a ${SOLO_KINDS[line.player]}`);
    } else Object.assign(this.#occupants[line.player], line.occupant);
    this.#applied.push(line);
  }

  /** A copy that has taken one more setting. */
  with(setting: Preamble): Setup {
    const copy = new Setup(this.request);
    for (const each of [...this.#applied, setting]) copy.apply(each);
    return copy;
  }

  plan(): Plan {
    const { reading, boards = [], opponent, unfinished } = this.request;
    const pinnedBy = (!this.#isRecord && reading?.rulesSource) || 'the flags';
    this.#settings.assertAgrees(this.#pinned, pinnedBy, PRESET_RULES, this.#isRecord ? IMPLIED_RULES : {});
    const source = this.#isEmpty ? pinnedBy : `the script and ${pinnedBy}`;
    const { rules, fleets, notes } =
      unfinished && boards[0]
        ? fitUnfinishedBoard(boards[0], this.#stated, source)
        : fitBoards(boards, this.#stated, source);
    assertCompatible(rules);
    if (!fleets[0] && !this.#isRecord) assertFleetFits(rules);
    if (this.isSolo) {
      const occupants = perPlayer((player) => ({ ...this.#occupants[player], kind: SOLO_KINDS[player] }));
      const alone = { ...rules, first: undefined, randomize: false, destroy: false };
      return { rules: alone, occupants, fleets: { 2: fleets[0] }, notes };
    }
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

  get #isEmpty(): boolean {
    return this.#applied.length === 0;
  }

  get #pinned(): Partial<Rules> {
    const { rules = {}, recordRules = rules } = this.request;
    return this.#isRecord ? recordRules : rules;
  }

  /** A record is played by its own house rules. Elsewhere a flag beats a line. */
  get #stated(): Partial<Rules> {
    const stated = rulesIn(this.#settings.values, ALL_RULES);
    return { ...stated, ...(this.#isRecord ? pickSettings(this.#pinned, PRESET_RULES) : this.#pinned) };
  }

  #beginRecord(): void {
    if (!this.#isEmpty) fail('syntax', 'only the first line of a record may give its version');
    this.#isRecord = true;
  }
}
