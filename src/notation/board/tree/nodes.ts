// What JSON and YAML are both read into. Unlike `JSON.parse`, it keeps positions, and two keys of one name.
import type { Passage } from '../../tokens.ts';
import type { Source } from '../source.ts';

/** A number, a string and a boolean are all `text`, and null is the empty one. */
export interface Node extends Passage {
  readonly kind: 'text' | 'list' | 'map';
  /** Its key in the map above it, or empty. */
  readonly key: string;
  readonly children: Node[];
}

const MAX_DEPTH = 16;
/** Far more than any board has. It keeps the answer to another kind of file quick. */
export const MAX_VALUES = 10_000;

const NONE: Node[] = [];

export function isText({ kind }: Node): boolean {
  return kind === 'text';
}

/** Makes the nodes of one document, within the limits. */
export class TreeBuilder {
  hasAliases = false;
  #values = 0;

  constructor(
    private readonly source: Source,
    private readonly format: string,
  ) {}

  /** A text of several lines becomes a list of them. */
  text(key: string, text: string, offset: number): Node {
    this.#count(key, offset);
    if (!text.includes('\n')) return { kind: 'text', key, text, offset, children: NONE };
    const lines = text.replace(/\n$/, '').split(/\r?\n/);
    let next = offset;
    const children = lines.map((line) => {
      const skipped = this.source.normalized.slice(next, next + line.length + 100).indexOf(line);
      const start = next + Math.max(skipped, 0);
      next = start + line.length;
      return this.text('', line, start);
    });
    return { kind: 'list', key, text: '', offset, children };
  }

  /** The outermost is at depth 1. */
  container(kind: 'list' | 'map', key: string, offset: number, depth: number): Node {
    this.#count(key, offset);
    this.assertDepth(depth, offset);
    return { kind, key, text: '', offset, children: [] };
  }

  assertDepth(depth: number, offset: number): void {
    if (depth > MAX_DEPTH)
      this.source.fail('too-large', `this ${this.format} is more than ${MAX_DEPTH} levels deep`, offset);
  }

  failOnSize(offset: number): never {
    if (this.hasAliases)
      this.source.fail('too-large', 'these aliases stand for too much: write the ships out', offset);
    return this.source.fail(
      'syntax',
      `this is too much ${this.format} for a board: keep one board a file`,
      offset,
    );
  }

  #count(key: string, offset: number): void {
    this.#values += key ? 2 : 1;
    if (this.#values > MAX_VALUES) this.failOnSize(offset);
  }
}

/** Several documents in a file, such as a ship a line, are a list of them. */
export function rootOf(documents: Node[]): Node {
  return documents.length === 1
    ? documents[0]!
    : { kind: 'list', key: '', text: '', offset: 0, children: documents };
}
