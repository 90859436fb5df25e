import { fail } from '../../engine/problem.ts';
import type { Random } from '../../engine/random.ts';
import { Placement } from '../../game/placement.ts';
import { PRESET_RULES } from '../../notation/rules.ts';
import type { Statement } from '../../notation/script/statement.ts';
import { StatedSettings } from '../../notation/setting-lines.ts';
import type { NetworkBattle } from './network-battle.ts';

/** What a script says besides its moves: its own name and ships, and rules, which can only confirm the host's. */
export class NetworkPreparation {
  readonly #placement: Placement;
  readonly #settings = new StatedSettings();

  constructor(
    private readonly battle: NetworkBattle,
    private readonly random: Random,
  ) {
    this.#placement = new Placement(battle.record.game.rules);
  }

  /** Commits to the fleet as soon as it is complete. */
  take(statement: Statement): void {
    const { battle } = this;
    const { self } = battle.exchange;
    const { rules } = battle.record.game;
    const isOwn = 'player' in statement && statement.player === self;
    if (statement.kind === 'words') {
      this.#placement.enter(statement.line, this.random, statement.numbering);
      if (this.#placement.isComplete) battle.place(this.#placement.ships);
    } else if (statement.kind === 'setting') {
      this.#settings.set(statement.setting.name, statement.setting.text, statement.setting.at);
      this.#settings.assertAgrees(rules, "the host's command line", PRESET_RULES);
    } else if (statement.kind === 'occupant' && isOwn && statement.occupant.name) {
      battle.send({ kind: 'name', text: statement.occupant.name });
    } else if (statement.kind === 'ships' && isOwn && statement.shipsUnder && !battle.isPlaced) {
      battle.place(statement.shipsUnder(rules));
    } else fail('syntax', `here a script gives only player ${self}'s name, fleet and moves`);
  }
}
