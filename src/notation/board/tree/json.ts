// JSON as people save it: with comments and trailing commas, or as Python and JavaScript print their values.
import { plainText } from '../../text.ts';
import type { Source } from '../source.ts';
import { type Node, rootOf, TreeBuilder } from './nodes.ts';

const SPACE_OR_COMMENT = /\s+|\/\/.*|\/\*[\s\S]*?\*\//y;
const [NEWLINE, SPACE, SLASH, BACKSLASH] = [0x0a, 0x20, 0x2f, 0x5c];
const ESCAPE = /\\(?:u([\da-f]{4})|(.))/gi;
const WORD = /[\w$.+-]+/y;
const LITERAL = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?|true|false|null|None/iy;

export function parseJson(source: Source): Node {
  return new JsonParser(source).documents();
}

class JsonParser {
  readonly #text: string;
  readonly #tree: TreeBuilder;
  #offset = 0;

  constructor(private readonly source: Source) {
    this.#text = source.normalized;
    this.#tree = new TreeBuilder(source, 'JSON');
  }

  documents(): Node {
    const documents: Node[] = [];
    for (let next = this.#next(); next; next = this.#next()) {
      if (next === '{' || next === '[') documents.push(this.#value('', 1));
      else if (',;.'.includes(next)) this.#offset++;
      else this.#expected('end of file');
    }
    return rootOf(documents);
  }

  #value(key: string, depth: number): Node {
    const first = this.#next();
    const start = this.#offset;
    if (first === '"' || first === "'") return this.#tree.text(key, this.#string(), start + 1);
    const closer = first === '{' ? '}' : first === '[' ? ']' : first === '(' ? ')' : '';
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
    const text = this.#text;
    const start = this.#offset;
    const quote = text.charCodeAt(start);
    let isEscaped = false;
    for (let end = start + 1; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code === NEWLINE) break;
      if (code === BACKSLASH) [isEscaped, end] = [true, end + 1];
      if (code !== quote) continue;
      this.#offset = end + 1;
      const inside = text.slice(start + 1, end);
      return isEscaped ? plainText(inside.replace(ESCAPE, unescaped)) : inside;
    }
    return this.#expected('closing quote');
  }

  #literal(): string {
    const word = this.#match(LITERAL) ?? this.#expected('value');
    if (word.includes('.')) return String(Number(word));
    return word[0] === 'n' || word[0] === 'N' ? '' : word;
  }

  /** The next character that counts, or none at the end. */
  #next(): string {
    const code = this.#offset < this.#text.length ? this.#text.charCodeAt(this.#offset) : 0;
    if (code <= SPACE || code === SLASH) this.#skip();
    return this.#offset < this.#text.length ? this.#text[this.#offset]! : '';
  }

  #skip(): void {
    for (let text = this.#match(SPACE_OR_COMMENT); text; text = this.#match(SPACE_OR_COMMENT))
      if (text[0] === '/') this.source.comments.push({ text, offset: this.#offset - text.length });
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

  #expected(what: string): never {
    return this.source.fail('syntax', `this is not valid JSON: ${what} expected`, this.#offset);
  }
}

function unescaped(_: string, code: string | undefined, character: string): string {
  if (code) return String.fromCharCode(Number.parseInt(code, 16));
  return { n: '\n', r: '\r', t: '\t' }[character] ?? character;
}
