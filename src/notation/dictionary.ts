import { plainText } from './text.ts';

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
