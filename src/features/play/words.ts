// What is said in and around a game at a prompt.

import { type Cell, cellIndex, cellName, isOnGrid } from '../../engine/grid.ts';
import { DESTROY_SHOTS } from '../../engine/move.ts';
import { type Level, OFFERED_LEVELS, opponent, type PerPlayer, type Player } from '../../engine/players.ts';
import { type GameRecord, hasFleet, isNetworkGame, isUnverified } from '../../engine/record.ts';
import type { PresetName, Rules } from '../../engine/rules.ts';
import { plural } from '../../engine/words.ts';
import type { Battle } from '../../game/battle.ts';
import type { HelpEntries } from '../../game/events.ts';
import type { Instruction } from '../../game/instructions.ts';
import { presetOf } from '../../notation/rules.ts';
import { printable, quoted } from '../../notation/text.ts';
import type { Keyword } from '../../notation/vocabulary.ts';
import type { Choice, ListChoosing } from '../../ui/menu.ts';
import type { TerminalStyle } from '../../ui/mode.ts';
import { SAMPLE_SHOTS } from '../../ui/samples.ts';
import { looksOf } from '../../view/cells.ts';
import { allowedWords } from '../../view/help.ts';
import { isViewer, nameOf, rulesName } from '../../view/names.ts';
import type { KeyHint } from '../../view/screen/bars.ts';
import type { BattleScene } from '../../view/screen/battle.ts';
import { type Space, TEXT_WIDTH } from '../../view/screen/layout.ts';
import { lastTurns } from '../../view/screen/log.ts';
import { describeAudit, describeMove, describeStart, howConceded } from '../../view/sentences.ts';

const KEYS: HelpEntries = [
  ['Arrows', 'move the crosshair, and write its cell into the prompt'],
  ['Tab', 'aim at the next untried cell'],
  ['Enter', 'do what the prompt says, or else fire at the crosshair'],
  ['Click', 'aim; a second click fires'],
  ['Ctrl-P, -N', 'recall an earlier or a later line'],
  ['Esc', 'clear the prompt or a remark, or else go back'],
];

/** `more` are the words that only this kind of game has. */
export function battleHelp(
  record: GameRecord,
  { canPoint, letteredRows }: TerminalStyle,
  more: HelpEntries = [],
): HelpEntries {
  return [
    ...(canPoint ? KEYS : []),
    ...more,
    ...allowedWords(record.game.rules, { letteredRows, withUndo: true }).filter(
      ([word]) => word !== 'fleet' || hasFleet(record),
    ),
    ['?, help', 'the keys, the words and the marks'],
  ];
}

/** What Enter will do with the word that is being typed. */
export function explainWord(
  word: Keyword | undefined,
  record: GameRecord,
  style: TerminalStyle,
): string | undefined {
  const entry = word && battleHelp(record, style).find(([words]) => words.split(', ').includes(word));
  return entry && `Enter: ${entry[1]}.`;
}

/** For the log's place, before the first move. */
export function firstAdvice(rules: Rules, { width }: Space): string[] {
  const extras = [
    ...(rules.randomize === false ? [] : ['R moves your ships that are not hit.']),
    ...(rules.destroy === false ? [] : [`D has each side fire ${DESTROY_SHOTS} random shots.`]),
  ];
  const aiming = 'Aim with the arrow keys, or type a cell. Enter fires.';
  // In a narrow window the advice on R and D would crowd out the sea.
  return width >= TEXT_WIDTH && extras.length > 0 ? [aiming, extras.join(' ')] : [aiming];
}

/** The keys and the words that work just now. `more` are the words that only this kind of game has. */
export function battleBar(
  battle: Battle,
  more: HelpEntries,
  isAsking: boolean,
): Pick<BattleScene, 'keys' | 'words'> {
  const { game, chosen, record } = battle;
  const { rules, shotsDue } = game;
  if (isAsking)
    return {
      keys: [
        ['Enter', 'no'],
        ['Esc', 'no'],
      ],
      words: [['Y', 'yes']],
    };
  // At this keyboard, what is typed out of turn waits for the turn. Over a network it is refused.
  const isWaiting = isNetworkGame(record) && (battle.awaitsEnemy || battle.awaitsAnswer);
  const mayAct = !isWaiting && chosen.length === 0;
  const keys: (KeyHint | false)[] = [
    ['Arrows', 'aim'],
    !isWaiting && ['Enter', chosen.length + 1 < shotsDue ? 'pick' : 'fire'],
    ['?', 'help'],
    chosen.length > 0 && ['Backspace', 'take back'],
    ['Tab', 'next untried cell'],
  ];
  const words: (KeyHint | false)[] = [
    ['Q', 'quit'],
    mayAct && rules.randomize !== false && ['R', 'move ships'],
    mayAct && rules.destroy !== false && ['D', `${DESTROY_SHOTS} shots each`],
    ...(!isWaiting && rules.coach !== false ? ['hint', 'heat'] : []).map((word): KeyHint => [word, '']),
    ...more.map(([usage]): KeyHint => [usage.split(/\W/)[0]!, '']),
  ];
  return { keys: keys.filter((key) => key !== false), words: words.filter((word) => word !== false) };
}

