// A board in JSON: its rules, and a matrix or a list of ships wherever it keeps them.
import type { Size } from '../../../engine/grid.ts';
import { fail, type Problem } from '../../../engine/problem.ts';
import { MAX_SHIPS, MAX_SIDE, type Rules } from '../../../engine/rules.ts';
import { RULE_NAMES, type SettingName, type Settings } from '../../settings.ts';
import { statedLength } from '../../ship.ts';
import { MAX_LINE_BYTES } from '../../text.ts';
import { attempt, type Body, type Draft, type Letters, type Passage } from '../draft.ts';
import { type Row, readDrawing } from '../grid/drawing.ts';
import { readGrid } from '../grid/read.ts';
import { type Entry, readEntries } from '../list/entries.ts';
import { lineEntries } from '../list/read.ts';
import { describesShips, type Field, roleOf, sketchRecord } from '../list/record.ts';
import { cellsIn, namesShip } from '../wording.ts';
import { isScalar, itemsOf, membersOf, type Node, parseJson, type Tree, textOf } from './tree.ts';

/** Keys that hold the fleet, and keys that do not, however much their values look like cells. */
const FLEET_KEY = /^(?:ships|fleet|boats|placements?)$/i;
const ASIDE_KEY =
  /^(?:name|title|id|player|owner|author|version|comment|description|\$schema)$|shots|hits|misses|moves|guesses|attacks/i;

