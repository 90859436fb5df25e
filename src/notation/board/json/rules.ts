import type { Problem } from '../../../engine/problem.ts';
import { RULE_NAMES, type SettingName, type Settings } from '../../settings.ts';
import { attempt } from '../draft.ts';
import { isScalar, itemsOf, membersOf, type Node, type Tree, textOf } from './tree.ts';

/** Far more than a board's outermost object has. */
const MAX_KEYS = 50;

/** Passes the rules to the settings, and returns the nodes that state them. */
export function readRules({ root, at }: Tree, settings: Settings, problems: Problem[]): Node[] {
  const members = membersOf(root).slice(0, MAX_KEYS);
  const own = members.find(([key, { type }]) => key === 'rules' && type === 'object')?.[1];
  const beside = members.filter(([key, node]) => node !== own && statesRule(key, node));
  const set = (name: SettingName, value: string, { offset }: Node): void =>
    attempt(problems, () => settings.set(name, value, at(offset)));
  for (const [key, node] of [...beside, ...(own ? membersOf(own).slice(0, MAX_KEYS) : [])]) {
    const name = settingOf(key);
    if (name) set(name, sizeOf(node) ?? settingValue(name, node), node);
  }
  for (const object of own ? [root, own] : [root]) {
    const size = sizeOf(object);
    if (size) set('size', size, object);
  }
  return [...beside.map(([, node]) => node), ...(own ? [own] : [])];
}

function settingOf(key: string): SettingName | undefined {
  const name = key.toLowerCase().replace(/^(?:board|grid)_?size$/, 'size');
  return name === 'rules' ? name : RULE_NAMES.find((each) => each === name);
}

/** Beside the ships, `turn` may as well say whose turn it is, and `fleet` may hold them. */
function statesRule(key: string, node: Node): boolean {
  const name = settingOf(key);
  return name === 'fleet'
    ? /^\d[\d\s,]*$/.test(settingValue(name, node))
    : name !== undefined && name !== 'turn';
}

function settingValue(name: SettingName, node: Node): string {
  return isScalar(node)
    ? textOf(node)
    : itemsOf(node)
        .map(textOf)
        .join(name === 'size' ? 'x' : ',');
}

/** The size that an object gives as `width` and `height`, or `columns` and `rows`. */
function sizeOf(object: Node): string | undefined {
  const members = membersOf(object).filter(([, { type }]) => type === 'number');
  const side = (keys: RegExp): unknown => members.find(([key]) => keys.test(key))?.[1].value;
  const [columns, rows] = [side(/^(?:width|col(?:umn)?s)$/i), side(/^(?:height|rows)$/i)];
  return columns && rows ? `${columns}x${rows}` : undefined;
}
