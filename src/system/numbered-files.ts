import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { assertMayWrite, failOnFile, isFolder, makeFolder, writeWhole } from './files.ts';

/** A folder of `board-001.txt`, `board-002.txt` and so on. */
export interface NumberedFiles {
  readonly folder: string;
  readonly stem: string;
  readonly count: number;
  readonly extension: string;
}

export function numberedPath({ folder, stem, count, extension }: NumberedFiles, number: number): string {
  return join(folder, `${numberedName(stem, number, count)}.${extension}`);
}

/** Such as `game-007`, so that the names of all `count` sort by their numbers. */
export function numberedName(stem: string, number: number, count: number): string {
  return `${stem}-${String(number).padStart(String(count).length, '0')}`;
}

/** Makes the folder. Without `force`, it fails before anything is written if one of the files exists. */
export function prepareFolder(
  files: NumberedFiles,
  force: boolean | undefined,
  first = 1,
  last = files.count,
): void {
  makeFolder(files.folder);
  let names: string[];
  try {
    names = readdirSync(files.folder);
  } catch (error) {
    failOnFile(files.folder, 'read', error);
  }
  for (const name of names) {
    const number = Number(/\d+/.exec(name)?.[0]);
    if (number >= first && number <= last) assertMayWrite(numberedPath(files, number), force);
  }
}

/** Fills the folder, with a text for each number from 1. */
export function writeNumbered(
  files: NumberedFiles,
  force: boolean | undefined,
  textOf: (number: number) => string,
): void {
  prepareFolder(files, force);
  for (let number = 1; number <= files.count; number++)
    writeWhole(numberedPath(files, number), textOf(number));
}

export function namesFolder(path: string): boolean {
  return /[/\\]$/.test(path) || isFolder(path);
}
