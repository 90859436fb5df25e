// The words that can be typed in place of a shot or a ship.

import { contentOf, type Line, plainText } from './text.ts';

/** The source of a pattern for `player1`, `Player 1` or `P1`, which captures the number. */
export const PLAYER_PATTERN = String.raw`p(?:layer)?[\s_]*([12])`;

/** These ask for something and change nothing. */
const REQUESTS = ['hint', 'heat', 'fleet', 'status', 'help', 'quit'] as const;
export type Request = (typeof REQUESTS)[number];

const KEYWORDS = [...REQUESTS, 'randomize', 'destroy', 'resign', 'forfeit', 'undo'] as const;
export type Keyword = (typeof KEYWORDS)[number];

const ALIASES = new Map<string, Keyword>([
  ['q', 'quit'],
  ['exit', 'quit'],
  ['r', 'randomize'],
  ['random', 'randomize'],
  ['randomise', 'randomize'],
  ['d', 'destroy'],
  ['?', 'help'],
]);

export function isRequest(kind: string): kind is Request {
  return REQUESTS.includes(kind as Request);
}

export function parseKeyword(text: string): Keyword | undefined {
  const word = text.trim().toLowerCase();
  return ALIASES.get(word) ?? KEYWORDS.find((keyword) => keyword === word);
}

/** The keyword that is all that a line says. */
export function keywordOf(line: Line): Keyword | undefined {
  return parseKeyword(contentOf(line));
}

/** Looks a word up, in any case. Each meaning is given with its words, between spaces. */
export function dictionary<Meaning extends string>(
  words: { readonly [Each in Meaning]?: string },
): (word: string) => Meaning | undefined {
  let meanings: Map<string, Meaning> | undefined;
  // Built at the first look-up, since most runs make none.
  return (word) => {
    meanings ??= new Map(
      (Object.entries(words) as [Meaning, string][]).flatMap(([meaning, list]) =>
        list
          .split(/\s+/)
          .flatMap((each) => spellingsOf(each).map((spelling) => [spelling, meaning] as const)),
      ),
    );
    return meanings.get(word.toLowerCase());
  };
}

/** Words are looked up after `plainText`, which changes other letters in a capital than in a small word. */
function spellingsOf(word: string): string[] {
  if (word < '\x80') return [word];
  const cases = [word, word[0]!.toUpperCase() + word.slice(1), word.toUpperCase()];
  return cases.map((each) => plainText(each).toLowerCase());
}
