// JSON as people save it: with comments and trailing commas, or as Python and JavaScript print their values.
import { plainText } from '../../text.ts';
import type { Source } from './source.ts';
import { type Node, rootOf, TreeBuilder } from './tree.ts';

const SPACE_OR_COMMENT = /\s+|\/\/.*|\/\*[\s\S]*?\*\//y;
const ESCAPED_STRING = /(["'])(?:(?!\1)[^\\\r\n]|\\.)*\1/y;
const WORD = /[\w$.+-]+/y;
const LITERAL = /^(?:-?\d+(?:\.\d+)?(?:e[+-]?\d+)?|true|false|null|None)$/i;
const CLOSERS: Readonly<Record<string, string>> = { '{': '}', '[': ']', '(': ')' };

export function parseJson(source: Source): Node {
  return new JsonParser(source).documents();
}

class JsonParser {
  readonly #text: string;
  readonly #tree: TreeBuilder;
  #offset = 0;

  constructor(private readonly source: Source) {
    this.#text = source.plain;
    this.#tree = new TreeBuilder(source, 'JSON');
  }

  documents(): Node {
    const documents: Node[] = [];
    while (this.#next()) {
      if (!'{['.includes(this.#next())) this.#expected('end of file');
      documents.push(this.#value('', 1));
      if (this.#next() && ',;.'.includes(this.#next())) this.#offset++;
    }
    return rootOf(documents);
  }

  #value(key: string, depth: number): Node {
    const first = this.#next();
    const start = this.#offset;
    if (first === '"' || first === "'") return this.#tree.text(key, this.#string(), start + 1);
    const closer = CLOSERS[first];
    if (!closer) return this.#tree.text(key, this.#literal(), start);
    const node = this.#tree.container(first === '{' ? 'map' : 'list', key, start, depth);
    this.#offset++;
    while (!this.#accept(closer)) {
      node.children.push(this.#value(first === '{' ? this.#key() : '', depth + 1));
      if (!this.#accept(',') && this.#next() !== closer) this.#expected(`comma or ${closer}`);
    }
    return node;
  }

  #key(): string {
    const first = this.#next();
    const key =
      first === '"' || first === "'" ? this.#string() : (this.#match(WORD) ?? this.#expected('key'));
    return this.#accept(':') ? key : this.#expected('colon');
  }

  #string(): string {
    const start = this.#offset + 1;
    const end = this.#text.indexOf(this.#text[start - 1]!, start);
    const inside = this.#text.slice(start, end);
    if (end >= 0 && !/[\\\r\n]/.test(inside)) {
      this.#offset = end + 1;
      return inside;
    }
    const escaped = (this.#match(ESCAPED_STRING) ?? this.#expected('closing quote')).slice(1, -1);
    return plainText(escaped.replace(/\\(?:u([\da-f]{4})|(.))/gi, unescaped));
  }

  #literal(): string {
    const start = this.#offset;
    const word = this.#match(WORD) ?? '';
    if (!LITERAL.test(word)) this.#expected('value', start);
    return /^n/i.test(word) ? '' : word.includes('.') ? String(Number(word)) : word;
  }

  /** The next character that counts, or none at the end. */
  #next(): string {
    const next = this.#text.charAt(this.#offset);
    if (next > ' ' && next !== '/') return next;
    while (this.#match(SPACE_OR_COMMENT));
    return this.#text.charAt(this.#offset);
  }

  #accept(character: string): boolean {
    if (this.#next() !== character) return false;
    this.#offset++;
    return true;
  }

  #match(pattern: RegExp): string | undefined {
    const start = this.#offset;
    pattern.lastIndex = start;
    if (!pattern.test(this.#text)) return undefined;
    this.#offset = pattern.lastIndex;
    return this.#text.slice(start, this.#offset);
  }

  #expected(what: string, offset = this.#offset): never {
    return this.source.fail('syntax', `this is not valid JSON: ${what} expected`, offset);
  }
}

function unescaped(_: string, code: string | undefined, character: string): string {
  if (code) return String.fromCharCode(Number.parseInt(code, 16));
  return { n: '\n', r: '\r', t: '\t' }[character] ?? character;
}
