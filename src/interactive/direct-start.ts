// How `play` gets to a game at a prompt: with the lines of a script, and no menu.

import { areTwoHumans } from '../engine/occupant.ts';
import type { Player } from '../engine/players.ts';
import { isSetting, parseDirective, type Setting } from '../notation/script/directive.ts';
import type { Line } from '../notation/text.ts';
import { nameOf } from '../render/names.ts';
import { Placement } from '../session/placement.ts';
import type { Plan } from '../session/plan.ts';
import { type GameRequest, Setup } from '../session/setup.ts';
import { unplacedHumans, withFleet } from './battle/series.ts';
import { withName } from './memory.ts';
import { chooseOpponent } from './menu/opponent-menu.ts';
import { placeByHand } from './placing/place-by-hand.ts';
import { passKeyboard } from './secrecy.ts';
import type { Ui } from './ui.ts';

/** Asks for what the command line left open. Gives nothing if the person leaves. */
export async function askForPlan(ui: Ui, request: GameRequest): Promise<Plan | undefined> {
  const planWith = (all: readonly Setting[]): Plan => {
    const setup = new Setup(request);
    for (const setting of all) setup.apply(setting);
    return withName(setup.plan(), ui);
  };
  const settings: Setting[] = [];
  // Before any question, so that bad rules or boards are refused first.
  let plan = planWith(settings);
  const takesSetting = (line: Line): boolean => {
    const directive = parseDirective(line);
    if (!directive || !isSetting(directive) || directive.kind === 'version') return false;
    plan = planWith([...settings, directive]);
    settings.push(directive);
    return true;
  };

  if (!request.opponent && !request.boards?.length) {
    const occupant = await chooseOpponent(ui, plan.rules);
    if (!occupant) return undefined;
    settings.push({ kind: 'occupant', player: 2, occupant });
    plan = planWith(settings);
  }
  /** Who was last handed the keyboard. */
  let holder: Player | undefined;
  for (let isFirst = true, [player] = unplacedHumans(plan); player; [player] = unplacedHumans(plan)) {
    const heading = `${nameOf(plan.occupants, player)}'s fleet`;
    const secret = areTwoHumans(plan.occupants);
    if (secret && holder !== player) {
      if ((await passKeyboard(ui, heading)) === 'back') return undefined;
      holder = player;
    }
    const placement = new Placement(plan.rules);
    const outcome = await placeByHand(ui, placement, {
      heading,
      secret,
      takesSetting: isFirst ? takesSetting : undefined,
    });
    if (outcome === 'left') return undefined;
    if (outcome === 'changed') continue;
    plan = withFleet(plan, player, placement.ships);
    isFirst = false;
  }
  return plan;
}
