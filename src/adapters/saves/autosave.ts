import { printable } from '../../notation/text.ts';
import type { Listener } from '../../session/events.ts';
import { isAutosave } from './games-folder.ts';
import type { SaveFile } from './save-file.ts';

/** A game's recorder: puts each move on disk. A file that fails gets one warning, and play goes on. */
export function saving(files: readonly SaveFile[], warn: (warning: string) => void): Listener {
  return (event) => {
    if (event.kind !== 'start' && event.kind !== 'move') return;
    for (const file of files) {
      const failedBefore = file.failure;
      file.save(event.record);
      if (file.failure && !failedBefore) warn(`the game cannot be saved to ${file.path}: ${file.failure}`);
    }
  };
}

/** For someone who leaves a game. */
export function whereSaved(files: readonly SaveFile[], command = 'play'): string {
  for (const file of files) file.ensureSaved();
  const saved = files.find(({ failure }) => !failure);
  if (!saved) return 'The game could not be saved.';
  if (isAutosave(saved.path)) return `The game is saved: "battleship ${command} --resume" continues it.`;
  return `The game is saved in ${printable(saved.path)}: give that file to "battleship ${command} --resume".`;
}
