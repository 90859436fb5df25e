import { readTextFile, type TextFile } from '../../io/files.ts';

/** `r` costs no turn, so a game has no longest record. This is room for some 300,000 moves. */
export const MAX_RECORD_MIB = 16;

export function readRecordFile(path: string): TextFile {
  return readTextFile(path, MAX_RECORD_MIB);
}
