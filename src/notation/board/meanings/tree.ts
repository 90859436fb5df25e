// Goes through JSON or YAML, and gathers what may be ships or grids.
import { memoized } from '../../memoized.ts';

import { headingOf, locatesShip, type Role, roleOf } from '../../ship/vocabulary.ts';
import { type Context, isLegal, onlyBoard, type Part, type Proposal, refusal } from '../judge.ts';
import { isText, type Node } from '../syntax/tree.ts';
import { cellsIn, namesCell, placesShip } from '../trims/captions.ts';
import { WATER } from './drawing.ts';
import { type Entry, type Field, lineEntry, recordOf } from './entries.ts';
import { readList } from './list.ts';
import { PLAYER } from './text-list.ts';
import { gridIn } from './tree-grid.ts';

/** What a key says of its value, beside the roles that keys have within a ship. The first that matches holds. */
const KEYS = [
  ['shots', /shot|hits|misses|moves|guesses|attacks|history|tracking/i],
  ['caption', /^(?:name|title|id|owner|author|version|comment|description|\$schema)$/i],
  ['fleet', /^(?:\w*ships|fleet|boats|(?:ship_?)?placements?)$/i],
  ['ship', /carrier|battle[ _-]?ship|cruiser|^sub|destroyer|patrol|^(?:ship|boat)[ _-]?\d+$/i],
  ['cell', /^[a-z]\d\d?$/i],
  ['player', PLAYER],
] as const;

const kindOfKey = memoized((key) => KEYS.find(([, keys]) => keys.test(key))?.[0] ?? 'other');

function isFleet({ key, kind, text }: Node): boolean {
  return kindOfKey(key) === 'fleet' && (kind !== 'text' || !/^(?:\d*|true|false)$/.test(text));
}

function isNamedShip({ key }: Node): boolean {
  return kindOfKey(key) === 'ship';
}

/** `ruleNodes` are those that stated rules. */
export function readTree(root: Node, ruleNodes: readonly Node[], context: Context): Proposal {
  const parts: Part[] = [];
  /** The ships under each map that has a fleet of its own. */
  const fleets = new Map<Node, Entry[]>();
  /** Numbers outside any fleet, which may be ships or anything else. */
  const doubtful: Entry[] = [];
  let hasFleetKey = false;

  /** Within a fleet, everything must be a ship. Elsewhere, only what looks like one is. */
  function visit(node: Node, owner: Node, inFleet: boolean, name: string): void {
    const add = (entry: Entry, isSure: boolean): void => {
      if (!isSure) doubtful.push(entry);
      else if (!fleets.get(owner)?.push(entry)) fleets.set(owner, [entry]);
    };
    const { text, offset, children } = node;
    if (isText(node)) {
      if (inFleet || namesCell(text)) add(lineEntry(text, offset, name), true);
      return;
    }
    const grid = gridIn(node, context);
    if (grid) return void parts.push({ proposal: grid, offset });
    const isWhole = node === root || isFleet(node);
    if (node.kind === 'list' && (isWhole || listsShips(node, owner))) {
      for (const item of children) visit(item, owner, inFleet, isWhole ? '' : name);
    } else if (
      node.kind === 'list' ||
      (isRecord(node, isWhole, inFleet) && !children.some((each) => gridIn(each, context)))
    ) {
      const fields = fieldsIn(node);
      const isSure =
        inFleet || fields.some(({ text, role }) => role !== 'aside' && role !== 'name' && namesCell(text));
      if (isSure || fields.some((field) => /\d/.test(field.text)))
        add(recordOf(fields, offset, name), isSure);
    } else visitMembers(node, owner, inFleet);
  }

  function visitMembers(map: Node, outer: Node, inFleet: boolean): void {
    const holdsFleet = map.children.some(isFleet);
    const namesShips = !holdsFleet && map.children.some(isNamedShip);
    hasFleetKey ||= holdsFleet;
    for (const member of map.children) {
      const { key, text, children } = member;
      const kind = kindOfKey(key);
      if (
        ruleNodes.includes(member) ||
        kind === 'shots' ||
        kind === 'caption' ||
        (kind === 'player' && isText(member))
      )
        continue;
      const isOwn = kind === 'player' || (kind === 'fleet' && PLAYER.test(key));
      const owner = isOwn ? member : holdsFleet ? map : outer;
      const mustBeShips = holdsFleet
        ? isFleet(member) || kind === 'ship'
        : kind === 'ship' || (inFleet && roleOf(key) !== 'aside') || (namesShips && children.some(hasNumber));
      // {"B2": "vertical"} and {"B2": "Carrier"}
      if (kind !== 'cell' || !isText(member) || namesCell(text)) visit(member, owner, mustBeShips, key);
      else if (!WATER.test(text)) visit({ ...member, text: `${text} ${key}` }, owner, true, '');
    }
  }

  visit(root, root, root.kind === 'list', '');
  const partOf = (entries: Entry[]): Part => ({
    proposal: readList(entries, context),
    offset: entries[0]!.offset,
  });
  for (const entries of fleets.values()) parts.push(partOf(entries));
  const rest = doubtful.length > 0 ? partOf(doubtful) : undefined;
  if (
    rest &&
    (parts.length > 0
      ? isLegal(rest.proposal) || rest.proposal.guesses?.length
      : rest.proposal.explained > 0.3)
  )
    parts.push(rest);
  if (parts.length > 0) return parts.length === 1 ? parts[0]!.proposal : onlyBoard(parts);
  const advice = 'list them as in {"ships":["A1-A5","C1-C4"]}, or give a grid as an array of rows';
  return refusal(hasFleetKey ? 'fleet' : 'syntax', `this file has no ships: ${advice}`, root.offset, 0.3);
}

