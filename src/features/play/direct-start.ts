// How `play` gets to a game at a prompt: with the lines of a script, and no menu.

import { areTwoHumans, type Player } from '../../engine/players.ts';
import type { Plan } from '../../engine/record.ts';
import { Preparation } from '../../game/preparation.ts';
import { type GameRequest, Setup } from '../../game/setup.ts';
import { placeByHand } from '../../interactive/placing/place-by-hand.ts';
import { passKeyboard } from '../../interactive/secrecy.ts';
import type { Ui } from '../../interactive/ui.ts';
import { isPreamble, parseDirective } from '../../notation/script/directive.ts';
import type { Line } from '../../notation/text.ts';
import { withName } from '../../store/remembered.ts';
import { nameOf } from '../../view/names.ts';
import { chooseOpponent } from './opponent-menu.ts';

/** Asks for what the command line left open. Gives nothing if the person leaves. */
export async function askForPlan(ui: Ui, request: GameRequest): Promise<Plan | undefined> {
  const preparation = new Preparation(new Setup(request), ui.random);
  // Before any question, so that bad rules or boards are refused first.
  preparation.endSettings();
  if (!request.opponent && !request.boards?.length) {
    const occupant = await chooseOpponent(ui, preparation.plan.rules);
    if (!occupant) return undefined;
    preparation.amend({ kind: 'occupant', player: 2, occupant });
  }
  return (await placeFleets(ui, preparation)) ? withName(preparation.plan, ui) : undefined;
}

/** Says whether every person has placed a fleet. */
async function placeFleets(ui: Ui, preparation: Preparation): Promise<boolean> {
  const takesSetting = (line: Line): boolean => {
    const directive = parseDirective(line);
    if (!directive || !isPreamble(directive) || directive.kind === 'version') return false;
    preparation.amend(directive);
    return true;
  };
  let keyboardHolder: Player | undefined;
  for (let player = preparation.placer; player; player = preparation.placer) {
    const { occupants } = withName(preparation.plan, ui);
    const heading = `${nameOf(occupants, player)}'s fleet`;
    const secret = areTwoHumans(occupants);
    if (secret && keyboardHolder !== player) {
      if ((await passKeyboard(ui, heading)) === 'back') return false;
      keyboardHolder = player;
    }
    const outcome = await placeByHand(ui, preparation.placementOf(player), { heading, secret, takesSetting });
    if (outcome === 'left') return false;
  }
  return true;
}
