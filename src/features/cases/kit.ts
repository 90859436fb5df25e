// A kit: cases of every kind that the rules allow, in turn, and the files that they are written as.

import { randomLayout } from '../../engine/layouts/random-layout.ts';
import { PLAYERS, perPlayer } from '../../engine/players.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import { writeBoard } from '../../notation/board/write.ts';
import { numberingLines, writeCell, writeShip } from '../../notation/cell.ts';
import { ruleLines } from '../../notation/rules.ts';
import { REFUSED } from '../../notation/script/refused.ts';
import { BOARD_KINDS, type BoardCase, boardCase, type Notation } from './boards.ts';
import { GAME_KINDS, type GameCase, gameCase } from './games.ts';
import { type Draw, shuffled } from './layouts.ts';

export type Case = BoardCase | GameCase;

export interface Kit {
  readonly cases: readonly Case[];
  /** How many kinds it is too small for. */
  readonly unreached: number;
  /** The `about` of each kind for which no draw gave a case. */
  readonly impossible: readonly string[];
}

/** How often a kind is tried with new fleets, before the rules count as having no room for it. */
const TRIES = 300;

interface Maker {
  readonly about: string;
  /** Nothing if the fleets that it has drawn do not suit. */
  attempt(): Case | undefined;
}

export function makeKit(count: number, draw: Draw, notation: Notation): Kit {
  const waiting = makersFor(draw, notation);
  const unreached = new Set(waiting.map(({ about }) => about));
  const cases: Case[] = [];
  const impossible: string[] = [];
  // The last kind of board is any legal one, which never fails.
  while (cases.length < count) {
    const maker = waiting.shift()!;
    const made = make(maker);
    const isFirst = unreached.delete(maker.about);
    if (made) cases.push(made);
    if (isFirst && !made) impossible.push(maker.about);
    else waiting.push(maker);
  }
  return { cases, unreached: unreached.size, impossible };
}

/** Games and boards in turn. */
function makersFor(draw: Draw, notation: Notation): Maker[] {
  const { rules, random } = draw;
  let latest = randomLayout(rules, random);
  const nextFleet = (): Ship[] => {
    latest = shuffled(latest, draw);
    return latest;
  };
  const games = GAME_KINDS.filter(({ when }) => when?.(rules) ?? true).map((kind) => ({
    about: kind.about,
    attempt: () => gameCase(kind, perPlayer(nextFleet), draw, notation),
  }));
  const boards = BOARD_KINDS.filter(({ when }) => when?.(rules, notation.format) ?? true).map((kind) => ({
    about: kind.about,
    attempt: () => boardCase(kind, nextFleet(), draw, notation),
  }));
  const length = Math.max(games.length, boards.length);
  return Array.from({ length }, (_, index) => [games[index] ?? [], boards[index] ?? []]).flat(2);
}

function make({ attempt }: Maker): Case | undefined {
  let made: Case | undefined;
  for (let tries = 0; tries < TRIES && !made; tries++) made = attempt();
  return made;
}

export const GAME_FILES = ['board1.txt', 'board2.txt', 'moves.txt', 'answers.txt', 'game.txt'] as const;

export function filesOfGame(
  game: GameCase,
  rules: Rules,
  { format, numbering }: Notation,
): Record<(typeof GAME_FILES)[number], string> {
  const { about, fleets, moves, winner } = game;
  const cells = moves.map(({ cell }) => writeCell(cell, rules.size, numbering));
  const ships = PLAYERS.map((player) => fleets[player].map((ship) => writeShip(ship, rules.size, numbering)));
  const script = [
    `# ${about}`,
    ...ruleLines(rules),
    ...numberingLines(numbering),
    ...PLAYERS.map((player, index) => `player${player} ships ${ships[index]!.join(' ')}`),
    ...moves.map(
      ({ player, result, refusal }, index) =>
        `player${player} ${cells[index]} ${result ?? `${REFUSED} ${refusal}`}`,
    ),
    `winner player${winner}`,
  ];
  const text = (lines: readonly string[]): string => `${lines.join('\n')}\n`;
  return {
    'board1.txt': writeBoard({ rules, ships: fleets[1] }, format, numbering),
    'board2.txt': writeBoard({ rules, ships: fleets[2] }, format, numbering),
    'moves.txt': text(cells),
    'answers.txt': text(moves.map(({ result }) => result ?? REFUSED)),
    'game.txt': text(script),
  };
}
