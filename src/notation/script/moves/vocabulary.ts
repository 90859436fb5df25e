// The words around a shot: its answer, who fires it, and the titles over a table's columns.

import type { Size } from '../../../engine/grid.ts';
import type { Player } from '../../../engine/players.ts';
import { coordinateOf } from '../../ship/vocabulary.ts';
import { answerOf, dictionary } from '../../vocabulary.ts';

/** The source of a pattern for a word that only says that a shot follows. */
export const VERB_PATTERN = 'fire[sd]?|shoots?|attack(?:s|ed)?|guess(?:e[sd])?|bomb(?:s|ed)?';

const VERB = new RegExp(`^(?:${VERB_PATTERN}|shot)$`, 'i');

export function isVerb(word: string): boolean {
  return VERB.test(word);
}

/**
 * What a title says of its column. A `move` is either a shot or its number, an `axis` is one half of a cell,
 * and `sinking` says only whether a ship sank.
 */
export type Role = 'count' | 'move' | 'player' | 'cell' | Axis | 'answer' | 'sinking' | 'remark';
export type Axis = 'row' | 'column' | 'axis';

const ownRoleOf = dictionary<Role>({
  count: 'turn round step id index zug runde turno ronda tour rodada beurt tura tur sıra ход раунд 回合',
  move: `move shot guess attack number no nr num n nº № schuss disparo tiro jugada jogada tir coup mossa colpo zet
    strzał ruch hamle atış выстрел`,
  player: `player p who shooter attacker side name spieler jugador joueur jogador giocatore speler gracz oyuncu
    игрок 玩家`,
  cell: `cell coordinate coord target square position pos location feld ziel koordinate casilla coordenada case
    cible casa cella casella vak pole hedef клетка координата 坐标`,
  axis: 'x y letter',
  answer: `result outcome answer response status expected hit miss ergebnis resultado résultat resultat risultato
    esito resultaat wynik sonuç результат 结果`,
  sinking: 'sunk sank',
  remark: 'note comment remark time timestamp date datetime ms seconds ship game score defender opponent',
});

function roleOfWord(word: string): Role | undefined {
  return ownRoleOf(word) ?? coordinateOf(word);
}

/** In `player_hit` and `shot_row`, the more particular word decides. */
const ROLES_IN_ORDER: readonly Role[] = [
  'sinking',
  'answer',
  'row',
  'column',
  'axis',
  'remark',
  'cell',
  'count',
  'move',
  'player',
];

export function isAxis(role: Role | undefined): boolean {
  return role === 'row' || role === 'column' || role === 'axis';
}

export function namesShots(role: Role | undefined): boolean {
  return role === 'cell' || role === 'move' || isAxis(role);
}

const seatOfWord = dictionary<`${Player}`>({ 1: '1 a one first', 2: '2 b two second' });

export interface Title {
  readonly text: string;
  readonly role?: Role;
  /** Whether each of its words is one that titles have. One such word is enough for a role. */
  readonly isKnown: boolean;
  /** Given for a column that is one player's, such as `p2_shot`. */
  readonly owner?: Player;
}

const WORD_START = /(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)/g;
const BETWEEN_WORDS = /[\s_.:'()/-]+/;

export function titleOf(text: string): Title {
  const words = text.replace(WORD_START, ' ').split(BETWEEN_WORDS).filter(Boolean);
  const roles = words.map((word) => roleOfWord(word) ?? roleOfWord(word.replace(/(?<=...)s$/i, '')));
  const role = ROLES_IN_ORDER.find((each) => roles.includes(each));
  // `first` names a player by itself, and `1` only after a word for a player: `shot1` is part of a volley.
  const isSeat = (word: string, index: number): boolean => roles[index - 1] === 'player' || word.length > 3;
  const seat = words.filter(isSeat).map(seatOfWord).find(Boolean);
  const isKnown = words.every(
    (word, index) => roles[index] || (isSeat(word, index) && seatOfWord(word)) || /^(?:\d|s)$/.test(word),
  );
  if (!seat) return { text, role, isKnown };
  const holdsShots = role === undefined || role === 'player' || role === 'move';
  return { text, isKnown, role: holdsShots ? 'cell' : role, owner: Number(seat) as Player };
}

export function isPlayerWord(word: string): boolean {
  return word.length > 1 && roleOfWord(word) === 'player';
}

/** The source of a pattern for `Player 1`, `P1`, `Spieler 2`, `Player A:`, or `Player 1's shots`. */
export const LABEL_PATTERN = String.raw`([a-z\xc0-\uffff]+)(?:[\s_]*([12])|[\s_]+([ab])(?=\s*:|$))(?:(?:'s)?\s+(?:moves|shots))?`;

const LABEL = new RegExp(`^${LABEL_PATTERN}:?$`, 'i');

/** On a wider grid, `P1` and `P2` are cells. */
const WIDEST_FOR_SHORT_LABELS = 15;

export function labelledPlayer(text: string, { columns }: Size): Player | undefined {
  const [, word = '', digit, letter] = LABEL.exec(text) ?? [];
  const isLabel =
    isPlayerWord(word) || (/^p\d/i.test(text) && word !== '' && columns <= WIDEST_FOR_SHORT_LABELS);
  return isLabel ? (Number(seatOfWord(digit ?? letter!)) as Player) : undefined;
}

const NO_NAME =
  /^(?:miss|hit|s[aui]nk|carrier|battleship|cruiser|sub(?:marine)?|destroyer|patrol|undo|error|invalid)(?:e?s)?$/i;

export function mayBeName(word: string): boolean {
  const { role } = titleOf(word);
  return (role === undefined || role === 'player') && !answerOf(word) && !NO_NAME.test(word);
}
