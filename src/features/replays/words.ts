// The words that the viewer takes, each with its key, and what it says about a position.

import { type ReviewedShot, type Skill, skillIn } from '../../computer/review.ts';
import { cellName } from '../../engine/grid.ts';
import { isAssisted } from '../../engine/move.ts';
import { PLAYERS, type Player } from '../../engine/players.ts';
import { type GameRecord, personOf } from '../../engine/record.ts';
import { capitalised, listed, plural } from '../../engine/words.ts';
import { printable, quoted } from '../../notation/text.ts';
import type { Key } from '../../ui/typing.ts';
import { describeProgress, isViewer, nameOf, nameOrYou } from '../../view/names.ts';
import { percent } from '../../view/numbers.ts';
import type { Playback } from './playback.ts';

const WORDS = [
  { word: 'next', key: 'right', meaning: 'one move on; so does Enter alone' },
  { word: 'back', key: 'left', meaning: 'one move back' },
  { word: 'first', key: 'home', meaning: 'before the first move' },
  { word: 'last', key: 'end', meaning: 'after the last move' },
  { word: 'play', key: 'space', meaning: 'let the game play by itself, or stop it' },
  { word: 'chances', key: 'tab', meaning: "show or hide each cell's chance in percent; + is the next shot" },
  { word: 'mistake', key: 'down', meaning: 'just before the next miss that passed up a better cell' },
  { word: 'earlier', key: 'up', meaning: 'just before the previous one' },
  { word: 'worst', meaning: 'just before the costliest one' },
  { word: 'side', meaning: "follow the other side's chances and mistakes" },
  { word: 'status', meaning: 'the position in words' },
  { word: 'help', meaning: 'these words' },
  { word: 'quit', key: 'escape', meaning: 'leave the viewer' },
] as const;

export type ViewerWord = (typeof WORDS)[number]['word'];

const SYNONYMS: Record<string, ViewerWord> = { '': 'next', '?': 'help', heat: 'chances', exit: 'quit' };

/** A word may be cut short, and a number is a move to go to. */
export function readWord(line: string): ViewerWord | number | undefined {
  const text = line.trim().toLowerCase();
  if (/^\d+$/.test(text)) return Number(text);
  return Object.hasOwn(SYNONYMS, text)
    ? SYNONYMS[text]
    : WORDS.find(({ word }) => word.startsWith(text))?.word;
}

export function wordOfKey({ name, text }: Key): ViewerWord | undefined {
  if (text === '?') return 'help';
  return WORDS.find((each) => 'key' in each && each.key === (text === ' ' ? 'space' : name))?.word;
}

export function viewerHelp({ whole }: Playback, withKeys: boolean): (readonly [string, string])[] {
  return [
    ...WORDS.filter(({ word }) => word !== 'side' || !whole.game.solo).map(
      (each) =>
        [
          withKeys && 'key' in each ? `${each.word}, ${capitalised(each.key)}` : each.word,
          each.meaning,
        ] as const,
    ),
    ['12', 'after move 12'],
  ];
}

/** A mistake that comes next, the verdict at either end of the game, or else the chance of the next shot. */
export function remarksOn(playback: Playback): string[] {
  const { coming, mistakes, position, length, showsChances } = playback;
  const faults = coming.filter(({ cost }) => cost > 0);
  if (faults[0] && (position > 0 || showsChances)) {
    const more = faults.length > 1 ? ` The volley has ${faults.length - 1} more.` : '';
    return [
      `Mistake ${mistakes.indexOf(faults[0]) + 1} of ${mistakes.length}: ${describeChoice(faults[0])}${more}`,
    ];
  }
  if (showsChances && coming.length === 1 && coming[0]!.chosen)
    return [`Next: ${describeChoice(coming[0]!)}`];
  return position === 0 || position === length ? describeShooter(playback) : [];
}

function describeShooter({ review, shooter, whole, mistakes }: Playback): string[] {
  if (review?.[shooter].accuracy === undefined) return [];
  const figures = figuresOf(skillIn(review[shooter]));
  return [`${nameOrYou(whole, shooter)}: ${figures}, ${plural(mistakes.length, 'mistake')}.`];
}

export function describeSkill(skill: Skill, name = 'You'): string {
  return `${name}: ${figuresOf(skill)}.`;
}

/** Keeps the place of the figures until they are worked out. */
export const SKILL_PENDING = 'Working out accuracy and luck...';

/** A player who followed the coach on every shot has no accuracy. */
function figuresOf({ accuracy, luck }: Skill): string {
  const hits = `luck ${luck < 0 ? '' : '+'}${luck.toFixed(1)} hits`;
  return accuracy === undefined ? hits : `accuracy ${percent(accuracy)}, ${hits}`;
}

function assistedPlayers({ game }: GameRecord): Player[] {
  return PLAYERS.filter((player) => isAssisted(game.moves, player));
}

/** How a game stands, and whether it was assisted: "won in 44, assisted". */
export function describeState(record: GameRecord): string {
  return describeProgress(record) + (assistedPlayers(record).length > 0 ? ', assisted' : '');
}

export function describeAssistance(record: GameRecord): string[] {
  const players = assistedPlayers(record);
  const names = players.map((player) =>
    isViewer(record, player) ? 'you' : nameOf(record.occupants, player),
  );
  const setsNoRecord = players.some((player) => player === personOf(record));
  if (players.length === 0) return [];
  return [`Assisted: ${listed(names)} had hints${setsNoRecord ? ', so this game sets no record' : ''}.`];
}

function describeChoice({ cell, chance, best, hinted }: ReviewedShot): string {
  const shot = `${cellName(cell)}${hinted ? ' (hinted)' : ''}`;
  const odds = chance === 0 ? 'where no ship can be' : `with a ${percent(chance)} chance`;
  return `${shot}, ${odds}${best.chance > chance ? `; ${cellName(best.cell)} has ${percent(best.chance)}` : ', the best there is'}.`;
}

export function questionOf({ position, length }: Playback): string {
  return `Move ${position} of ${length}`;
}

export function unknownWord(text: string): string {
  return printable(`${quoted(text.trim())} is no word of the viewer: "help" lists them.`);
}

export function following(playback: Playback): string[] {
  return [`Following ${nameOf(playback.whole.occupants, playback.shooter)}.`, ...describeShooter(playback)];
}

export function noMistake({ whole, shooter }: Playback): string {
  return `${nameOf(whole.occupants, shooter)} made no mistake.`;
}

export const INTRODUCTION = 'Enter shows the next move. "help" lists the other words, and "quit" leaves.';
export const LAST_MOVE = 'That was the last move. "quit" or Esc leaves.';
export const WORKING = 'Working out the chances...';
export const NO_COACH = 'This game is played without the coach, and is not over yet.';
