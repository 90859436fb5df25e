// The patterns of `--include` and `--exclude`, which mean what they would in a .gitignore, and how a name with
// brackets or the like is matched, by those and by globs.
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
  const matchesExtended = await extendedMatcher(patterns.filter((pattern) => EXTENDED.test(pattern)));
  const rules = ignore({ ignoreCase: false, allowRelativePaths: true });
  rules.add(patterns.flatMap(rulesFor));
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

async function extendedMatcher(patterns: readonly string[]): Promise<Matcher> {
  if (patterns.length === 0) return () => false;
  const { default: picomatch } = await import('picomatch');
  const withoutEndSlash = (path: string): string => path.replace(/\/$/, '');
  // As in a .gitignore, a pattern without a slash matches at any depth.
  const globs = patterns
    .map(withoutEndSlash)
    .map((glob) => (glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`))
    .flatMap(globReadings);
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

const BRACES = /(?<!\\)\{([^{}]*,[^{}]*)\}/;

/** `*.{yaml,yml}` is two patterns. */
function withoutBraces(pattern: string): string[] {
  const choices = BRACES.exec(pattern)?.[1]?.split(',');
  return choices?.flatMap((choice) => withoutBraces(pattern.replace(BRACES, () => choice))) ?? [pattern];
}

/** The lines of a .gitignore for one pattern. `!old` is an exception for `old`, and also the name `!old`. */
function rulesFor(pattern: string): string[] {
  const rules = readingsOf(pattern).flatMap(withoutBraces).map(asRule);
  if (!pattern.startsWith('!')) return rules;
  const exceptions = readingsOf(pattern.slice(1)).flatMap(withoutBraces).map(asRule);
  return [...exceptions.map((rule) => `!${rule}`), ...rules.filter((rule) => !rule.startsWith('!'))];
}

/** As a line of a .gitignore: `./drafts` becomes `/drafts`, and a leading `#` starts no comment. */
function asRule(pattern: string): string {
  return pattern.replace(/^\.\//, '/').replace(/^#/, '\\#');
}

/** Parentheses with no `|` in them and no mark such as `@` before them. A shell takes those for text. */
const PLAIN_PARENTHESES = /(?<![@!?*+\\])\(([^()|]*)\)/g;
const LEADING_BANG = /(?<=^|\/)!(?!\()/g;

/** The patterns to give picomatch for one glob. By itself it would take `(2026)` for a group, and `!old` for "not". */
export function globReadings(glob: string): string[] {
  return readingsOf(glob.replace(PLAIN_PARENTHESES, '\\($1\\)').replace(LEADING_BANG, '\\!'));
}

/** What has a meaning in a pattern and is also common in names, unless a backslash has escaped it already. */
const PUNCTUATION = /(?<!\\)[()[\]{}|!+@]/g;

/**
 * `Boards [2026]` may be a pattern, or simply a folder's name. So each part between slashes is read both ways:
 * as it stands, and with only `*` and `?` as wildcards. This gives every combination.
 */
function readingsOf(pattern: string): string[] {
  const [part = '', ...rest] = pattern.split('/');
  const readings = [...new Set([part, part.replace(PUNCTUATION, '\\$&')])];
  if (rest.length === 0) return readings;
  return readingsOf(rest.join('/')).flatMap((tail) => readings.map((head) => `${head}/${tail}`));
}
