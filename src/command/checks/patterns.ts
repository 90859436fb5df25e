// The patterns of `--include` and `--exclude`, which mean what they would in a .gitignore.
import { dirname, normalize, posix, relative } from 'node:path';
import { isOutside, withSlashes } from './paths.ts';

export interface PatternList {
  readonly patterns: readonly string[];
  /** The config file that they come from. They then start at its folder, wherever the command is run. */
  readonly config?: string;
}

/** Takes a path within the folder that is searched. A folder's path ends in a slash. */
export type Matcher = (inFolder: string) => boolean;

/** Gives the matcher for a search of one folder. */
type Matchers = (folder: string) => Matcher;

/**
 * With `sparesFolder`, a pattern that matches the searched folder itself does not match everything in it. So
 * `validate drafts --exclude drafts` still checks the folder that was asked for.
 */
export async function matchersOf({ patterns, config }: PatternList, sparesFolder = false): Promise<Matchers> {
  if (patterns.length === 0) return () => () => false;
  const { default: ignore } = await import('ignore');
  const matchesExtended = await extendedMatcher(patterns.filter(isExtended));
  const rules = ignore({ ignoreCase: false, allowRelativePaths: true });
  rules.add(patterns.flatMap(withoutBraces).map(asRule));
  return (folder) => {
    const starts = startsOf(folder, config).map((start) =>
      start === '.' || (sparesFolder && rules.ignores(`${start}/`)) ? '' : start,
    );
    return (inFolder) => {
      const paths = starts.map((start) => posix.join(start, inFolder));
      const results = paths.map((path) => rules.test(path));
      const isMatched = results.some(({ ignored }) => ignored) || paths.some(matchesExtended);
      return isMatched && !results.some(({ unignored }) => unignored);
    };
  };
}

/** What a shell's globs have and a .gitignore lacks: `@(a|b)`, `!(a*)`, `(a|b)` and `{1..9}`. */
const EXTENDED = /[@!?*+]\(.*\)|\(.*\|.*\)|\{\w+\.\.\w+\}/;

function isExtended(pattern: string): boolean {
  const isNegation = pattern.startsWith('!') && !pattern.startsWith('!(');
  return !isNegation && EXTENDED.test(pattern);
}

async function extendedMatcher(patterns: readonly string[]): Promise<Matcher> {
  if (patterns.length === 0) return () => false;
  const { default: picomatch } = await import('picomatch');
  const withoutEndSlash = (path: string): string => path.replace(/\/$/, '');
  // As in a .gitignore, a pattern without a slash matches at any depth.
  const globs = patterns
    .map(withoutEndSlash)
    .map((glob) => (glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`));
  const matches = picomatch(globs, { dot: true });
  return (path) => matches(withoutEndSlash(path));
}

/**
 * The prefixes to put before a path within the folder, before it is matched. A config file's patterns start
 * at that file's folder. A flag's may start inside the searched folder (`old/*`) or with its name
 * (`boards/old/*`).
 */
function startsOf(folder: string, config: string | undefined): string[] {
  const fromConfig = config === undefined ? undefined : relative(dirname(config), folder);
  const starts = fromConfig === undefined || isOutside(fromConfig) ? ['.', folder] : [fromConfig];
  return starts.map((start) => withSlashes(normalize(start)).replace(/^\/|\/$/g, '') || '.');
}

const BRACES = /\{([^{}]*,[^{}]*)\}/;

/** `*.{yaml,yml}` is two patterns. */
function withoutBraces(pattern: string): string[] {
  const choices = BRACES.exec(pattern)?.[1]?.split(',');
  return choices?.flatMap((choice) => withoutBraces(pattern.replace(BRACES, () => choice))) ?? [pattern];
}

/** As a line of a .gitignore: `./drafts` becomes `/drafts`, and a leading `#` starts no comment. */
function asRule(pattern: string): string {
  return pattern.replace(/^(!?)\.\//, '$1/').replace(/^#/, '\\#');
}
