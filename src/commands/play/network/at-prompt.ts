import { preferencesOf, recall } from '../../../interactive/memory.ts';
import { playNetworkSeries } from '../../../interactive/network/series.ts';
import { withTerminal } from '../../../io/terminal/terminal.ts';
import { randomOf } from '../../options.ts';
import { requestOf } from '../../request.ts';
import { meetingOf, printSettled } from './meeting.ts';
import type { NetworkInvocation } from './options.ts';

export async function playNetworkAtPrompt(invocation: NetworkInvocation): Promise<void> {
  const { options } = invocation;
  const meeting = await meetingOf(invocation);
  if (!('files' in meeting)) return printSettled(meeting, options);
  const { memory, warnings } = recall();
  const game = { ...meeting, notes: [...warnings, ...(meeting.notes ?? [])], placesByHand: true };
  await withTerminal(options, async (terminal) => {
    const { format } = options;
    const { reading } = requestOf(options);
    const ui = {
      terminal,
      random: randomOf(options),
      format,
      preferences: preferencesOf(memory, options),
      reading,
    };
    await playNetworkSeries(ui, game, 'Quit');
  });
}
