import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ROOT } from './cli.ts';

/** The contents of a page's fenced blocks in one language. */
export function blocksOf(page, language) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)]
    .filter((match) => match[1] === language)
    .map((match) => match[2]);
}

/** The files and folders that a page links to, as paths from the root. */
export function linksOf(page) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => posix.join(page, '..', target));
}
