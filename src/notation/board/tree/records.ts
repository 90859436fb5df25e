// Tells apart, in JSON and YAML, a fleet, a ship and a part of a ship.

import { MAX_SHIPS } from '../../../engine/rules.ts';
import { memoized } from '../../memoized.ts';
import { headingOf } from '../../ship/vocabulary.ts';
import { isAside, locates, roleOf } from '../../titles.ts';
import type { Role } from '../../tokens.ts';
import type { Field } from '../list/entries.ts';
import { cellNamesIn, namesCell, PLAYER, placesShip, SIDE } from '../text/captions.ts';
import { isText, type Node } from './nodes.ts';

/** What a key outside a ship says of its value. The first that matches holds. */
const KEYS = [
  ['shots', /shot|hits|misses|moves|guesses|attacks|history|tracking/i],
  ['comment', /^(?:comment|description|\$schema)$/i],
  ['name', /^(?:name|title|(?:game|user|uu)?_?id|owner|author|version)$/i],
  ['fleet', /^(?:ships|fleet|boats|(?:ship_?)?placements?)$/i],
  [
    'ship',
    /carrier|battle[ _-]?ship|cruiser|\bsub(?:marine|s?\b)|destroyer|patrol|^(?:ship|boat)[ _-]?\d+$/i,
  ],
  ['cell', /^[a-z]\d\d?$/i],
  ['player', PLAYER],
] as const;

type KeyKind = (typeof KEYS)[number][0] | 'other';

const kindOfKey = memoized((key): KeyKind => KEYS.find(([, keys]) => keys.test(key))?.[0] ?? 'other');

/** The value decides what the key leaves open: `p1` is a cell over a word, and `player` over one is a name. */
export function kindOfMember(member: Node): KeyKind {
  const { key, text } = member;
  const kind = kindOfKey(key);
  if (kind === 'other' && member.kind === 'list' && SIDE.test(key) && listsShips(member, [])) return 'player';
  if (kind !== 'player' && !(kind === 'cell' && PLAYER.test(key) && hasNumber(member))) return kind;
  return isText(member) && !placesShip(text) ? 'name' : 'player';
}

/** `ship1`, but not `p1`, which may be a ship's first point. */
const NUMBERED_KEY = /(?<!^p)\d$/i;
const COUNT_OR_FLAG = /^(?:\d*|true|false)$/;

export function isFleet({ key, kind, text }: Node): boolean {
  return kindOfKey(key) === 'fleet' && (kind !== 'text' || !COUNT_OR_FLAG.test(text));
}

export function isNamedShip({ key }: Node): boolean {
  return kindOfKey(key) === 'ship';
}

export function hasNumber(node: Node): boolean {
  return /\d/.test(wordsIn(node));
}

export function textsIn(node: Node): Node[] {
  return isText(node) ? [node] : node.children.flatMap(textsIn);
}

function wordsIn(node: Node): string {
  return isText(node) ? node.text : node.children.map(wordsIn).join();
}

/** Whether a map is one ship, field by field, and not several. One that `isWhole` is a whole file or fleet. */
export function isShipRecord({ children }: Node, isWhole: boolean): boolean {
  if (children.some(isFleet)) return false;
  const roles = children.map(({ key }) => roleOf(key));
  const hasDirection = roles.includes('direction') || children.some(({ text }) => headingOf(text));
  if (roles.some(locates)) return !isWhole || (hasDirection && !children.some(isNamedShip));
  if (isWhole || children.some((each) => isNamedShip(each) || NUMBERED_KEY.test(each.key))) return false;
  const holdsShips = (each: Node): boolean =>
    each.children.some(isFleet) || (each.kind === 'list' && listsShips(each, []));
  if (children.some(holdsShips)) return false;
  return hasDirection || roles.includes('length') || children.filter(isShip).length < 2;
}

/** Whether a value is a whole ship, and not an end, a cell or a word of one. */
function isShip(node: Node): boolean {
  const words = wordsIn(node);
  const numbers = words.match(/\d+/g)?.length ?? 0;
  const isField = ({ key, kind }: Node): boolean =>
    key ? ['cell', 'length'].includes(roleOf(key)) : kind === 'list';
  return placesShip(words) || numbers > (node.kind === 'map' ? 3 : 2) || node.children.some(isField);
}

/** Whether a list holds several ships. Lone cells are ships where the lists beside them hold whole ships. */
export function listsShips({ children: items }: Node, siblings: readonly Node[]): boolean {
  const mayBeShip = (item: Node): boolean =>
    isText(item) ? namesCell(item.text) || isShip(item) : hasNumber(item);
  const holdsShips = ({ kind, children }: Node): boolean =>
    kind === 'list' && cellNamesIn(children[0]?.text ?? '').length > 1;
  if (!items.every(mayBeShip)) return false;
  return items.some(isShip) || (items.every(isText) && siblings.slice(0, MAX_SHIPS).some(holdsShips));
}

/** The values in a record, each under the nearest key that means something. */
export function fieldsIn(node: Node, outer?: Role, gap = '[', key?: string): Field[] {
  if (isText(node)) return [{ text: node.text, offset: node.offset, key, role: outer, gap }];
  return node.children.flatMap((child, index) => {
    const own = child.key ? roleOf(child.key) : outer;
    const role = isAside(outer) || (outer === 'cell' && own === 'unknown') ? outer : own;
    const followsValue = index > 0 && isText(node.children[index - 1]!);
    return fieldsIn(
      child,
      role,
      followsValue ? ',' : '[',
      key && child.key ? `${key}.${child.key}` : child.key || key,
    );
  });
}
