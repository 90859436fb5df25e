import type { Command } from 'commander';
import type { Feature } from '../../command/feature.ts';
import type { Ui } from '../../ui/mode.ts';
import { addGame, type Invocation } from '../play/command.ts';

/** `battleship` by itself is `play`, but at a terminal it opens on the menu. */
export function register(program: Command, features: readonly Feature[]): void {
  const openMenu = async (ui: Ui, invocation: Invocation): Promise<void> =>
    (await import('./main-menu.ts')).runMenu(ui, invocation, features);
  addGame(program, openMenu, [
    'battleship random --out mine.txt',
    'battleship validate mine.txt',
    'echo B7 | battleship mine.txt',
  ]);
}
