// Hosting, joining and resuming from the menu. Nothing here connects until the person has said so.

import type { Rules } from '../../engine/rules.ts';
import { HOST } from '../../features/network/protocol/exchange.ts';
import { type Invite, parseInvite, writeEndpoint } from '../../features/network/protocol/invite.ts';
import { restoreBattle } from '../../features/network/saves.ts';
import { describeRules } from '../../notation/rules.ts';
import { newAutosave, type ResumedGame } from '../../store/saved-games.ts';
import { centredText } from '../../view/screen/layout.ts';
import { askUntilRead } from '../menu/ask-until-read.ts';
import type { Ui } from '../ui.ts';
import { type NetworkGame, playNetworkSeries } from './series.ts';

export async function hostOrJoin(ui: Ui, rules: Rules): Promise<string[]> {
  const intro = 'Play a friend on another computer. Both must be on one network, or on one VPN.';
  ui.terminal.page(centredText([intro, `As the host you set the rules: ${describeRules(rules)}.`, '']));
  const role = await ui.terminal.choose('Play a friend', [
    { name: 'Host a game', value: 'host', description: 'Gives you an invite to send' },
    { name: 'Join a game', value: 'join', description: 'Asks for the invite that you were sent' },
    { name: 'Back', value: 'back' },
  ]);
  if (role === 'host') return play(ui, { rules, files: [await newAutosave()] });
  const invite =
    role === 'join' &&
    (await askUntilRead(ui, 'Paste the line that the host sent you.', 'Invite', parseInvite));
  return invite ? play(ui, { invite, files: [await newAutosave()] }) : [];
}

export async function resumeNetworkGame(ui: Ui, { record, file, notes }: ResumedGame): Promise<string[]> {
  try {
    const resumed = restoreBattle(file.path, record);
    if (!resumed) return [];
    const game = { resumed, notes, files: [file] };
    if (resumed.exchange.self === HOST) return (await confirmHosting(ui)) ? await play(ui, game) : [];
    const invite = await askWhereHostIs(ui, resumed.ticket.invite);
    return invite ? await play(ui, { ...game, invite }) : [];
  } finally {
    file.close();
  }
}

async function confirmHosting({ terminal }: Ui): Promise<boolean | undefined> {
  terminal.page(
    centredText(['You are the host of this game. Resuming it opens a port for your friend.', '']),
  );
  return terminal.choose('Host it again?', [
    { name: 'Host it', value: true },
    { name: 'Back', value: false },
  ]);
}

function askWhereHostIs(ui: Ui, last: Invite): Promise<Invite | undefined> {
  const intro = `Enter calls the host at ${writeEndpoint(last)} again. If the host has a new invite, paste that.`;
  return askUntilRead(ui, intro, 'Invite', (answer) => (answer.trim() ? parseInvite(answer) : last));
}

async function play(ui: Ui, game: NetworkGame): Promise<string[]> {
  const advice = await playNetworkSeries(ui, game, 'Back to the menu');
  return advice && ui.terminal.redraws ? [advice] : [];
}