function hasNumber(node: Node): boolean {
  return /\d/.test(wordsIn(node));
}

/** Whether a map is one ship, field by field, and not several ships by name. */
export function isRecord({ children }: Node, isWhole: boolean, inFleet: boolean): boolean {
  if (children.some(isFleet)) return false;
  const roles = children.map(({ key }) => roleOf(key));
  const isPointed = children.some(({ text }, index) => roles[index] === 'direction' || headingOf(text));
  if (roles.some(locatesShip)) return !isWhole || (isPointed && !children.some(isNamedShip));
  if (isWhole || children.some((each) => isNamedShip(each) || /\d$/.test(each.key))) return false;
  return isPointed || (inFleet && roles.includes('length')) || children.filter(isShip).length < 2;
}

/** Whether a value is a whole ship, and not an end, a cell or a word of one. */
function isShip(node: Node): boolean {
  const words = wordsIn(node);
  const numbers = words.match(/\d+/g)?.length ?? 0;
  const isPart = ({ key, kind }: Node): boolean =>
    key ? ['place', 'length'].includes(roleOf(key)) : kind === 'list';
  return placesShip(words) || numbers > (node.kind === 'map' ? 3 : 2) || node.children.some(isPart);
}

/** Whether a list holds several ships. Lone cells are ships where the lists beside them hold whole ships. */
function listsShips(list: Node, owner: Node): boolean {
  if (!list.children.every((item) => (isText(item) ? namesCell(item.text) || isShip(item) : hasNumber(item))))
    return false;
  const siblings = owner.children.find(({ children }) => children.includes(list))?.children ?? owner.children;
  const holdsShips = ({ kind, children: [first] }: Node): boolean =>
    kind === 'list' && !!first && isText(first) && cellsIn(first.text).length > 1;
  return (
    list.children.some(isShip) || (list.children.every(isText) && siblings.slice(0, 50).some(holdsShips))
  );
}

function wordsIn(node: Node): string {
  return isText(node) ? node.text : node.children.map(wordsIn).join();
}

/** The values in a record, each under the nearest key that means something. */
function fieldsIn(node: Node, role?: Role, gap = '['): Field[] {
  if (isText(node)) return [{ text: node.text, offset: node.offset, role, gap }];
  return node.children.flatMap((child, index) => {
    const own = child.key ? roleOf(child.key) : role;
    const isFirst = index === 0 || !isText(node.children[index - 1]!);
    return fieldsIn(
      child,
      role === 'aside' || (own === 'unknown' && role === 'place') ? role : own,
      isFirst ? '[' : ',',
    );
  });
}