/** Not `[X][ ]`, `[fleet]`, a bracketed line after another, or an array that NumPy printed. */
export function isJson(text: string): boolean {
  const opening = /^\s*(?:(?:\/\/.*|\/\*[\s\S]*?\*\/)\s*)*([[{])/.exec(text.slice(0, 4096));
  if (opening?.[1] !== '[') return opening !== null;
  return !/^\s*(?:\[[^[\]\r\n]*\][\s,]*[^\s,/]|\[\[[^,[\]]+\]\s+\[)/.test(text);
}

/** Whether a text opens with a whole board on one line, and another after it. */
export function isJsonLines(text: string): boolean {
  if (text.indexOf('\n') === text.length - 1) return false;
  return /^\s*(?:\{(?=.*\[).*\}|\[\[.*\]\])[ \t]*[\r\n]\s*[^\s/]/.test(text.slice(0, 2 * MAX_LINE_BYTES));
}

export function openJson(text: string, settings: Settings, problems: Problem[]): Body {
  const tree = parseJson(text);
  const stating = readRules(tree, tree.root, settings, problems);
  return (rules, letters) => {
    const search = new Search(tree, rules, letters, stating);
    const listed = search.entries.length > 0 ? readEntries(search.entries, rules) : undefined;
    const [grid, second] = search.grids;
    // Beside a grid, a list may only name the ships, or place them by numbers.
    if (listed && (listed.ships.length > 0 || !grid)) return listed;
    if (second) fail('syntax', 'this is a second grid: keep one board a file', tree.at(second.offset));
    if (grid) return grid.read();
    const advice = 'list them as in {"ships":["A1-A5","C1-C4"]}, or give a grid as an array of rows';
    return fail(
      search.hasFleetKey ? 'fleet' : 'syntax',
      `this JSON has no ships: ${advice}`,
      tree.at(tree.root.offset),
    );
  };
}

/** Passes the rules that an object states to the settings, and returns the nodes that state them. */
function readRules(tree: Tree, object: Node, settings: Settings, problems: Problem[]): Node[] {
  const members = membersOf(object);
  const isOwn = object !== tree.root;
  const stating: Node[] = [];
  const set = (name: SettingName, value: string, node: Node): void => {
    attempt(problems, () => settings.set(name, value, tree.at(node.offset)));
    stating.push(node);
  };
  for (const [key, node] of members.slice(0, MAX_SHIPS)) {
    const name = key.toLowerCase().replace(/^(?:board|grid)_?size$/, 'size');
    const numbers = itemsOf(node).filter(({ type }) => type === 'number');
    const isNumbers = numbers.length > 0 && numbers.length === itemsOf(node).length;
    if (name === 'rules' && node.type === 'object' && !isOwn) {
      readRules(tree, node, settings, problems);
      stating.push(node);
    } else if (name === 'fleet' && !isOwn && !isNumbers && !/^[\d\s,]+$/.test(textOf(node))) continue;
    else if (name === 'rules' || RULE_NAMES.some((each) => each === name)) {
      const value = isNumbers
        ? numbers.map(textOf).join(name === 'size' ? 'x' : ',')
        : (sizeOf(node) ?? textOf(node));
      // Beside the ships, a `turn` may as well say whose turn it is.
      if (isOwn || name !== 'turn') set(name as SettingName, value, node);
    }
  }
  const size = sizeOf(object);
  if (size) set('size', size, members[0]![1]);
  return stating;
}

/** The size that an object gives as `width` and `height`, or `columns` and `rows`. */
function sizeOf(object: Node): string | undefined {
  const members = membersOf(object).filter(([, { type }]) => type === 'number');
  const side = (keys: RegExp): unknown => members.find(([key]) => keys.test(key))?.[1].value;
  const [columns, rows] = [side(/^(?:width|col(?:umn)?s)$/i), side(/^(?:height|rows)$/i)];
  return columns && rows ? `${columns}x${rows}` : undefined;
}

/** Goes through a document and gathers what may be ships or grids. */
class Search {
  readonly entries: Entry[] = [];
  readonly grids: { offset: number; read: () => Draft }[] = [];
  hasFleetKey = false;

  constructor(
    private readonly tree: Tree,
    private readonly rules: Rules,
    private readonly letters: Letters,
    private readonly skipped: readonly Node[],
  ) {
    this.#visit(tree.root, '', tree.root.type === 'array');
  }

  /** Within a fleet, everything must be a ship. Elsewhere, only what looks like one is. */
  #visit(node: Node, name: string, inFleet: boolean): void {
    if (isScalar(node)) {
      if (inFleet || namesShip(textOf(node))) this.#addText(node, textOf(node), name);
    } else if (!this.#addGrid(node)) {
      if (node.type === 'array') this.#visitArray(node, name, inFleet);
      else this.#visitObject(node, name, inFleet);
    }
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
    if (isRecord && !holdsBoard && !members.some(([, node]) => this.#rowsOf(node)))
      return void this.#addRecord(object, name);
    for (const [key, node] of members) {
      if (ASIDE_KEY.test(key)) continue;
      const isFleet = FLEET_KEY.test(key) && node.type !== 'number';
      this.hasFleetKey ||= isFleet;
      const isShip = statedLength({ cells: [], name: key }) !== undefined;
      // {"B2": "vertical"} and {"B2": "Carrier"}
      if (/^[a-z]\d\d?$/i.test(key) && node.type === 'string' && !namesShip(textOf(node))) {
        this.#addText(node, `${textOf(node)} ${key}`, '');
      } else this.#visit(node, key, isFleet || isShip || (inFleet && !holdsBoard && !roleOf(key)));
    }
  }

  #addText(node: Node, text: string, name: string): void {
    if (this.entries.length <= MAX_SIDE ** 2)
      this.entries.push(...lineEntries(this.#passage(node, text), this.letters, name));
  }

  #addRecord(node: Node, name: string): void {
    const fields = (): Field[] => [['name', name], ...fieldsOf(node, '')];
    this.entries.push({
      at: () => this.tree.at(node.offset),
      sketch: () => sketchRecord(fields(), this.letters),
    });
  }

  #passage(node: Node, text: string): Passage {
    return { text, at: (offset) => this.tree.at(node.offset + (node.type === 'string' ? 1 + offset : 0)) };
  }

  #addGrid(node: Node): boolean {
    const rows = this.#rowsOf(node);
    if (!rows) return false;
    const rowOf = (row: Node): Row => ({
      marks: itemsOf(row).map((cell) => textOf(cell).trim()),
      at: (column) => this.tree.at((itemsOf(row)[column] ?? row).offset),
    });
    const read = (): Draft =>
      rows[0]!.type === 'array'
        ? readDrawing(rows.map(rowOf), this.rules)
        : readGrid(
            rows.map((row) => this.#passage(row, textOf(row))),
            this.rules,
          );
    this.grids.push({ offset: node.offset, read });
    return true;
  }

  #rowsOf(node: Node): readonly Node[] | undefined {
    return gridRows(node, this.rules.size);
  }
}

/** The rows of a matrix, of a flat array, of an array of drawn lines, or of an object with a key a row. */
function gridRows(node: Node, size: Size): readonly Node[] | undefined {
  const members = membersOf(node);
  const rows =
    members.length > 0 && members.every(([key]) => /^(?:[a-z]|\d+)$/i.test(key))
      ? members.map(([, row]) => row)
      : itemsOf(node);
  if (rows.length < 2) return undefined;
  // A ship names a cell, but so may a mark such as S1: in a grid, those repeat.
  const isDrawn = (cells: readonly Node[]): boolean => {
    const texts = cells.map(textOf);
    return !texts.some(namesShip) || new Set(texts).size * 3 < texts.length;
  };
  const isWide = (width: number): boolean => width >= Math.min(size.columns, 5);
  if (rows.every(isScalar)) {
    const isFlat = rows.length > MAX_SIDE || rows.length === size.columns * size.rows;
    if (isFlat) return isDrawn(rows) ? [node] : undefined;
    const areLines = rows.every(({ type }) => type === 'string') && !rows.map(textOf).some(namesShip);
    return areLines && isWide(rows.length) && rows.some((row) => /(.)\W?\1\W?\1|^..$/.test(textOf(row)))
      ? rows
      : undefined;
  }
  const cells = rows.flatMap(itemsOf);
  const isMatrix = rows.every(({ type }) => type === 'array') && cells.every(isScalar);
  return isMatrix && isWide(cells.length / rows.length) && isDrawn(cells) ? rows : undefined;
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
