// biome-ignore lint/correctness/noNodejsModules: the library takes longer to load than most commands take to run
import { createRequire } from 'node:module';
import type * as Yaml from 'yaml';
import type { Source } from '../source.ts';
import { MAX_VALUES, type Node, rootOf, TreeBuilder } from './nodes.ts';

/** Beside a value there are its spaces and punctuation. */
const MAX_LEXEMES = 10 * MAX_VALUES;
/** Beside the collections, the parser's stack holds the document and the value being read. */
const NOT_COLLECTIONS = 2;

export function parseYaml(source: Source): Node {
  const yaml: typeof Yaml = createRequire(import.meta.url)('yaml');
  const tree = new TreeBuilder(source, 'YAML');
  const anchors = new Map<string, Yaml.Node>();

  /** Checks the limits on the way, since composing a deep document would overflow the stack. */
  function* tokens(): Generator<Yaml.CST.Token> {
    const parser = new yaml.Parser();
    let count = 0;

    for (const lexeme of new yaml.Lexer().lex(source.normalized)) {
      if (lexeme[0] === '#') source.comments.push({ text: lexeme, offset: parser.offset });
      yield* parser.next(lexeme);
      tree.assertDepth(parser.stack.length - NOT_COLLECTIONS, parser.offset);
      if (!/^\s*(?:#|$)/.test(lexeme) && ++count > MAX_LEXEMES) tree.failOnSize(parser.offset);
    }
    yield* parser.end();
  }

  /** An alias counts as all that it stands for. */
  function convert(node: unknown, key: string, depth: number): Node {
    if (!yaml.isNode(node)) return tree.text(key, '', 0);
    const offset = node.range![0];
    if (yaml.isAlias(node)) {
      const target = anchors.get(node.source) ?? source.fail('syntax', 'this alias has no anchor', offset);
      tree.hasAliases = true;
      return convert(target, key, depth);
    }
    if (node.anchor) anchors.set(node.anchor, node);
    if (yaml.isScalar(node)) {
      const text = node.type === 'PLAIN' && /^(?:null|~)$/i.test(node.source!) ? '' : String(node.value);
      return tree.text(key, text, node.type === 'PLAIN' ? offset : offset + 1);
    }
    const container = tree.container(yaml.isMap(node) ? 'map' : 'list', key, offset, depth);
    const children = node.items.map((item) =>
      yaml.isPair(item) ? convert(item.value, String(item.key), depth + 1) : convert(item, '', depth + 1),
    );
    container.children.push(...withMerges(children));
    return container;
  }

  const composer = new yaml.Composer({ schema: 'failsafe', uniqueKeys: false, stringKeys: true });
  const documents = Array.from(composer.compose(tokens()), ({ errors: [error], contents }) => {
    if (error) source.fail('syntax', `this is not valid YAML: ${error.message}`, error.pos[0]);
    return convert(contents, '', 1);
  });
  return rootOf(documents.filter(({ text, children }) => text !== '' || children.length > 0));
}

/** The key `<<` brings in the members of other maps, except those that the map has itself. */
function withMerges(members: readonly Node[]): Node[] {
  const keys = new Set(members.map(({ key }) => key));
  const inherited = ({ kind, children }: Node): Node[] =>
    kind === 'list' ? children.flatMap(inherited) : children.filter(({ key }) => !keys.has(key));
  return members.flatMap((member) => (member.key === '<<' ? inherited(member) : member));
}