export function whoseTurn({ occupants }: GameRecord, player: Player): string {
  return `${nameOf(occupants, player)}'s turn`;
}

/** What a plain terminal has in place of the key bar. */
export function describeActions(record: GameRecord): string {
  const { randomize, destroy, coach } = record.game.rules;
  const actions = [
    'Q quit',
    randomize !== false && 'R randomize',
    destroy !== false && `D destroy ${DESTROY_SHOTS} each`,
    coach !== false && 'hint, heat',
    hasFleet(record) && 'fleet',
    'help',
  ];
  return actions.filter(Boolean).join(', ');
}

/** A screen reader is spared all but the latest turns of a resumed game. */
export function introduceGame(record: GameRecord): string[] {
  const { game, occupants } = record;
  const resumed =
    game.moves.length > 0 ? [`Resumed after ${plural(game.moves.length, 'move')}. The latest:`] : [];
  return [
    describeStart(record),
    ...resumed,
    ...lastTurns(game).flatMap((move) => describeMove(occupants, move)),
    'Type a cell such as B7, "status" to hear the grid, or "help".',
  ];
}

/** With `listsCells`, it names the cells of the volley so far, which the full screen draws. */
export function askForShot(
  { game, occupants }: GameRecord,
  chosen: readonly Cell[],
  listsCells: boolean,
): string {
  const name = nameOf(occupants, game.turn);
  if (game.shotsDue === 1) return `${name}, your shot`;
  const question = `${name}, shot ${chosen.length + 1} of ${game.shotsDue}`;
  return listsCells && chosen.length > 0 ? `${question} (after ${chosen.map(cellName).join(' ')})` : question;
}

/** For an empty line. */
export function askForCell({ canPoint }: TerminalStyle): string {
  return canPoint
    ? 'Aim at an untried cell with the arrow keys or Tab, or type one.'
    : 'Type a cell to fire at, such as A1, or "help".';
}

export const CONFIRM_RESIGN = 'Resign, and lose the game? (y/N)';

/** The question before a step that cannot be taken back, and is easily made by mistake. None if it will be refused anyway. */
export function askToConfirm(instruction: Instruction, { game, chosen }: Battle): string | undefined {
  if (instruction.kind === 'resign') return CONFIRM_RESIGN;
  if (instruction.kind === 'destroy' && chosen.length === 0 && game.rules.destroy !== false)
    return `Destroy: each side fires ${DESTROY_SHOTS} random shots. Go ahead? (y/N)`;
  const { size, touch } = game.rules;
  if (instruction.kind !== 'shot' || touch || !isOnGrid(size, instruction.cell)) return undefined;
  const isWater = looksOf({ view: game.view(game.turn) })[cellIndex(size, instruction.cell)] === 'water';
  return isWater
    ? `${cellName(instruction.cell)} is water, beside a sunk ship. Fire anyway? (y/N)`
    : undefined;
}

export function isAiming({ game, occupants }: GameRecord): string {
  return `${nameOf(occupants, game.turn)} is aiming...`;
}

/** For the rest of a line, after the turn has passed to another person or the game has ended. */
export function notPlayed({ game, occupants }: GameRecord, rest: string): string {
  const moves = printable(quoted(rest.trim()));
  if (game.winner) return `Not played, as the game is over: ${moves}.`;
  return `Not played, as it is ${nameOf(occupants, game.turn)}'s turn: ${moves}.`;
}

export function notPlayedAhead(lines: number): string {
  return `Not played, as the game is over: ${plural(lines, 'line')} typed ahead.`;
}

