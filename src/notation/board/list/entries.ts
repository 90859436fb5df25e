// What a list is made of: a line, a row under a header, or a record in JSON or YAML.

import { memoized } from '../../memoized.ts';
import { hasLetteredCell, letteredCells } from '../../ship/lettered-cells.ts';
import { lineTokens } from '../../ship/line-tokens.ts';
import { type ShipSpec, specOf } from '../../ship/spec.ts';
import { headingOf, isAxisHeading } from '../../ship/vocabulary.ts';
import { isNoValue } from '../../table.ts';
import { isAside, locates } from '../../titles.ts';
import { type Passage, type Role, type Token, tokenize } from '../../tokens.ts';
import { type Passed, passedAs } from '../reading.ts';
import { cellNamesIn, namesCell, placesShip } from '../text/captions.ts';

/** Mostly one ship. */
export interface Entry {
  readonly tokens: readonly Token[];
  readonly offset: number;
  /** From a heading or a key above it. */
  readonly name?: string;
  /** The player that it says it belongs to. */
  readonly owner?: string;
  /** A line as it is written, or else a record's fields. */
  readonly text?: string;
  readonly fields?: readonly Field[];
  /** What it holds beside its tokens. */
  readonly passed?: readonly Passed[];
  /** Known beforehand where it is nothing but its ends, since no rule or neighbour changes what those mean. */
  readonly specs?: ShipSpec[];
}

const bareEnds = memoized((text) => {
  const tokens = lineTokens(text, 0);
  const [choice, other] = tokens.length <= 4 && hasLetteredCell(tokens) ? letteredCells(tokens) : [];
  const isBare = choice?.used.length === tokens.length && !other;
  return isBare && { tokens, specs: [specOf(choice, tokens, { fleet: [] })] };
});

const OWNER = /^\W*((?:player|team)[\s_]*\d(?=\s*[:,;]|\s+[a-z])|(?:player|enemy|computer|opponent)\b)/i;

export function lineEntry(text: string, offset: number, name?: string): Entry {
  const known = bareEnds(text);
  if (known && (!name || known.tokens.length > 2))
    return { tokens: known.tokens, text, offset, name, specs: known.specs };
  return {
    tokens: lineTokens(text, offset),
    text,
    offset,
    name,
    owner: OWNER.exec(text)?.[1]?.toLowerCase(),
  };
}

export interface Field extends Passage {
  readonly key?: string;
  readonly role?: Role;
  /** The punctuation before it. */
  readonly gap?: string;
}

/** A value outranks its header: whatever they are called, `A1-A5` is a ship and `vertical` a direction. */
export function recordOf(all: readonly Field[], offset: number, name?: string): Entry {
  const fields = withoutSides(all.filter(({ text }) => !isNoValue(text)));
  const isLocated = fields.some(
    ({ role, text }) => locates(role) || (role !== 'name' && !isAside(role) && namesCell(text)),
  );
  const isMeasured =
    fields.some(({ role }) => role === 'length') &&
    fields.some(({ role, text }) => role === 'row' || (role === 'cell' && namesCell(text)));
  const roleByValue = ({ role, text }: Field): Role | undefined => {
    if (role === 'unknown' && isMeasured && /^[\s\d.-]+$/.test(text)) return 'look';
    if (role === 'unknown') return isRemark(text) ? 'name' : role;
    if (role !== 'name' && !isAside(role)) return role;
    if (isLocated ? role === 'name' && cellNamesIn(text).length > 1 : namesCell(text)) return 'cell';
    // `side` may as well be a direction.
    if (role === 'player' && headingOf(text) && !fields.some((other) => other.role === 'direction'))
      return 'unknown';
    return role !== 'name' && isAxisWord(text) ? 'direction' : role;
  };
  const tokens: Token[] = [];
  const passed: Passed[] = [];
  let owner: string | undefined;
  for (const field of fields) {
    const role = roleByValue(field);
    if (role === 'player') owner ??= field.text.toLowerCase();
    if (isAside(role)) passed.push({ text: field.text, offset: field.offset, reason: reasonFor(role!) });
    else for (const token of tokenize(field, role, field.gap ?? ',')) tokens.push(token);
  }
  return { tokens, offset, name, owner, fields, passed };
}

function reasonFor(role: Role): Passed['reason'] {
  return role === 'remark' ? 'comment' : role === 'answer' || role === 'sinking' ? 'shots' : 'name';
}

/** A width of 3 and a height of 1 are a length and a direction. Any others, such as a picture's, mean nothing here. */
function withoutSides(fields: Field[]): Field[] {
  const isSide = ({ role }: Field): boolean => role === 'width' || role === 'height';
  if (!fields.some(isSide)) return fields;
  const sides = fields.filter(isSide);
  const [short, long, third] = sides.toSorted((a, b) => Number(a.text) - Number(b.text));
  const hasLength = fields.some(({ role }) => role === 'length');
  if (hasLength || !long || third || Number(short!.text) !== 1 || short!.role === long.role)
    return fields.map((field) => (isSide(field) ? { ...field, role: 'unknown' } : field));
  const way: Field = { ...long, role: 'direction', text: long.role === 'width' ? 'horizontal' : 'vertical' };
  return [...fields.filter((field) => !isSide(field)), { ...long, role: 'length' }, way];
}

