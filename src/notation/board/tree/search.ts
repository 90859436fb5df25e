// Goes through JSON or YAML, and accounts for every value: it is a ship, a grid or a rule, or it is passed over.

import { shipLength } from '../../../engine/ship.ts';
import { headingOf } from '../../ship/vocabulary.ts';
import { isAside, roleOf } from '../../titles.ts';
import { WATER } from '../grid/drawing.ts';
import { type Entry, lineEntry, recordOf } from '../list/entries.ts';
import { readList } from '../list/list.ts';
import { onlyBoard, type Part, SECOND_BOARD } from '../one-board.ts';
import {
  type Context,
  isFinal,
  mayBeLegal,
  type Passed,
  passedAs,
  passing,
  type Reading,
  refusal,
  shipsOnlyIn,
} from '../reading.ts';
import { namesCell } from '../text/captions.ts';
import { gridIn } from './grid.ts';
import { isText, type Node } from './nodes.ts';
import {
  fieldsIn,
  hasNumber,
  isFleet,
  isNamedShip,
  isShipRecord,
  kindOfMember,
  listsShips,
  textsIn,
} from './records.ts';

const YEAR = /\d{4}/;

/** `ruleNodes` are those that stated rules. */
export function readTree(root: Node, ruleNodes: readonly Node[], context: Context): Reading {
  const { grids, fleets, numbers, asides, passed, hasFleetKey } = new Search(root, ruleNodes, context);
  const partOf = (entries: Entry[]): Part => ({
    reading: readList(entries, context),
    offset: entries[0]!.offset,
  });
  const parts = [...grids, ...Array.from(fleets.values(), partOf)];
  const hasOthers = parts.length > 0;
  for (const entries of numbers.values()) {
    const part = partOf(entries);
    // Beside a board, numbers are ships only if they are a fleet or have a direction.
    const areShips = hasOthers
      ? mayBeLegal(part.reading) || entries.some(hasDirection)
      : part.reading.fit !== 'poor';
    if (areShips) parts.push(part);
    else
      passed.push(
        ...passedAs(
          'other',
          entries.map(({ offset }) => ({ text: '', offset })),
        ),
      );
  }
  if (parts.length === 0 && asides.length === 0) {
    const advice = 'list them as in {"ships":["A1-A5","C1-C4"]}, or give a grid as an array of rows';
    const nothing = refusal(
      hasFleetKey ? 'fleet' : 'syntax',
      `this file has no ships: ${advice}`,
      root.offset,
      'poor',
    );
    return passing(nothing, passed);
  }
  const board = onlyBoard(parts.length > 0 ? parts : asides.splice(0));
  const isAgain = ({ reading }: Part): boolean =>
    reading.ships.length > 0 && shipsOnlyIn(reading.ships, board.ships).length === 0;
  const second = mayBeLegal(board) && asides.find((part) => !isAgain(part));
  if (second) return refusal('syntax', SECOND_BOARD, Math.max(second.offset, parts[0]!.offset));
  return passing(board, [
    ...passed,
    ...passedAs(
      'again',
      asides.map(({ offset }) => ({ text: '', offset })),
    ),
  ]);
}

function hasDirection({ tokens }: Entry): boolean {
  return (
    tokens.filter(({ kind }) => kind === 'number').length > 2 && tokens.some(({ text }) => headingOf(text))
  );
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

class Search {
  readonly grids: Part[] = [];
  /** The entries of each owner. */
  readonly fleets = new Map<Node, Entry[]>();
  /** Records of numbers outside any fleet, which may be ships or anything else. */
  readonly numbers = new Map<Node, Entry[]>();
  /** Ships under a key that promised none, such as `owner`. */
  readonly asides: Part[] = [];
  readonly passed: Passed[] = [];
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
      if (inFleet || (namesCell(text) && !YEAR.test(text)))
        add(this.fleets, owner, lineEntry(text, offset, name));
      else this.#pass('other', node);
      return;
    }
    const grid = gridIn(node, this.context);
    const isWhole = node === this.root || isFleet(node);
    if (grid) this.grids.push({ reading: grid, offset });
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
      if (this.ruleNodes.includes(member)) {
        this.passed.push(
          ...passedAs(
            'other',
            textsIn(member).filter(({ text }) => namesCell(text)),
          ),
        );
        continue;
      }
      const { key, text, offset, children } = member;
      const kind = kindOfMember(member);
      const owner = kind === 'player' ? member : holdsFleet ? map : around.owner;
      if (kind === 'shots' || kind === 'comment' || kind === 'name') this.#setAside(kind, member);
      else if (kind === 'cell' && isText(member) && !namesCell(text)) {
        // {"B2": "vertical"} and {"B2": "Carrier"}
        if (!WATER.test(text)) add(this.fleets, owner, lineEntry(`${text} ${key}`, offset));
      } else {
        const isAmongShips =
          (around.inFleet && !isAside(roleOf(key))) || (namesShips && children.some(hasNumber));
        const inFleet = kind === 'ship' || (holdsFleet ? isFleet(member) : isAmongShips);
        this.#visit(member, { owner, inFleet, name: key, siblings });
      }
    }
  }

  /** What a key says does not hide a fleet. Shots are cells too, so among them a fleet needs a key of its own. */
  #setAside(reason: Passed['reason'], member: Node): void {
    const hasFleetKey = holdsFleetKey(member);
    const reading =
      !isText(member) && (reason !== 'shots' || hasFleetKey) && readTree(member, [], this.context);
    if (
      reading &&
      (mayBeLegal(reading) ||
        reading.ships.some((ship) => hasFleetKey || shipLength(ship) > 1) ||
        isFinal(reading))
    )
      this.asides.push({ reading, offset: member.offset });
    // A log of shots may name the enemy's ships that they sank.
    else if (reason === 'shots' && member.children.some(({ kind }) => kind === 'map'))
      this.passed.push({ text: '', offset: member.offset, reason });
    else this.#pass(reason, member);
  }

  #addRecord(node: Node, { owner, inFleet, name }: Surroundings): void {
    const fields = fieldsIn(node);
    const hasCell = fields.some(({ text, role }) => !isAside(role) && role !== 'name' && namesCell(text));
    if (inFleet || hasCell) add(this.fleets, owner, recordOf(fields, node.offset, name));
    else if (hasNumber(node)) add(this.numbers, owner, recordOf(fields, node.offset, name));
    else this.#pass('other', node);
  }

  #pass(reason: Passed['reason'], node: Node): void {
    this.passed.push(
      ...passedAs(
        reason,
        textsIn(node).filter(({ text }) => text !== ''),
      ),
    );
  }
}

function add(groups: Map<Node, Entry[]>, owner: Node, entry: Entry): void {
  if (!groups.get(owner)?.push(entry)) groups.set(owner, [entry]);
}

function holdsFleetKey({ children }: Node): boolean {
  return children.some((child) => (isFleet(child) && hasNumber(child)) || holdsFleetKey(child));
}
