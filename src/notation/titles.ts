// The one vocabulary of titles: the words over a table's columns, before its values, and above a file.

import type { Player } from '../engine/players.ts';
import { memoized } from './memoized.ts';
import { blanked, type Role } from './tokens.ts';
import { dictionary } from './vocabulary.ts';

const commonRoleOf = dictionary<Role>({
  cell: `cell coordinate coord target square position pos location feld ziel koordinate casilla coordenada case
    cible casa cella vak casella pole hedef клетка координата 坐标`,
  row: 'row rows r zeile reihe fila ligne linha riga rij rad rivi wiersz satır строка ряд рядок 行',
  column: `col cols column columns c spalte columna colonne coluna colonna kolom kolumn sarake kolumna sütun
    столбец колонка стовпець 列`,
  player: 'player who spieler jugador joueur jogador giocatore speler gracz oyuncu игрок 玩家',
  answer: `result outcome answer response status expected hit miss ergebnis resultado résultat resultat risultato
    esito resultaat wynik sonuç результат 结果`,
  sinking: 'sunk sank',
  remark: 'note comment remark time timestamp date datetime ms seconds score',
});

// Some words mean one thing over ships and another over shots: there a `name` is a ship's, and here a player's.

const shipRoleOf = dictionary<Role>({
  row: 'y',
  column: 'x',
  length: `lenght lenth länge laenge größe groesse grösse longueur taille longitud tamaño tamano tamanho
    comprimento lunghezza lengte längd długość uzunluk длина размер палубы 长度 長さ`,
  width: 'width',
  height: 'height',
  name: 'id',
  player: 'team side board fleet user',
});

const shotRoleOf = dictionary<Role>({
  axis: 'x y letter',
  count: 'turn round step id index zug runde turno ronda tour rodada beurt tura tur sıra ход раунд 回合',
  move: `move shot guess attack number no nr num n nº № schuss disparo tiro jugada jogada tir coup mossa colpo zet
    strzał ruch hamle atış выстрел`,
  player: 'p shooter attacker side name',
  remark: 'ship game defender opponent',
});

/** What makes `startRow` or `x_pos` of `row` or `x`. */
const QUALIFIERS =
  /^(?:ship|start|begin|end|from|to(?:p)?|bow|stern|head|tail|first|last|origin|pos(?:ition)?|coord)|(?:start|end|pos(?:ition)?|coord(?:inate)?|index|num(?:ber)?)$/g;

/** Programs shorten and join the words of a ship's keys. The first that matches a key's letters is its role. */
const SHIP_KEYS: readonly (readonly [Role, RegExp])[] = [
  ['answer', /hit(?!e)|shot|miss|sunk|damage/],
  ['remark', /note|comment/],
  ['look', /symbol|mark|label|code|colou?r/],
  ['player', /player|owner|^team(?:id|name)$/],
  ['length', /(?:length|len|size|decks|masts)$/],
  ['direction', /^(?:ship)?(?:dir|orient|heading|axis|facing|align|rotation)|hor.*ver|ver.*hor/],
  ['horizontal', /^(?:is)?horiz/],
  ['vertical', /^(?:is)?vert/],
  ['cell', /^(?:ship)?(?:start|begin|end|from|to$|at$|bow|stern|head|tail|origin|anchor|first|last)/],
  ['cell', /^(?:ship)?(?:cell|pos|coord|loc|square|range|place|field|tile|point)/],
  ['name', /(?:name|type|ship|kind|class|boat|vessel)$/],
];

/** The role of a key or a header in a list of ships. */
export const roleOf: (key: string) => Role = memoized((key) => {
  const letters = key.toLowerCase().replace(/[^a-z\xc0-\uffff]/g, '');
  const known = (word: string): Role | undefined => shipRoleOf(word) ?? commonRoleOf(word);
  const inner = known(letters.replace(QUALIFIERS, ''));
  if (inner === 'row' || inner === 'column') return inner;
  return known(letters) ?? SHIP_KEYS.find(([, keys]) => keys.test(letters))?.[0] ?? 'unknown';
});

export function isAxis(role: Role | undefined): boolean {
  return role === 'row' || role === 'column' || role === 'axis';
}

/** Whether such a value is a cell, or half of one. */
export function locates(role: Role | undefined): boolean {
  return role === 'cell' || isAxis(role);
}

/** Whether such a value says nothing of where a ship lies. */
export function isAside(role: Role | undefined): boolean {
  return role === 'answer' || role === 'sinking' || role === 'remark' || role === 'look' || role === 'player';
}

/** A title over a column of moves. */
export interface Title {
  readonly text: string;
  readonly role?: Role;
  /** Whether each of its words is one that titles have. One such word is enough for a role. */
  readonly isKnown: boolean;
  /** Given for a column that is one player's, such as `p2_shot`. */
  readonly owner?: Player;
}

/** In `player_hit` and `shot_row`, the more particular word decides. */
const MOST_PARTICULAR_FIRST: readonly Role[] = [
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

const WORD_START = /(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)/g;
const BETWEEN_WORDS = /[\s_.:'()/-]+/;

export const seatOfWord = dictionary<`${Player}`>({ 1: '1 a one first', 2: '2 b two second' });

function roleOverShots(word: string): Role | undefined {
  return shotRoleOf(word) ?? commonRoleOf(word);
}

export function titleOf(text: string): Title {
  const words = text.replace(WORD_START, ' ').split(BETWEEN_WORDS).filter(Boolean);
  const roles = words.map((word) => roleOverShots(word) ?? roleOverShots(word.replace(/(?<=...)s$/i, '')));
  const role = MOST_PARTICULAR_FIRST.find((each) => roles.includes(each));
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
  return word.length > 1 && roleOverShots(word) === 'player';
}

/** What a title above a file may call by a number, or by a letter and a number. */
const NUMBERED_THING =
  `player|board|fleet|team|game|plan|layout|version|lab|level|group|room|section|class|course|student
  |id|assignment|homework|exercise|task`.replace(/\s/g, '');

const DATE_OR_TIME = String.raw`\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d:\d\d:\d\d`;

const IDENTIFIER = new RegExp(
  [
    String.raw`\b(?:${NUMBERED_THING})\W{1,3}(?:${DATE_OR_TIME}|[a-z]?\d+|\d+[a-z])\b`,
    String.raw`\b[a-z]\d{4,}\b`,
    String.raw`\b(?:${DATE_OR_TIME})\b`,
  ].join('|'),
  'gi',
);

/** Blanks what only looks like a cell in a title: `Team C3`, `Player 1`, `s1234567`, a date or a time. */
export function withoutIdentifiers(text: string): string {
  return text.replace(IDENTIFIER, blanked);
}
