// The words that every reader and every prompt shares: commands, answers to shots, players, yes and no.

import { fail } from '../engine/problem.ts';
import type { Result } from '../engine/view.ts';
import { capitalised, listed } from '../engine/words.ts';
import { contentOf, type Line, plainText, quoted } from './text.ts';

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
  const cases = [word, capitalised(word), word.toUpperCase()];
  return cases.map((each) => plainText(each).toLowerCase());
}

/** The answer that a word stands for, in any of a dozen languages. */
export const answerOf = dictionary<Result>({
  miss: `miss missed water splash wasser daneben agua água fallo raté rate manqué à-l'eau acqua mancato pudło ıska
    мимо промах`,
  hit: 'hit treffer getroffen tocado acerto touché touche colpito raak trafiony isabet ранил ранен попал',
  sunk: `sunk sank sink sunken destroyed versenkt hundido afundado coulé coule affondato gezonken zatopiony
    battı убил убит потоплен`,
});

/** Only for a table: on a line, a letter is half of a cell. */
export const answerOfInitial = dictionary<Result>({ miss: 'm', hit: 'h', sunk: 's' });

const yesOrNo = dictionary({ yes: 'true yes y t 1', no: 'false no n f 0' });

/** A yes or a no as other programs write it. */
export function truthOf(word: string): boolean | undefined {
  const truth = yesOrNo(word);
  return truth && truth === 'yes';
}

/** The one of the words that the text is, in any case. `what` is the subject of the error message. */
export function parseWord<T extends string>(what: string, words: readonly T[], text: string): T {
  const written = text.trim().toLowerCase();
  const word = words.find((each) => each === written);
  return word ?? fail('syntax', `${what} must be ${listed(words, 'or')}, not ${quoted(text)}`);
}

/** The value of a setting that is on or off. */
export function parseSwitch(what: string, text: string): boolean {
  return ['yes', 'true'].includes(parseWord(what, ['yes', 'no', 'true', 'false'], text));
}

/** The reply to a question that takes yes or no. An empty reply is no, and any other text is neither. */
export function parseReply(text: string): boolean | undefined {
  if (/^\s*y(es)?\s*$/i.test(text)) return true;
  return /^\s*(no?)?\s*$/i.test(text) ? false : undefined;
}
