import type { TerminalOptions } from '../../io/terminal/open-terminal.ts';
import type { Terminal } from '../../io/terminal/prompts.ts';
import { SaveFile } from '../../store/save-file.ts';
import { newAutosave, type ResumedGame } from '../../store/saved-games.ts';
import { confirmOverwrite } from '../overwrite.ts';
import type { GameFileOptions } from './options.ts';
import { extraSavePath } from './resume.ts';

/** For a game that is saved unasked: the file that it resumes, the one that `--save` names, or else a new one. */
export async function saveFilesOf(
  options: GameFileOptions & TerminalOptions,
  resumed: ResumedGame | undefined,
  terminal?: Terminal,
): Promise<SaveFile[]> {
  const path = extraSavePath(options.save, resumed);
  if (!path) return [resumed?.file ?? (await newAutosave())];
  await confirmOverwrite(path, options, terminal);
  return [...(resumed ? [resumed.file] : []), await SaveFile.create(path)];
}
