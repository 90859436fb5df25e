// A line of moves, as people type them and as other programs save them.
import type { Size } from '../../../engine/grid.ts';
import type { Player } from '../../../engine/players.ts';
import { locate } from '../../../engine/problem.ts';
import { parseShips } from '../../ship.ts';
import { contentOf, type Line, quoted } from '../../text.ts';
import { parseKeyword } from '../../vocabulary.ts';
import { type Action, bad, isBad, notAMove, type Target } from './action.ts';
import { NumberReader } from './numbers.ts';
import { END, Scanner, type Stretch, sticky } from './scanner.ts';
import { readShots, readTarget, seesShot } from './shots.ts';
import { isStray } from './stray.ts';
import { LABEL_PATTERN, labelledPlayer } from './vocabulary.ts';

const LABEL = sticky(LABEL_PATTERN + END);

const SOME_MOVE = String.raw`[a-z]\d|[a-z][\s,\-]+\d+[\s,]*(?:miss|hit|sunk)?$`;

/** `Move 3:`, `3.` or `3)`; or a bare number, where it cannot be half of a cell. */
const NUMBERING = anyOf(
  String.raw`(?:move|turn|round|shot)\s*\d+[\s.:,\-]+`,
  String.raw`\d+\s*[.:]\s*(?!\d+$)`,
  String.raw`\d+(?!,\s*\|)[\s,|\-]+(?=${SOME_MOVE}|[a-z]{2}|\d+[\s,\-]*[a-z]${END})`,
);

/** Where a number can be a cell, `shot 3,4`, `3:4` and `34 hit` have no numbering. */
const NUMBERING_AMONG_NUMBERS = anyOf(
  String.raw`(?:turn|round)\s*\d+[\s.:,\-]+`,
  String.raw`(?:(?:move|shot)\s*)?\d+\s*[.:](?:\s+|(?=[a-z]))`,
  String.raw`(?:(?:move|shot)\s*)?\d+[\s,|\-]+(?=${SOME_MOVE}|player)`,
);

function anyOf(...forms: string[]): RegExp {
  return sticky(String.raw`[\s|]*(?:${forms.join('|')})(?=\S)`);
}

const POSSESSIVE = /[a-z]'s\b/i;
const WORD = sticky(String.raw`[^\s,|]+`);
const REST_OF_ITEM = sticky('[^|]*');

/** What cannot be read becomes a `bad` action in its place, so that the moves around it stand. */
export function parseActions(line: Line, size: Size, numbers = new NumberReader({}), offset = 0): Action[] {
  const scanner = new Scanner({ line, text: contentOf(line).slice(offset), offset });
  const isNumbered = scanner.take(numbers.isComplete ? NUMBERING_AMONG_NUMBERS : NUMBERING) !== undefined;
  return readActions(scanner, size, numbers, isNumbered ? 'numbered line' : 'line');
}

/** Reads one field of a table in the same way. */
export function parseField(field: Stretch, size: Size, numbers: NumberReader): Action[] {
  return readActions(new Scanner(field), size, numbers, 'field');
}

type Setting = 'line' | 'numbered line' | 'field';

function readActions(scanner: Scanner, size: Size, numbers: NumberReader, setting: Setting): Action[] {
  const actions: Action[] = [];
  const strangeWords: Action[] = [];
  let player: Player | undefined;
  while (scanner.skipSeparators()) {
    const at = scanner.locationOf();
    const label = scanner.takeAs(LABEL, ([text]) => labelledPlayer(text, size));
    player = label ?? player;
    if (label && !scanner.skipSeparators()) {
      actions.push(bad(`"player${label}" needs a move after it, as in "player1 B7"`, at));
      break;
    }
    const start = scanner.index;
    const mayCount = setting === 'line' && actions.length === 0 && !label;
    const read = readShots(scanner, size, numbers, mayCount) ?? [readWord(scanner, size, setting)];
    for (const action of read) {
      if (isBad(action) && /^[a-z]{2}/i.test(scanner.text.slice(start, start + 2))) strangeWords.push(action);
      // Words in a row are one mistake, but each item of a list is its own.
      const goesOn =
        isBad(action) && actions.at(-1)?.kind === 'bad' && !scanner.hasItems && read.length === 1;
      if (!goesOn) actions.push({ ...action, player });
    }
    if (scanner.hasItems && read.some(isBad)) scanner.take(REST_OF_ITEM);
  }
  // A sentence that mentions a cell does not fire at it.
  const shots = actions.filter(({ kind }) => kind === 'shot');
  const isSentence = strangeWords.length > shots.length || POSSESSIVE.test(scanner.text);
  return isSentence && actions[0]?.at === strangeWords[0]?.at ? actions.slice(0, 1) : actions;
}

function readWord(scanner: Scanner, size: Size, setting: Setting): Action {
  const [at, start] = [scanner.locationOf(), scanner.index];
  const word = scanner.take(WORD)![0];
  const kind = parseKeyword(word);
  // A `random` too many in a script is a slip, and must not move ships.
  if (!kind || kind === 'undo' || /^random$/i.test(word)) return notAMove(word, size, at);
  if (word.length === 1) {
    if (setting !== 'field' && !isStray(scanner.text, start, size)) return { kind, at };
    return bad(`${quoted(word)} among fields is no command: complete the cell, or write "${kind}"`, at);
  }
  const hasOutcome = scanner.skipSeparators() && seesShot(scanner);
  if (kind === 'randomize' && hasOutcome)
    return { kind, at, fleet: locate(at, () => parseShips(scanner.rest())) };
  if (kind === 'destroy' && hasOutcome) return { kind, at, targets: [...readTargets(scanner)] };
  return { kind, at };
}

function* readTargets(scanner: Scanner): Generator<Target> {
  while (scanner.skipSeparators() && seesShot(scanner)) yield readTarget(scanner)!;
}
