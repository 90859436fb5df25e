// Hosting, joining and resuming from the menu. Nothing connects until the person has said so.

import type { MenuContext } from '../../command/feature.ts';
import { GameSaves, type ResumedGame } from '../../store/saved-games.ts';
import { choose } from '../../ui/menu.ts';
import type { Ui } from '../../ui/mode.ts';
import { ask, centredPage } from '../../ui/page.ts';
import { HOST } from './protocol/exchange.ts';
import { type Invite, parseInvite } from './protocol/invite.ts';
import { restorePeer } from './saves.ts';
import { playOnNetwork } from './venue.ts';
import * as words from './words.ts';

export async function hostOrJoin(ui: Ui, { rules }: MenuContext): Promise<void> {
  const role = await choose(ui, { ...words.HOST_OR_JOIN, page: centredPage(words.introduceNetwork(rules)) });
  if (role === 'host') return playOnNetwork(ui, { rules, saves: await GameSaves.auto() }, 'menu');
  const invite =
    role === 'join' &&
    (await ask(ui, { question: words.INVITE, page: centredPage([words.PASTE_INVITE]), read: parseInvite }));
  if (invite) await playOnNetwork(ui, { invite, saves: await GameSaves.auto() }, 'menu');
}

export async function resumeOnNetwork(ui: Ui, game: ResumedGame): Promise<void> {
  const saves = new GameSaves([game.file]);
  try {
    const resumed = restorePeer(game);
    if (!resumed) return;
    const plan = { resumed, notes: game.notes, saves };
    if (resumed.exchange.self === HOST) {
      if (await confirmHosting(ui)) await playOnNetwork(ui, plan, 'menu');
      return;
    }
    const invite = await askWhereHostIs(ui, resumed.ticket.invite);
    if (invite) await playOnNetwork(ui, { ...plan, invite }, 'menu');
  } finally {
    saves.close();
  }
}

function confirmHosting(ui: Ui): Promise<boolean | undefined> {
  return choose(ui, { ...words.HOST_IT_AGAIN, page: centredPage([words.HOST_AGAIN]) });
}

function askWhereHostIs(ui: Ui, last: Invite): Promise<Invite | undefined> {
  const read = (answer: string): Invite => (answer.trim() ? parseInvite(answer) : last);
  return ask(ui, { question: words.INVITE, page: centredPage([words.callAgain(last)]), read });
}
