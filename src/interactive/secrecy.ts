// Two people at one screen, each with a fleet that the other must not see.
import { centredText } from '../view/screen/layout.ts';
import type { Ui } from './ui.ts';

export const CANNOT_CLEAR =
  'This terminal cannot clear its screen, so placements are not echoed, and a fleet is drawn only when you ask for it.';

/** Waits before a secret is shown. Someone who just types on has not asked to see anything. */
export async function passKeyboard({ terminal }: Ui, secret: string): Promise<'ready' | 'typing' | 'back'> {
  const { bold } = terminal.colors;
  terminal.page(
    centredText([bold('Pass the keyboard'), '', `Next: ${secret}.`, 'Everyone else, look away.']),
  );
  const key = await terminal.pause('Press Enter when you are ready.');
  if (!key) return 'typing';
  return key.name === 'escape' ? 'back' : 'ready';
}
