// What the battle screen says about how to play.
import { DESTROY_SHOTS } from '../../../engine/move.ts';
import type { PublicGame } from '../../../engine/public-game.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { Keyword } from '../../../notation/vocabulary.ts';
import { promptWords } from '../../../view/help.ts';
import type { KeyHint } from '../../../view/screen/bars.ts';
import { type Space, TEXT_WIDTH } from '../../../view/screen/layout.ts';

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

/** What Enter will do with the word that is being typed. */
export function explainWord(word: Keyword | undefined, rules: Rules): string | undefined {
  const entry = promptWords(rules).find(([words]) => words.split(', ').includes(word!));
  return entry && `Enter: ${entry[1]}.`;
}

export function battleKeys({ rules, shotsDue }: PublicGame, chosen: number): KeyHint[] {
  const extras: KeyHint[] = [];
  if (chosen > 0) extras.push(['Backspace', 'take back']);
  if (chosen === 0 && rules.randomize !== false) extras.push(['R', 'move ships']);
  if (chosen === 0 && rules.destroy !== false) extras.push(['D', `${DESTROY_SHOTS} shots each`]);
  return [
    ['Arrows', 'aim'],
    ['Enter', chosen + 1 < shotsDue ? 'pick' : 'fire'],
    ['?', 'help'],
    ['Q', 'quit'],
    ...extras,
  ];
}
