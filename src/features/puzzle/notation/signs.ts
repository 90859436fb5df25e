// How a puzzle is told from a board or a game, without reading it.

/** The line that opens a puzzle in our own notation. */
export const HEADER = /^\s*puzzle\b/i;
export const PUZZ_LINK = /^\s*(?:https?:\/\/\S|[\w./-]*\?battleship\b)/i;
const BOATS_ID = /^\s*\d+(?:x\d+)?(?:[a-zA-Z]\w*)?(?:,\d*)*:[\d-]+,[\d-]+,[\d-]+,/;

const IN_JSON = /^\s*\{.*"puzzle"\s*:\s*"puzzle\b/;
const FIRST_CONTENT = /^[^\S\r\n]*[^\s#].*/m;
const ROW_WITH_TOTAL = /^[^\S\r\n]*(?:[.~<>^+osv][^\S\r\n]*){2,26}(?:\d+|\?)[^\S\r\n]*(?:#.*)?$/im;

/** A puzz.link address or a game ID of `boats`: a whole puzzle in one word. */
export function isAddress(text: string): boolean {
  return PUZZ_LINK.test(text) || BOATS_ID.test(text);
}

/** A board may have the title "Puzzle 1", so that alone is not enough. */
export function isPuzzle(text: string): boolean {
  const first = firstContent(text);
  return HEADER.test(first)
    ? ROW_WITH_TOTAL.test(text)
    : IN_JSON.test(first) || BOATS_ID.test(first) || /\?battleship\//.test(first);
}

/** Also true of a puzzle that is badly damaged. */
export function mayBePuzzle(text: string): boolean {
  return (
    isPuzzle(text) ||
    (HEADER.test(firstContent(text)) && /^\s*fleet\b/im.test(text)) ||
    ROW_WITH_TOTAL.test(text)
  );
}

function firstContent(text: string): string {
  return FIRST_CONTENT.exec(text)?.[0] ?? '';
}
