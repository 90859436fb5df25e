import { assertFleetFits } from '../../engine/layouts/random-layout.ts';
import { DESTROY_SHOTS } from '../../engine/move.ts';
import { opponent } from '../../engine/players.ts';
import { refusalOf } from '../../engine/problem.ts';
import { type GameOption, PRESET_NAMES, PRESETS, type Rules, TURNS } from '../../engine/rules.ts';
import type { Choice } from '../../io/terminal/choices.ts';
import { describeRules, parseRule, presetOf, ruleValue } from '../../notation/rules.ts';
import { type RuleName, TURN_WORDS } from '../../notation/settings.ts';
import { plainText } from '../../notation/text.ts';
import { captioned, sampleFleet } from '../../ui/samples.ts';
import { rulesName } from '../../view/names.ts';
import { complaints, type Ui } from '../ui.ts';
import { askUntilRead } from './ask-until-read.ts';
import { pick } from './pick.ts';

type Entry = RuleName | GameOption | 'preset' | 'first' | 'done';

const QUESTIONS = {
  size: 'Size, such as 8 or 12x10',
  fleet: 'A length for each ship, such as 4,3,3,2',
};

/** A longer fleet is only counted, which leaves room for the picture. */
const MOST_LENGTHS_SHOWN = 10;

/** Gives the same object if nothing was changed. A change that the fleet cannot fit is refused at once. */
export async function chooseRules(ui: Ui, initial: Rules): Promise<Rules> {
  let rules = initial;
  let notices: string[] = [];
  for (let entry: Entry | undefined = 'preset'; ; ) {
    const sample = sampleFleet(rules);
    entry = await pick<Entry>(ui, {
      title: 'Rules',
      message: 'Rules',
      items: itemsOf(rules),
      initial: entry,
      notices,
      picture: (_, space) => captioned(ui, 'A sample fleet', sample, space),
    });
    if (!entry || entry === 'done') return describeRules(rules) === describeRules(initial) ? initial : rules;
    const change = await askChange(ui, entry, rules);
    const refusal = refusalOf(() => {
      rules = changed(rules, change);
    });
    notices = complaints(ui, refusal);
  }
}

function changed(rules: Rules, change?: Partial<Rules>): Rules {
  const result = { ...rules, ...change };
  assertFleetFits(result);
  return result;
}

function itemsOf(rules: Rules): Choice<Entry>[] {
  const { fleet, first = 1 } = rules;
  const lengths = fleet.length > MOST_LENGTHS_SHOWN ? `${fleet.length} ships` : ruleValue(rules, 'fleet');
  const state = (option: GameOption): string => (rules[option] === false ? 'off' : 'on');
  const rows: [Entry, string, string | undefined, string][] = [
    ['preset', 'Preset', rulesName(rules), 'Sets the grid, the fleet, touching and turns at once'],
    ['size', 'Grid', ruleValue(rules, 'size'), 'Columns by rows'],
    ['fleet', 'Fleet', lengths, "The ships' lengths"],
    ['touch', 'Ships may touch', ruleValue(rules, 'touch'), 'If not, then not even at a corner'],
    ['turn', 'Turns', rules.turn, `Now ${TURN_WORDS[rules.turn]}`],
    ['first', 'First shot', `player ${first}`, 'Who fires first; a rematch alternates'],
    ['randomize', 'Randomize (R)', state('randomize'), 'Moves your ships that have not been hit'],
    ['destroy', 'Destroy (D)', state('destroy'), `Each side fires at ${DESTROY_SHOTS} random cells`],
    ['coach', 'Coach', state('coach'), '"hint" names the best shot, and "heat" shows all chances'],
  ];
  return [
    ...rows.map(([value, name, detail, description]) => ({ value, alias: value, name, detail, description })),
    { value: 'done', name: 'Done' },
  ];
}

async function askChange(
  ui: Ui,
  entry: Exclude<Entry, 'done'>,
  rules: Rules,
): Promise<Partial<Rules> | undefined> {
  switch (entry) {
    case 'preset':
      return choosePreset(ui, rules);
    case 'turn': {
      const items = TURNS.map((value) => ({ value, name: value, detail: TURN_WORDS[value] }));
      const turn = await pick(ui, { title: 'Rules', message: 'Turns', items, initial: rules.turn });
      return turn && { turn };
    }
    case 'size':
    case 'fleet':
      return askUntilRead(
        ui,
        `The ${entry} is ${ruleValue(rules, entry)}. Enter keeps it.`,
        QUESTIONS[entry],
        (answer) => (answer.trim() ? changed(rules, parseRule(entry, plainText(answer))) : undefined),
      );
    case 'first':
      return { first: opponent(rules.first ?? 1) };
    default:
      return { [entry]: rules[entry] === false };
  }
}

function choosePreset(ui: Ui, rules: Rules): Promise<Rules | undefined> {
  return pick(ui, {
    title: 'Rules',
    message: 'Preset',
    items: PRESET_NAMES.map((name) => ({
      name,
      value: PRESETS[name],
      description: describeRules(PRESETS[name]),
    })),
    initial: PRESETS[presetOf(rules) ?? 'standard'],
    picture: (preset, space) => captioned(ui, 'A sample fleet', sampleFleet(preset), space),
  });
}
