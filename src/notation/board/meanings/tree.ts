// Goes through JSON or YAML, and gathers what may be ships or grids.

import { isAside, roleOf } from '../../titles.ts';
import { type Context, mayBeLegal, onlyBoard, type Part, type Proposal, refusal } from '../judge.ts';
import { isText, type Node } from '../syntax/tree.ts';
import { namesCell, PLAYER, placesShip } from '../trims/captions.ts';
import { WATER } from './drawing.ts';
import { type Entry, lineEntry, recordOf } from './entries.ts';
import { readList } from './list.ts';
import { gridIn } from './tree-grid.ts';
import {
  fieldsIn,
  hasNumber,
  isFleet,
  isNamedShip,
  isShipRecord,
  kindOfKey,
  listsShips,
} from './tree-records.ts';

const YEAR = /\d{4}/;
/** Numbers that explain less than this were not meant as ships. */
const SOME_SENSE = 0.3;

/** `ruleNodes` are those that stated rules. */
export function readTree(root: Node, ruleNodes: readonly Node[], context: Context): Proposal {
  const found = new Findings(root, ruleNodes, context);
  const partOf = (entries: Entry[]): Part => ({
    proposal: readList(entries, context),
    offset: entries[0]!.offset,
  });
  const parts = found.grids;
  for (const entries of found.fleets.values()) parts.push(partOf(entries));
  if (found.numbers.length > 0) {
    const part = partOf(found.numbers);
    if (parts.length > 0 ? mayBeLegal(part.proposal) : part.proposal.explained > SOME_SENSE) parts.push(part);
  }
  if (parts.length > 0) return parts.length === 1 ? parts[0]!.proposal : onlyBoard(parts);
  const advice = 'list them as in {"ships":["A1-A5","C1-C4"]}, or give a grid as an array of rows';
  return refusal(found.hasFleetKey ? 'fleet' : 'syntax', `this file has no ships: ${advice}`, root.offset);
}

/** Where a node stands. */
interface Surroundings {
  /** The player's map, or the nearest with a fleet. Ships with different owners are different boards. */
  readonly owner: Node;
  /** Within a fleet, everything must be a ship. Elsewhere, only what looks like one is. */
  readonly inFleet: boolean;
  readonly name: string;
  readonly siblings: readonly Node[];
}

class Findings {
  readonly grids: Part[] = [];
  readonly fleets = new Map<Node, Entry[]>();
  /** Records of numbers outside any fleet, which may be ships or anything else. */
  readonly numbers: Entry[] = [];
  hasFleetKey = false;

  constructor(
    private readonly root: Node,
    private readonly ruleNodes: readonly Node[],
    private readonly context: Context,
  ) {
    this.#visit(root, { owner: root, inFleet: root.kind === 'list', name: '', siblings: [] });
  }

  #visit(node: Node, around: Surroundings): void {
    const { owner, inFleet, name, siblings } = around;
    const { kind, text, offset, children } = node;
    if (kind === 'text') {
      if (inFleet || (namesCell(text) && !YEAR.test(text))) this.#add(owner, lineEntry(text, offset, name));
      return;
    }
    const grid = gridIn(node, this.context);
    const isWhole = node === this.root || isFleet(node);
    if (grid) this.grids.push({ proposal: grid, offset });
    else if (kind === 'list' && (isWhole || listsShips(node, siblings))) {
      const inside = { owner, inFleet, name: isWhole ? '' : name, siblings: [] };
      for (const item of children) this.#visit(item, inside);
    } else if (
      kind === 'map' &&
      (!isShipRecord(node, isWhole) || children.some((each) => gridIn(each, this.context)))
    )
      this.#visitMembers(node, around);
    else this.#addRecord(node, around);
  }

  #visitMembers(map: Node, around: Surroundings): void {
    const siblings = map.children;
    const holdsFleet = siblings.some(isFleet);
    const namesShips = !holdsFleet && siblings.some(isNamedShip);
    this.hasFleetKey ||= holdsFleet;
    for (const member of siblings) {
      const { key, text, offset, children } = member;
      // `p1` is a cell only where its value is a word.
      const kind =
        kindOfKey(key) === 'cell' && PLAYER.test(key) && hasNumber(member) ? 'player' : kindOfKey(key);
      const isPlayersName = kind === 'player' && isText(member) && !placesShip(text);
      if (kind === 'aside' || isPlayersName || this.ruleNodes.includes(member)) continue;
      const owner = kind === 'player' ? member : holdsFleet ? map : around.owner;
      // {"B2": "vertical"} and {"B2": "Carrier"}
      if (kind === 'cell' && isText(member) && !namesCell(text)) {
        if (!WATER.test(text)) this.#add(owner, lineEntry(`${text} ${key}`, offset));
        continue;
      }
      const isAmongShips =
        (around.inFleet && !isAside(roleOf(key))) || (namesShips && children.some(hasNumber));
      const inFleet = kind === 'ship' || (holdsFleet ? isFleet(member) : isAmongShips);
      this.#visit(member, { owner, inFleet, name: key, siblings });
    }
  }

  #addRecord(node: Node, { owner, inFleet, name }: Surroundings): void {
    const fields = fieldsIn(node);
    const entry = recordOf(fields, node.offset, name);
    const hasCell = fields.some(({ text, role }) => !isAside(role) && role !== 'name' && namesCell(text));
    if (inFleet || hasCell) this.#add(owner, entry);
    else if (hasNumber(node)) this.numbers.push(entry);
  }

  #add(owner: Node, entry: Entry): void {
    if (!this.fleets.has(owner)) this.fleets.set(owner, []);
    this.fleets.get(owner)!.push(entry);
  }
}
