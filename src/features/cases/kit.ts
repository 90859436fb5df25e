// A kit: cases of every kind that the rules allow, in turn, and the files that they are written as.

import { randomLayout } from '../../engine/layouts/random-layout.ts';
import { PLAYERS, perPlayer } from '../../engine/players.ts';
import type { Rules } from '../../engine/rules.ts';
import { writeBoard } from '../../notation/board/write.ts';
import { numberingLines, writeCell, writeShip } from '../../notation/cell.ts';
import { ruleLines } from '../../notation/rules.ts';
import { REFUSED } from '../../notation/script/refused.ts';
import { BOARD_KINDS, type BoardCase, boardCase, type Notation } from './boards.ts';
import { GAME_KINDS, type GameCase, gameCase } from './games.ts';
import type { Draw } from './layouts.ts';

export type Case = BoardCase | GameCase;

export interface Kit {
  readonly cases: readonly Case[];
  /** How many kinds it is too small for. */
  readonly unreached: number;
  /** What the kinds are about of which no draw gave a case. */
  readonly impossible: readonly string[];
}

/** A tight fleet takes long to draw, so each draw is tried several times. */
const DRAWS = 12;
const TRIES_A_DRAW = 25;

type Attempt = () => Case | undefined;

interface Maker {
  readonly about: string;
  /** Draws fleets, and gives what tries to make a case of them. */
  draw(): Attempt;
}

export function makeKit(count: number, draw: Draw, notation: Notation): Kit {
  const waiting = makersFor(draw, notation);
  const unreached = new Set(waiting.map(({ about }) => about));
  const [cases, impossible]: [Case[], string[]] = [[], []];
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
  const games = GAME_KINDS.filter(({ when }) => when?.(rules) ?? true).map((kind) => ({
    about: kind.about,
    draw(): Attempt {
      const fleets = perPlayer(() => randomLayout(rules, random));
      return () => gameCase(kind, fleets, draw, notation);
    },
  }));
  const boards = BOARD_KINDS.filter(({ when }) => when?.(rules, notation.format) ?? true).map((kind) => ({
    about: kind.about,
    draw(): Attempt {
      const ships = randomLayout(rules, random);
      return () => boardCase(kind, ships, draw, notation);
    },
  }));
  const length = Math.max(games.length, boards.length);
  return Array.from({ length }, (_, index) => [games[index] ?? [], boards[index] ?? []]).flat(2);
}

function make(maker: Maker): Case | undefined {
  for (let draws = 0; draws < DRAWS; draws++) {
    const attempt = maker.draw();
    for (let tries = 0; tries < TRIES_A_DRAW; tries++) {
      const made = attempt();
      if (made) return made;
    }
  }
  return undefined;
}

/** The files of a game's folder, by name. */
export function gameFiles(
  game: GameCase,
  rules: Rules,
  { format, numbering }: Notation,
): Record<string, string> {
  const { about, fleets, steps, winner } = game;
  const cells = steps.map(({ cell }) => writeCell(cell, rules.size, numbering));
  const ships = PLAYERS.map((player) => fleets[player].map((ship) => writeShip(ship, rules.size, numbering)));
  const script = [
    `# ${about}`,
    ...ruleLines(rules),
    ...numberingLines(numbering),
    ...PLAYERS.map((player, index) => `player${player} ships ${ships[index]!.join(' ')}`),
    ...steps.map(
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
    'answers.txt': text(steps.map(({ result }) => result ?? REFUSED)),
    'game.txt': text(script),
  };
}
