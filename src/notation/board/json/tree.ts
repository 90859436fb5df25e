// JSON as a tree that knows its positions, and keeps what `JSON.parse` loses: two keys of one name.
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { fail, type Location } from '../../../engine/problem.ts';
import { eachLine, type Line, locationIn, plainText } from '../../text.ts';

import type { Passage } from '../draft.ts';

export type { Node };

const MAX_DEPTH = 16;
/** Far more than any board has. They keep the answer to another kind of file quick. */
const MAX_VALUES = 10_000;
const MAX_TEXT = 1000;
const FROM_PYTHON: Record<string, string> = { "'": '"', None: 'null', True: 'true', False: 'false' };

export interface Tree {
  readonly root: Node;
  readonly at: (offset: number) => Location;
}

/** Allows comments, trailing commas, and what Python prints for a list. */
export function parseJson(text: string): Tree {
  const at = locator(text);
  const plain = plainText(text);
  const source = plain.includes('"')
    ? plain
    : plain.replace(/'|\b(?:None|True|False)\b/g, (word) => FROM_PYTHON[word]!);
  assertShallow(source, at);
  if (source.split(/[,:[{]/, MAX_VALUES).length === MAX_VALUES)
    fail('syntax', 'this is too much JSON for a board: keep one board a file');
  const errors: ParseError[] = [];
  const root = parseTree(source, errors, { allowTrailingComma: true });
  if (!errors[0]) return { root: root!, at };
  const reason = printParseErrorCode(errors[0].error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  return fail('syntax', `this is not valid JSON: ${reason}`, at(errors[0].offset));
}

/** Checks the lines of a text, and returns what turns an offset into a location. */
function locator(text: string): Tree['at'] {
  const lines: [start: number, line: Line][] = [];
  let end = 0;
  for (const line of eachLine(text)) {
    if (line.text === '') continue;
    const start = text.indexOf(line.text, end);
    end = start + line.text.length;
    if (lines.push([start, line]) > 2 * MAX_VALUES) break;
  }
  return (offset) => {
    const [start, line] = lines.findLast(([each]) => each <= offset) ?? lines[0]!;
    return locationIn(line, Math.max(0, Math.min(offset - start, line.text.length)));
  };
}

/** Comes before parsing, which would overflow the stack. */
function assertShallow(source: string, at: Tree['at']): void {
  if (source.split(/[[{]/, MAX_DEPTH + 2).length <= MAX_DEPTH + 1) return;
  const closers: string[] = [];
  for (const { 0: token, index } of source.matchAll(
    /"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|[[\]{}]/g,
  )) {
    if (token === closers.at(-1)) closers.pop();
    else if (token === '[' || token === '{') closers.push(token === '[' ? ']' : '}');
    if (closers.length > MAX_DEPTH)
      fail('too-large', `this JSON is more than ${MAX_DEPTH} levels deep`, at(index));
  }
}

export function isScalar({ children }: Node): boolean {
  return children === undefined;
}

export function textOf({ value }: Node): string {
  return String(value ?? '').slice(0, MAX_TEXT);
}

/** The keys and values of an object, and nothing for any other node. */
export function membersOf({ type, children = [] }: Node): [key: string, value: Node][] {
  return type === 'object'
    ? children.map((member) => [member.children![0]!.value, member.children![1]!])
    : [];
}

export function itemsOf({ type, children = [] }: Node): readonly Node[] {
  return type === 'array' ? children : [];
}

/** A node's text, or words that stand for it. */
export function passageOf({ at }: Tree, node: Node, text: string = textOf(node)): Passage {
  return { text, at: (offset) => at(node.offset + (node.type === 'string' ? 1 + offset : 0)) };
}
