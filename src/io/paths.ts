import type { BoardFormat } from '../notation/board/write.ts';

/** A path typed at a prompt, where no shell expands `~` or removes the quotes of a dragged file. */
export function typedPath(text: string): string {
  return text
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/^~(?=[/\\]|$)/, (tilde) => process.env.HOME ?? process.env.USERPROFILE ?? tilde);
}

/** The format for a board when nobody names one. */
export function formatForPath(path: string | undefined): BoardFormat {
  return /\.jsonl?$/i.test(path ?? '') ? 'json' : 'grid';
}