const SEVERAL_WORDS = /[a-z]{2}[\s_./-]*\d|[a-z]{2}[\s_./-]+[a-z]|[a-z]-[a-z]{2}/i;
const STARTS_WITH_DIRECTION = /^\W*(?:hor|ver|down)/i;

/** Words or long numbers, such as a description, a date or the name of a picture. */
function isRemark(text: string): boolean {
  return (
    /\d{4}/.test(text) || (SEVERAL_WORDS.test(text) && !placesShip(text) && !STARTS_WITH_DIRECTION.test(text))
  );
}

function isAxisWord(text: string): boolean {
  return isAxisHeading(headingOf(text.trim())) && text.trim().length > 1;
}

/** The entries without the 1, 2, 3 or A, B, C that runs down their front, if one does. */
export function withoutCounters(entries: readonly Entry[]): Entry[] | undefined {
  const counters = entries.map(({ tokens }) => {
    const start = tokens.findIndex(({ kind }) => kind !== 'word');
    const isGlued = tokens[start + 1]?.gap === '';
    return tokens.slice(start, isGlued ? (/^s$/i.test(tokens[start]!.text) ? start + 2 : start) : start + 1);
  });
  const ranks = counters.map((counter) => {
    const last = counter.at(-1);
    return last?.kind === 'letter' ? Number.parseInt(last.text, 36) - 9 : Number(last?.text);
  });
  if (entries.length < 2 || ranks[0]! > 1 || ranks.some((rank, index) => rank !== ranks[0]! + index))
    return undefined;
  return entries.map((entry, index) => without(entry, 'count', (token) => counters[index]!.includes(token)));
}

/** The entries without the numbers under keys that mean nothing here, if they have any. */
export function withoutSpareNumbers(entries: readonly Entry[]): Entry[] | undefined {
  const isSpare = ({ kind, role, gap }: Token): boolean =>
    kind === 'number' && role === 'unknown' && gap !== '';
  return entries.some(({ tokens }) => tokens.some(isSpare))
    ? entries.map((entry) => without(entry, 'other', isSpare))
    : undefined;
}

/** In the edition with a patrol boat and no cruiser, the destroyer is as long as a cruiser. */
export function withLongDestroyer(entries: readonly Entry[]): Entry[] | undefined {
  const named = (kind: RegExp): Entry | undefined =>
    entries.find(({ tokens, name = '' }) => kind.test(name) || tokens.some(({ text }) => kind.test(text)));
  const destroyer = named(/patrol/i) && !named(/cruiser/i) && named(/destroyer/i);
  return destroyer
    ? entries.map((entry) => (entry === destroyer ? { ...entry, name: 'cruiser' } : entry))
    : undefined;
}

function without(entry: Entry, reason: Passed['reason'], isDropped: (token: Token) => boolean): Entry {
  const passed = [...(entry.passed ?? []), ...passedAs(reason, entry.tokens.filter(isDropped))];
  return { ...entry, tokens: entry.tokens.filter((token) => !isDropped(token)), passed, specs: undefined };
}

export function changed(entry: Entry, change: (token: Token) => Token): Entry {
  return { ...entry, tokens: entry.tokens.map(change), specs: undefined };
}

/** The ways to cut a line of several ships: at a separator, or wherever it starts over with a name or a cell. */
export function* piecesOf({ tokens, name, passed }: Entry): Generator<Entry[]> {
  const isName = (token?: Token): boolean => token?.kind === 'word' && !headingOf(token.text);
  const isCell = (index: number): boolean =>
    tokens[index]!.kind === 'letter' && tokens[index + 1]?.gap === '';
  const firstCell = tokens.findIndex((_, index) => isCell(index));
  const startsShip: ((token: Token, index: number) => boolean)[] = [
    ...['))', ']]', ...';|, )'].map((separator) => (token: Token) => token.gap.includes(separator)),
    (token, index) => isName(tokens[0]) && isName(token) && !isName(tokens[index - 1]),
    (token, index) =>
      index > firstCell && isCell(index) && !token.gap.includes('-') && !isName(tokens[index - 1]),
  ];
  for (const isStart of startsShip) {
    const starts = [...tokens.keys()].filter((index) => index === 0 || isStart(tokens[index]!, index));
    if (starts.length < 2) continue;
    yield starts.map((start, piece) => ({
      tokens: tokens.slice(start, starts[piece + 1]),
      offset: tokens[start]!.offset,
      name,
      passed: piece === 0 ? passed : undefined,
    }));
  }
}

export interface ShipLine {
  readonly entry: Entry;
  /** None if the entry has no cell. */
  readonly spec?: ShipSpec;
}
