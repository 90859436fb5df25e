// What a board file says about its rules, in lines of text or in the keys of JSON and YAML.

import { type Problem, problem, refusalOf } from '../../engine/problem.ts';
import { memoized } from '../memoized.ts';
import { BOARD_SETTINGS, isMeant, isOptionalRule, StatedSettings } from '../setting-lines.ts';
import type { SettingName } from '../settings.ts';
import { resembles } from '../spelling.ts';
import { quoted, withoutComment } from '../text.ts';
import { roleOf } from '../titles.ts';
import type { Passage } from '../tokens.ts';
import { impliedRule, isInForce, looksLikeValue, SIZE_MENTION } from './implied-rules.ts';
import type { Context } from './reading.ts';
import type { Source } from './source.ts';
import { namesCell, placesShip } from './text/captions.ts';
import { isText, type Node } from './tree/nodes.ts';

const SETTING_LINE = new RegExp(
  String.raw`^[\s"]*(${BOARD_SETTINGS.join('|')})([\s":=,;]+)(\w(?:.*[^\s",;])?)`,
  'i',
);
const BARE_SIZE = /^\s*[1-9]\d? ?x ?[1-9]\d?\s*$/i;
const SIZE_KEY = /^(?:board|grid)_?size$/;
const SECTION_KEY = /^(?:rules|config|settings|options|board|grid|game)$/i;
/** Far more than a board's outermost map has. */
const MAX_KEYS = 50;

export class StatedRules {
  readonly settings = new StatedSettings();
  readonly problems: Problem[] = [];
  readonly #implied: (Passage & { name: SettingName; value: string })[] = [];
  #hasBegun = false;

  constructor(private readonly source: Source) {}

  get isEmpty(): boolean {
    return this.problems.length + this.#implied.length + Object.keys(this.settings.values).length === 0;
  }

  /** Takes a line of text, if it is about the rules. */
  takeLine(line: Passage): boolean {
    const isSize = !this.#hasBegun && BARE_SIZE.test(line.text);
    if (isSize) this.state('size', line);
    const isTaken =
      isSize || (/[a-z]{3}/i.test(line.text) && this.#takeWords(withoutComment(line.text), line.offset));
    this.#hasBegun ||= !isTaken;
    return isTaken;
  }

  #takeWords(text: string, offset: number): boolean {
    const [head = '', key = '', gap = '', value = ''] = SETTING_LINE.exec(text) ?? [];
    const name = key.toLowerCase() as SettingName;
    if (head && this.#isRule(name, gap, value)) {
      this.state(name, { text: value, offset: offset + head.length - value.length });
      return true;
    }
    // A title that mentions the size stays a title.
    return !namesCell(text) && this.#imply(text, offset) && !SIZE_MENTION.test(text);
  }