export function describeSeries(record: GameRecord, wins: PerPlayer<number>): string {
  if (wins[1] === wins[2]) return `Series: tied ${wins[1]}-${wins[2]}`;
  const leader = wins[1] > wins[2] ? 1 : 2;
  const leads = isViewer(record, leader) ? 'you lead' : `${nameOf(record.occupants, leader)} leads`;
  return `Series: ${leads} ${wins[leader]}-${wins[opponent(leader)]}`;
}

/** For the end of a game. Someone who shoots alone plays no series. */
export function seriesSentences(record: GameRecord, wins: PerPlayer<number>): string[] {
  return hasFleet(record) ? [`${describeSeries(record, wins)}.`] : [];
}

export function describeVerdict(record: GameRecord): string {
  const { concession, winner } = record.game;
  const isAlone = !hasFleet(record);
  if (isAlone && concession) return `You give up after ${plural(record.game.score(1).shots, 'shot')}.`;
  const { shots, hits } = record.game.score(winner!);
  const youWin = isAlone ? 'You sink the fleet' : 'You win';
  const wins = isViewer(record, winner!) ? youWin : `${nameOf(record.occupants, winner!)} wins`;
  if (concession) return `${wins} ${howConceded(record.occupants, concession)}.`;
  return `${wins} in ${plural(shots, 'shot')}, ${Math.round((100 * hits) / shots)}% on target.`;
}

/** The last game's verdict and the score, for when the full screen is gone. */
export function describeParting(record: GameRecord, wins: PerPlayer<number>): string {
  const doubt = isUnverified(record) ? describeAudit({ verified: false }) : [];
  return [describeVerdict(record), ...doubt, ...seriesSentences(record, wins)].join(' ');
}

export function stillAfloat(ships: readonly string[]): string {
  return `Still afloat: ${ships.join(' ')}`;
}

export const WHAT_NEXT = 'What next?';
export const REMATCH = 'Rematch';
export const REVIEW = 'Review the game';
/** The ways out of the end screen. */
export const EXITS = { program: 'Quit', menu: 'Back to the menu' };

interface Portrait {
  readonly name: string;
  readonly manner: string;
  /** The mean shots to sink a random fleet. docs/menu.md has the method, and a test checks them. */
  readonly shots?: Partial<Record<PresetName, number>>;
  /** In place of a figure, where that depends on the person. */
  readonly trait?: string;
}

/** `density` is a baseline for bots, and no opponent for people. */
const PORTRAITS: Readonly<Record<string, Portrait>> = {
  easy: {
    name: 'Easy computer',
    manner: 'Fires at random',
    shots: { standard: 96, classic: 95, boxed: 95, russian: 96, german: 98 },
  },
  casual: {
    name: 'Casual computer',
    manner: 'Hunts at random and finishes what it hits, as a beginner does',
    shots: { standard: 69, classic: 65, boxed: 64, russian: 92, german: 88 },
  },
  normal: {
    name: 'Normal computer',
    manner: 'Hunts on a checkerboard, then finishes each ship',
    shots: { standard: 55, classic: 50, boxed: 50, russian: 58, german: 52 },
  },
  hard: {
    name: 'Hard computer',
    manner: 'Plays the odds, and hides well',
    shots: { standard: 49, classic: 44, boxed: 44, russian: 57, german: 49 },
  },
  admiral: {
    name: 'Admiral computer',
    manner: 'Plays the odds, and learns your habits from game to game',
    trait: 'adapts to you',
  },
};

/** Nothing where no figure was measured for these rules. */
export function usualShots(level: Level, rules: Rules): number | undefined {
  const preset = presetOf(rules);
  return preset && PORTRAITS[level]?.shots?.[preset];
}

function levelChoice(level: Level, rules: Rules): Choice<Level> {
  const { name, manner, trait } = PORTRAITS[level]!;
  const shots = usualShots(level, rules);
  return { value: level, name, detail: shots ? `about ${shots} shots` : trait, description: manner };
}

/** The list of opponents. */
export function opponentList(rules: Rules): ListChoosing<Level | 'human'> {
  const hasFigures = OFFERED_LEVELS.some((level) => usualShots(level, rules));
  return {
    title: 'New game',
    sign: `${rulesName(rules)} rules`,
    message: 'Play against',
    choices: [
      ...OFFERED_LEVELS.map((level) => levelChoice(level, rules)),
      { value: 'human', name: 'Second player', alias: 'human', description: 'Two people at this keyboard' },
    ],
    remarks: hasFigures ? ['The figure is how many shots it needs to sink a fleet.'] : [],
  };
}

export const SAMPLE_CAPTION = `A sample: its first ${SAMPLE_SHOTS} shots`;
