// Settings as a JSON object, in the config file and in the remembered settings. Comments and a last comma are allowed.
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { fail, type Location, locate } from '../engine/problem.ts';
import { listed } from '../engine/words.ts';
import { readSetting, SETTINGS, type SettingName, type SettingValues } from './settings.ts';
import { LINE_BREAK, quoted, type TextFile } from './text.ts';
import { FORMATS, LENGTHS, NAME, PATTERNS } from './values.ts';

/** Far more than settings need. The parser recurses for each bracket, and must not run out of stack. */
const MAX_BRACKETS = 1000;

/** A key of a JSON object, with its value, and where each stands. */
export interface JsonProperty {
  readonly key: string;
  readonly value: Node;
  readonly keyAt: Location;
  readonly valueAt: Location;
  /** Whether the object has this key further up too. */
  readonly isRepeated: boolean;
}

/** Throws unless the text is a JSON object, or empty. */
export function parseProperties(source: TextFile): JsonProperty[] {
  const { text } = source;
  if (text.split(/[[{]/).length > MAX_BRACKETS) {
    fail('syntax', 'this has too many brackets for settings', locationAt(source, 0));
  }
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0]) {
    const reason = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
    fail('syntax', `this is not valid JSON: ${reason.toLowerCase()}`, locationAt(source, errors[0].offset));
  }
  return root ? propertiesOf(root, source) : [];
}

/** Throws unless the node is an object. */
export function propertiesOf(node: Node, source: TextFile): JsonProperty[] {
  if (node.type !== 'object') {
    fail('syntax', 'settings are an object, such as { "size": 8 }', locationAt(source, node.offset));
  }
  const keys = new Set<string>();
  return node.children!.map(({ children }) => {
    const [key, value] = children as [Node, Node];
    const [keyAt, valueAt] = [key, value].map(({ offset }) => locationAt(source, offset));
    const isRepeated = keys.has(key.value);
    keys.add(key.value);
    return { key: key.value, value, keyAt: keyAt!, valueAt: valueAt!, isRepeated };
  });
}

export function assertOnce({ key, keyAt, isRepeated }: JsonProperty): void {
  if (isRepeated) fail('syntax', `${quoted(key)} is given twice: keep one of them`, keyAt);
}

/** Reads a property as one of the named settings. */
export function readProperty(property: JsonProperty, names: readonly SettingName[]): Partial<SettingValues> {
  const { key, value, keyAt, valueAt } = property;
  assertOnce(property);
  const name = names.find((each) => each === key);
  if (!name) fail('syntax', `${quoted(key)} is no setting: use ${listed(names, 'or')}`, keyAt);
  return locate(valueAt, () => ({ [name]: readValue(name, value) }));
}

/** A value is read as it would be after its flag. Lengths, patterns and formats may also be a list. */
function readValue(name: SettingName, node: Node): unknown {
  const { type } = SETTINGS[name];
  const items =
    node.type === 'array' && [LENGTHS, PATTERNS, FORMATS].some((list) => list === type)
      ? node.children!
      : [node];
  if (type === PATTERNS) {
    if (items.every((item) => item.type === 'string' && item.value)) return items.map((item) => item.value);
    fail('syntax', `${name} must be a list of patterns, such as ["drafts", "*.yaml"]`);
  }
  if (type === NAME && node.type !== 'string') fail('syntax', 'a name stands in quotes');
  return readSetting(name, items.map((item) => textOf(name, item)).join(','));
}

function textOf(name: string, { type, value }: Node): string {
  if (type === 'string' || type === 'number' || type === 'boolean') return String(value);
  return fail('syntax', `${name} cannot be ${type === 'null' ? type : `an ${type}`}`);
}

function locationAt({ text, file }: TextFile, offset: number): Location {
  const before = text.slice(0, offset).split(LINE_BREAK);
  const start = before.at(-1)!;
  const [rest] = text.slice(offset).split(LINE_BREAK, 1);
  return { file, line: before.length, column: start.length + 1, excerpt: start + rest };
}
