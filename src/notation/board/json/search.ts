// Goes through a JSON document, and gathers what may be ships or grids.
import type { Size } from '../../../engine/grid.ts';
import { MAX_SHIPS, MAX_SIDE } from '../../../engine/rules.ts';
import { namedLength } from '../../ship.ts';
import type { Letters } from '../draft.ts';
import type { Entry } from '../list/entries.ts';
import { describesShips, type Field, roleOf, sketchRecord } from '../list/fields.ts';
import { lineEntries } from '../list/read.ts';
import { cellsIn, namesShip } from '../wording.ts';
import { gridRows } from './grid.ts';
import { isScalar, itemsOf, membersOf, type Node, passageOf, type Tree, textOf } from './tree.ts';

/** Keys that hold the fleet, and keys that do not, however much their values look like cells. */
const FLEET_KEY = /^(?:ships|fleet|boats|placements?)$/i;
const ASIDE_KEY =
  /^(?:name|title|id|player|owner|author|version|comment|description|\$schema)$|shots|hits|misses|moves|guesses|attacks/i;

export class Search {
  readonly entries: Entry[] = [];
  /** The rows of each grid. */
  readonly grids: (readonly Node[])[] = [];
  hasFleetKey = false;

  constructor(
    private readonly tree: Tree,
    private readonly size: Size,
    private readonly letters: Letters,
    private readonly skipped: readonly Node[],
  ) {
    this.#visit(tree.root, '', tree.root.type === 'array');
  }

  /** Within a fleet, everything must be a ship. Elsewhere, only what looks like one is. */
  #visit(node: Node, name: string, inFleet: boolean): void {
    const rows = gridRows(node, this.size);
    if (rows) this.grids.push(rows);
    else if (node.type === 'array') this.#visitArray(node, name, inFleet);
    else if (node.type === 'object') this.#visitObject(node, name, inFleet);
    else if (inFleet || namesShip(textOf(node))) this.#addText(node, textOf(node), name);
  }

  #visitArray(array: Node, name: string, inFleet: boolean): void {
    const items = itemsOf(array);
    const leaves = items.flatMap((item) => (item.type === 'array' ? itemsOf(item) : [item]));
    const isWhole = array === this.tree.root || FLEET_KEY.test(name);
    if (!isWhole && items.length > 0 && items.every(isCellObject)) return void this.#addRecord(array, name);
    if (isWhole || !leaves.every(isScalar) || this.#listsShips(array)) {
      for (const item of items) this.#visit(item, isWhole ? '' : name, inFleet);
      return;
    }
    const text = items.map(wordsOf).join(' ');
    if (inFleet || namesShip(text) || leaves.length > items.length) this.#addText(array, text, name);
  }

  /** Whether an array holds several ships, and not the ends, cells or words of one. */
  #listsShips(array: Node): boolean {
    const isShip = (item: Node): boolean => {
      const text = wordsOf(item);
      return namesShip(text) && !/^\s*(?:[a-z]\d+|\d+[a-z])\s*$/i.test(text);
    };
    const items = itemsOf(array);
    if (!items.every((item) => isShip(item) || cellsIn(textOf(item)).length > 0)) return false;
    // Lone cells are ships of their own where the lists beside them hold whole ships.
    const siblings = array.parent?.type === 'property' ? array.parent.parent!.children! : [];
    return (
      items.some(isShip) ||
      siblings.slice(0, MAX_SHIPS).some((member) => itemsOf(member.children![1]!).slice(0, 1).some(isShip))
    );
  }

  #visitObject(object: Node, name: string, inFleet: boolean): void {
    const members = membersOf(object).filter(([, node]) => !this.skipped.includes(node));
    const keys = members.map(([key]) => key);
    const holdsBoard = object === this.tree.root || keys.some((key) => FLEET_KEY.test(key));
    const isRecord = describesShips(keys) || (inFleet && keys.some((key) => roleOf(key) === 'length'));
    const holdsGrid = members.some(([, node]) => gridRows(node, this.size));
    if (isRecord && !holdsBoard && !holdsGrid) return void this.#addRecord(object, name);
    for (const [key, node] of members) {
      if (ASIDE_KEY.test(key)) continue;
      const isFleet = FLEET_KEY.test(key) && node.type !== 'number';
      this.hasFleetKey ||= isFleet;
      const isShip = namedLength(key) !== undefined;
      // {"B2": "vertical"} and {"B2": "Carrier"}
      if (/^[a-z]\d\d?$/i.test(key) && node.type === 'string' && !namesShip(textOf(node))) {
        this.#addText(node, `${textOf(node)} ${key}`, '');
      } else this.#visit(node, key, isFleet || isShip || (inFleet && !holdsBoard && !roleOf(key)));
    }
  }

  #addText(node: Node, text: string, name: string): void {
    if (this.entries.length > MAX_SIDE ** 2) return;
    this.entries.push(...lineEntries(passageOf(this.tree, node, text), this.letters, name));
  }

  #addRecord(node: Node, name: string): void {
    const fields = (): Field[] => [['name', name], ...fieldsOf(node, '')];
    this.entries.push({
      at: () => this.tree.at(node.offset),
      sketch: () => sketchRecord(fields(), this.letters),
    });
  }
}

/** A value, or the values of an array, as a list in plain text would have them. */
function wordsOf(node: Node): string {
  return isScalar(node) ? textOf(node) : itemsOf(node).map(textOf).join();
}

/** `{"row": "B", "column": 7}`, and nothing else about a ship. */
function isCellObject(node: Node): boolean {
  const roles = membersOf(node)
    .map(([key]) => roleOf(key))
    .filter((role) => role && role !== 'aside');
  return roles.length === 2 && roles.every((role) => role === 'axis');
}

/** The values in a record, each under the nearest key that means something. */
function fieldsOf(node: Node, key: string): Field[] {
  if (isScalar(node)) return [[key, textOf(node).trim()]];
  const known = membersOf(node).filter(([inner]) => roleOf(inner) !== 'aside');
  return [
    ...itemsOf(node).flatMap((item) => fieldsOf(item, key)),
    ...known.flatMap(([inner, value]) => fieldsOf(value, inner)),
  ];
}
