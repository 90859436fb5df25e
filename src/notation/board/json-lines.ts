import { unlessRefused } from '../../engine/problem.ts';
import { MAX_SIDE } from '../../engine/rules.ts';
import { MAX_LINE_BYTES } from '../text.ts';
import { Source } from './source.ts';
import { cellNamesIn } from './text/captions.ts';
import { parseJson } from './tree/json.ts';
import type { Node } from './tree/nodes.ts';
import { isShipRecord } from './tree/records.ts';

/** `[[ships]]` opens TOML, and no JSON. */
const LINE_OF_JSON = /^\s*(\{.*\}|\[\[(?![\w.]+\]\]).*\]\])[ \t]*[\r\n]\s*[^\s/,"\]}]/;

const BOARD_KEY = /^(?:rules|grid|board)$/i;

/** Whether a text has a board a line. Its first line decides, since JSON lines may also hold a ship each. */
export function isJsonLines(text: string, isNamedSo = false): boolean {
  const [, first] = LINE_OF_JSON.exec(text.slice(0, 2 * MAX_LINE_BYTES)) ?? [];
  if (!first) return isNamedSo;
  const isShip = unlessRefused(() => isOneShip(parseJson(new Source(first))));
  return !isShip && (isNamedSo || first.includes('['));
}

function isOneShip(node: Node): boolean {
  const isPair = ({ children }: Node): boolean =>
    children.length === 2 && children.every(({ text }) => /^\d+$/.test(text));
  if (node.kind === 'list') return node.children.every(isPair);
  const items = node.children.flatMap(({ children }) => children);
  // The cells of a ship share a row or a column, which those of a fleet do not.
  const cells = items.flatMap(({ text }) => cellNamesIn(text));
  const share = (part: RegExp): boolean => new Set(cells.map((cell) => part.exec(cell)![0])).size <= 1;
  const isBoard = node.children.some(({ key }) => BOARD_KEY.test(key)) || items.length > MAX_SIDE;
  const hasRows = items.some(({ text, children }) => Math.max(text.length, children.length) > 7);
  return isShipRecord(node, false) && !isBoard && !hasRows && (share(/\d+/) || share(/\D/));
}
