import type { Size } from './grid.ts';
import { sum } from './numbers.ts';
import type { Player } from './players.ts';
import { fail } from './problem.ts';

export const TURNS = ['single', 'again', 'salvo'] as const;
export type Turn = (typeof TURNS)[number];

/** What the defender tells: a sunk ship's cells, the name of any ship that is hit, a sunk ship's length, or only hits. */
export const ANSWERS = ['cells', 'names', 'lengths', 'hits'] as const;
export type Answers = (typeof ANSWERS)[number];

/** What players can agree to do without: R, D, and the coach's `hint` and `heat`. */
export const EXTRAS = ['randomize', 'destroy', 'coach'] as const;
export type Extra = (typeof EXTRAS)[number];

/** What belongs to one game, and to no preset or board. Unless they say otherwise, every extra is on. */
export interface HouseRules extends Readonly<Partial<Record<Extra, boolean>>> {
  /** Who fires first, if not player 1. */
  readonly first?: Player;
}

export interface Rules extends HouseRules {
  readonly size: Size;
  /** The ships' lengths, longest first. */
  readonly fleet: readonly number[];
  readonly touch: boolean;
  readonly turn: Turn;
  /** By default `cells`. */
  readonly answers?: Answers;
  /** Every turn is a volley of so many shots. By default it has one. */
  readonly shots?: number;
}

export const MIN_SIDE = 2;
export const MAX_SIDE = 26;
export const MAX_SHIPS = 50;
export const MAX_SHOTS = 50;

const size: Size = { columns: 10, rows: 10 };

export const PRESET_NAMES = ['standard', 'classic', 'salvo', 'russian', 'boxed', 'german'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const PRESETS: Readonly<Record<PresetName, Rules>> = {
  standard: { size, fleet: [5, 4, 3, 3, 2, 2], touch: true, turn: 'single' },
  classic: { size, fleet: [5, 4, 3, 3, 2], touch: true, turn: 'single' },
  salvo: { size, fleet: [5, 4, 3, 3, 2], touch: true, turn: 'salvo' },
  russian: { size, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touch: false, turn: 'again' },
  boxed: { size, fleet: [5, 4, 3, 3, 2], touch: true, turn: 'single', answers: 'names' },
  german: { size, fleet: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2], touch: false, turn: 'single' },
};

export const DEFAULT_RULES: Rules = PRESETS.standard;

/** Throws if two rules contradict each other. */
export function assertCompatible(rules: Partial<Rules>): void {
  const { turn = 'single', answers } = rules;
  const shots = shotsPerTurn(rules);
  if (answers === 'hits' && turn === 'salvo') {
    fail(
      'usage',
      '"answers hits" cannot go with "turn salvo", since the size of a salvo tells what has sunk',
    );
  }
  if (shots > 1 && turn !== 'single') {
    fail('usage', `"shots ${shots}" cannot go with "turn ${turn}", since both say how many shots a turn has`);
  }
}

export function answersOf({ answers = 'cells' }: Rules): Answers {
  return answers;
}

/** The rule `shots`. It does not count a salvo, whose size depends on the ships afloat. */
export function shotsPerTurn({ shots = 1 }: Partial<Rules>): number {
  return shots;
}

/** The shots in a turn of someone with so many ships afloat, while enough cells are left to fire at. */
export function volleySize(rules: Rules, shipsAfloat: number): number {
  return rules.turn === 'salvo' ? shipsAfloat : shotsPerTurn(rules);
}

export function hasVolleys(rules: Rules): boolean {
  return rules.turn === 'salvo' || shotsPerTurn(rules) > 1;
}

export function fleetCells(lengths: readonly number[]): number {
  return sum(lengths, (length) => length);
}

/** The lengths left when each of `taken` is crossed off once. */
export function withoutLengths(lengths: readonly number[], taken: readonly number[]): number[] {
  const left = [...lengths];
  for (const length of taken) {
    if (left.includes(length)) left.splice(left.indexOf(length), 1);
  }
  return left;
}
