// A student's referee. It shares nothing with the engine: it knows only the manual, and reads only a kit's files.
// Each of its `BUGS` can be switched on.

export const BUGS = {
  oneDigit: 'reads A10 as A1',
  lastColumn: 'takes the last column for off the grid',
  pastTheEdge: 'takes the cell past the last one for a miss',
  rowZero: 'accepts row 0',
  repeatedMiss: 'remembers only hits',
  repeatedHit: 'remembers only misses',
  sharedShots: "keeps both players' shots in one set",
  refusalCostsTurn: 'passes the turn after a refused move',
  floodFill: 'takes ships that touch for one ship',
  countsByLength: 'counts hits by the length of the ship',
  playsOn: 'goes on after the end',
  hitKeepsTurn: 'always lets a hit fire again',
  hitPassesTurn: 'never lets a hit fire again',
  fixedSalvo: 'never shrinks a salvo',
  waitsForVolley: 'answers only a whole volley',
  twiceInVolley: 'looks for a repeat only among the answered shots',
  tellsSinking: 'says sunk where only hits are told',
  shipOverEdge: 'lets a ship stand one cell over the edge',
  allowsOverlap: 'lets ships share a cell',
  allowsDiagonal: 'does not look whether a ship is straight',
  countsShips: 'counts the ships, but not their lengths',
  allowsCorners: 'lets ships touch at a corner',
  forbidsTouching: 'never lets ships touch',
};

const linesOf = (text) => text.trim().split('\n');
const key = ([x, y]) => `${x},${y}`;

function readCell(text, bug) {
  const [, letter, digits] = /^([A-Z])(\d+)$/.exec(text) ?? [];
  return letter && [letter.charCodeAt(0) - 65, Number(bug === 'oneDigit' ? digits[0] : digits) - 1];
}

function readBoard(text) {
  const rules = Object.fromEntries(
    linesOf(text).flatMap((line) => (line.includes(' ') ? [line.split(' ')] : [])),
  );
  const [width, height] = rules.size.split('x').map(Number);
  const ends = linesOf(text)
    .filter((line) => line && !line.includes(' '))
    .map((line) => line.split('-').map((end) => readCell(end)));
  return { ...rules, width, height, fleet: rules.fleet.split(',').map(Number), ends };
}

function cellsOf([from, to = from]) {
  const isAcross = to[0] - from[0] > to[1] - from[1];
  const length = Math.max(to[0] - from[0], to[1] - from[1]) + 1;
  return Array.from({ length }, (_, step) =>
    isAcross ? [from[0] + step, from[1]] : [from[0], from[1] + step],
  );
}

/** The code of a board's fault, or null. */
export function judgeBoard(text, bug) {
  const { width, height, fleet, touch, ends } = readBoard(text);
  if (ends.flat().includes(undefined)) return 'syntax';
  const isSkew = ([from, to = from]) => from[0] !== to[0] && from[1] !== to[1];
  if (bug !== 'allowsDiagonal' && ends.some(isSkew)) return 'not-straight';
  const ships = ends.map(cellsOf);
  const slack = bug === 'shipOverEdge' ? 1 : 0;
  if (ships.flat().some(([x, y]) => x >= width + slack || y >= height + slack)) return 'off-board';
  const gaps = ships.flatMap((ship, index) =>
    ships
      .slice(index + 1)
      .flat()
      .flatMap(([x, y]) => ship.map(([u, v]) => [Math.abs(x - u), Math.abs(y - v)])),
  );
  if (bug !== 'allowsOverlap' && gaps.some(([x, y]) => x + y === 0)) return 'overlap';
  const touches = ([x, y]) => (bug === 'allowsCorners' ? x + y === 1 : Math.max(x, y) === 1);
  if ((touch === 'no' || bug === 'forbidsTouching') && gaps.some(touches)) return 'touching';
  const lengths = ships.map((ship) => ship.length).sort((a, b) => b - a);
  return (bug === 'countsShips' ? lengths.length === fleet.length : String(lengths) === String(fleet))
    ? null
    : 'fleet';
}

/** An answer for each line of the moves. */
export function answerMoves(boards, moves, bug) {
  const { width, height, fleet, turn, answers: told, shots = '1' } = readBoard(boards[0]);
  const fleets = boards.map((text) => readBoard(text).ends.map(cellsOf));
  const tried = bug === 'sharedShots' ? Array(2).fill(new Set()) : [new Set(), new Set()];
  const hits = [new Set(), new Set()];
  const afloat = (side) => fleets[side].filter((ship) => ship.some((cell) => !hits[1 - side].has(key(cell))));
  const answers = [];
  let [player, volley, isOver] = [0, [], false];

  function isRefused(cell) {
    const [x, y] = cell;
    const reach = bug === 'pastTheEdge' ? 1 : 0;
    if (x >= width + reach - (bug === 'lastColumn' ? 1 : 0) || y >= height + reach) return true;
    if (y < (bug === 'rowZero' ? -1 : 0) || (isOver && bug !== 'playsOn')) return true;
    if (bug === 'twiceInVolley' && volley.some((shot) => shot.cell === key(cell))) return false;
    const wasHit = hits[player].has(key(cell));
    return tried[player].has(key(cell)) && bug !== (wasHit ? 'repeatedHit' : 'repeatedMiss');
  }

  function isSunk(ship, enemy) {
    const hitsOn = (each) => each.filter((cell) => hits[player].has(key(cell))).length;
    if (bug === 'countsByLength')
      return hitsOn(enemy.filter(({ length }) => length === ship.length).flat()) % ship.length === 0;
    const isBeside = (other) =>
      other.some(([x, y]) => ship.some(([u, v]) => Math.abs(x - u) + Math.abs(y - v) <= 1));
    const cells = bug === 'floodFill' ? enemy.filter(isBeside).flat() : ship;
    return hitsOn(cells) === cells.length;
  }

  function fire(cell) {
    const enemy = fleets[1 - player];
    const ship = enemy.find((each) => each.some((part) => key(part) === key(cell)));
    tried[player].add(key(cell));
    if (!ship) return 'miss';
    hits[player].add(key(cell));
    return isSunk(ship, enemy) && (told !== 'hits' || bug === 'tellsSinking') ? 'sunk' : 'hit';
  }

  for (const line of linesOf(moves)) {
    const cell = readCell(line, bug);
    if (isRefused(cell)) {
      answers.push('refused');
      if (bug === 'refusalCostsTurn') [player, volley] = [1 - player, []];
      continue;
    }
    const answer = fire(cell);
    volley.push({ cell: key(cell), line: answers.push(answer) - 1 });
    isOver ||= afloat(1 - player).length === 0;
    const size =
      turn !== 'salvo' ? Number(shots) : bug === 'fixedSalvo' ? fleet.length : afloat(player).length;
    if (volley.length < size) continue;
    const firesAgain = bug === 'hitKeepsTurn' || (turn === 'again' && bug !== 'hitPassesTurn');
    [player, volley] = [firesAgain && answer !== 'miss' ? player : 1 - player, []];
  }
  return bug === 'waitsForVolley' && volley.length > 0 ? answers.slice(0, volley[0].line) : answers;
}
