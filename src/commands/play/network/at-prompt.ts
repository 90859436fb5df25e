import { randomOf, requestOf } from '../../../command/options.ts';
import { playNetworkSeries } from '../../../interactive/network/series.ts';
import { withTerminal } from '../../../io/terminal/terminal.ts';
import { preferencesOf, recall } from '../../../store/remembered.ts';
import type { NetworkInvocation } from './options.ts';
import { networkPlanOf, printSettled } from './plan.ts';

export async function playNetworkAtPrompt(invocation: NetworkInvocation): Promise<void> {
  const { options } = invocation;
  const plan = await networkPlanOf(invocation);
  if (!('files' in plan)) return printSettled(plan, options);
  const { memory, warnings } = recall();
  const game = { ...plan, notes: [...warnings, ...(plan.notes ?? [])], placesByHand: true };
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