  #isRule(name: SettingName, gap: string, value: string): boolean {
    // `Shots: 17`, or `shots 17` under a grid, is a score.
    if (name === 'shots') return !this.#hasBegun && !gap.includes(':') && looksLikeValue(name, value);
    if (isOptionalRule(name)) return isMeant(name, value);
    return looksLikeValue(name, value) || isFaultyRule(name, gap, value);
  }

  /** Takes the rules at the top of JSON or YAML, or in a section there, and returns the nodes that state them. */
  takeMembers(map: Node): Node[] {
    if (map.kind !== 'map') return [];
    const members = map.children.slice(0, MAX_KEYS);
    const size = sizeIn(members, /^(?:width|col(?:umn)?s)$/i, /^(?:height|rows)$/i);
    if (size) this.state('size', { text: size, offset: map.offset });
    const taken: Node[] = [];
    for (const member of members) {
      const isSection = member.kind === 'map' && !map.key && SECTION_KEY.test(member.key);
      if (isSection) taken.push(...this.takeMembers(member));
      if (isSection ? isRulesKey(member) : this.#takeMember(member, map)) taken.push(member);
    }
    return taken;
  }

  #takeMember(member: Node, map: Node): boolean {
    const { key, offset } = member;
    const name = settingNamed(key);
    const isRules = isRulesKey(map);
    // Beside the ships, `shots` is a saved game's.
    if (name && isOptionalRule(name) && !isRules) return false;
    const value = name === 'size' && !isText(member) ? this.#sizeFrom(member) : textOf(member);
    if (value === undefined) {
      const remedy = 'write it as "convert --format json" does';
      if (name && isRules)
        this.#warn(`${quoted(key)} is not applied, as it has an unknown form: ${remedy}`, offset);
      return false;
    }
    // Beside the ships, `turn` may as well say whose turn it is, and `fleet` or `cells` may hold them.
    const isSure = isRules || (!map.key && (name === 'rules' || name === 'size' || name === 'touch'));
    if (name && (isSure || looksLikeValue(name, value))) this.state(name, { text: value, offset });
    else if (OTHER_KEY.test(key)) return false;
    else if (!this.#imply(`${key.replace(/(?<=[a-z])[A-Z]/g, ' $&')} ${value}`, offset)) {
      const meant = isRules && BOARD_SETTINGS.find((each) => resembles(key, each, 2) || key.includes(each));
      if (meant) this.#complain(`${quoted(key)} is not a rule: did you mean "${meant}"?`, offset);
      return false;
    }
    return true;
  }

  /** The columns come first, unless the keys say otherwise. */
  #sizeFrom({ kind, children, offset }: Node): string {
    const named = sizeIn(children, /width|col|^[wxc]$/i, /height|row|^[hyr]$/i);
    const sides = children.map(({ text }) => text);
    if (!named && kind === 'map' && sides.length === 2 && sides[0] !== sides[1])
      this.#warn('the first side is taken for the width: name them "width" and "height"', offset);
    return named ?? sides.join('x');
  }

  /** A misspelt rule is harmless only if it is in force anyway. */
  checkImplied(context: Context): void {
    for (const { name, value, text, offset } of this.#implied) {
      if (isInForce(name, value, context)) continue;
      this.#complain(`${quoted(text.trim())} is not a rule: did you mean "${name} ${value}"?`, offset);
    }
  }

  state(name: SettingName, { text, offset }: Passage): void {
    const refusal = refusalOf(() => this.settings.set({ name, text, at: this.source.locate(offset) }));
    if (refusal) this.problems.push(...refusal.problems);
  }

  #imply(text: string, offset: number): boolean {
    const [name, value] = impliedRule(text.toLowerCase());
    if (name && value) this.#implied.push({ name, value, text, offset });
    return name !== undefined;
  }

  #warn(message: string, offset: number): void {
    this.problems.push({ ...problem('syntax', message, this.source.locate(offset)), severity: 'warning' });
  }

  #complain(message: string, offset: number): void {
    this.problems.push(problem('syntax', message, this.source.locate(offset)));
  }
}

const OTHER_KEY = /^(?:name|title|description|comment|width|col(?:umn)?s|height|rows)$/i;

const settingNamed = memoized(
  (key) => BOARD_SETTINGS.find((name) => name === key.toLowerCase().replace(SIZE_KEY, 'size')) ?? null,
);

function isRulesKey({ key }: Node): boolean {
  return settingNamed(key) === 'rules';
}

/** Not the title `Fleet of the north`, the header `size,coords` or the ship `size 3 B2 v`. */
function isFaultyRule(name: SettingName, gap: string, value: string): boolean {
  if (name === 'cells' || name === 'origin')
    return /^\d$/.test(value) || (/^(?:row|col|[xy]\b)\w*,\w+$/i.test(value) && !/[,;]/.test(gap));
  if (/^\d/.test(value) && name !== 'rules' && name !== 'touch')
    return name !== 'turn' && !namesCell(value) && !placesShip(value);
  const isHeader = name === 'size' && (/[,;\t]/.test(gap) || roleOf(value) !== 'unknown');
  return name !== 'fleet' && /^\w+\W*$/.test(value) && !isHeader && !namesCell(value);
}

/** A value as a line would state it. Nothing for a map, or for a list that holds more than a setting's parts. */
function textOf(member: Node): string | undefined {
  if (isText(member)) return member.text;
  const isPart = ({ key, text }: Node): boolean => !key && (Number(text) > 0 || /^row|^col/.test(text));
  return member.children.every(isPart) ? member.children.map(({ text }) => text).join(',') : undefined;
}

/** The size that a map gives under such keys. */
function sizeIn(members: readonly Node[], across: RegExp, down: RegExp): string | undefined {
  const side = (keys: RegExp): string | undefined =>
    members.find(({ key, text }) => text.length <= 2 && Number(text) > 0 && keys.test(key))?.text;
  const columns = side(across);
  const rows = columns && side(down);
  return rows && `${columns}x${rows}`;
}
