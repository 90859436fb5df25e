import { assertFleetFits } from '../../engine/layouts/random-layout.ts';
import { refusalOf } from '../../engine/problem.ts';
import { PRESET_NAMES, PRESETS, type Rules, TURNS } from '../../engine/rules.ts';
import { plural } from '../../engine/words.ts';
import { parseRule, presetOf, type RuleName, ruleLines, ruleValue } from '../../notation/settings.ts';
import { plainText } from '../../notation/text.ts';
import { describeRules, rulesName, TURN_WORDS } from '../../render/names.ts';
import { textPage } from '../../render/screen/layout.ts';
import { complaints, type Ui } from '../ui.ts';

type Entry = RuleName | 'preset' | 'marks' | 'done';

const QUESTIONS = {
  size: 'Size, such as 8 or 12x10',
  fleet: 'A length for each ship, such as 4,3,3,2',
};

/** Lets the rules and the marks be changed. A change that the fleet cannot fit is refused at once. */
export async function chooseRules(ui: Ui, initial: Rules): Promise<Rules> {
  const { terminal } = ui;
  let rules = initial;
  let notices: string[] = [];
  let entry: Entry = 'preset';
  for (;;) {
    terminal.page(textPage(notices));
    entry =
      (await terminal.choose<Entry>(
        'Rules',
        [
          { value: 'preset', name: `Preset: ${rulesName(rules)}` },
          { value: 'size', name: `Grid: ${ruleValue(rules, 'size')}` },
          {
            value: 'fleet',
            name: `Fleet: ${plural(rules.fleet.length, 'ship')}, ${ruleValue(rules, 'fleet')}`,
          },
          { value: 'touch', name: `Ships may touch: ${ruleValue(rules, 'touch')}` },
          { value: 'turn', name: `Turns: ${TURN_WORDS[rules.turn]}` },
          {
            value: 'marks',
            name: `Marks: ${ui.preferences.marks === 'standard' ? 'standard (o x -)' : 'retro (- X)'}`,
          },
          { value: 'done', name: 'Done' },
        ],
        { initial: entry },
      )) ?? 'done';
    if (entry === 'done') return rules;
    if (entry === 'marks')
      ui.preferences = {
        ...ui.preferences,
        marks: ui.preferences.marks === 'standard' ? 'retro' : 'standard',
      };
    const change = entry === 'marks' ? undefined : await askChange(ui, entry, rules);
    const refusal = refusalOf(() => {
      if (!change) return;
      const changed = { ...rules, ...change() };
      assertFleetFits(changed);
      if (ruleLines(changed).join() !== ruleLines(rules).join()) rules = changed;
    });
    notices = complaints(ui, refusal);
  }
}

/** The change is a function, since reading what was typed may fail. */
async function askChange(
  { terminal }: Ui,
  entry: RuleName | 'preset',
  rules: Rules,
): Promise<(() => Partial<Rules>) | undefined> {
  if (entry === 'touch') return () => ({ touch: !rules.touch });
  if (entry === 'preset') {
    const choices = PRESET_NAMES.map((name) => ({
      name: `${name}: ships ${ruleValue(PRESETS[name], 'fleet')}`,
      description: describeRules(PRESETS[name]),
      value: PRESETS[name],
    }));
    const preset = await terminal.choose('Preset', choices, {
      initial: PRESETS[presetOf(rules) ?? 'standard'],
    });
    return preset && (() => preset);
  }
  if (entry === 'turn') {
    const choices = TURNS.map((value) => ({ name: `${value}: ${TURN_WORDS[value]}`, value }));
    const turn = await terminal.choose('Turns', choices, { initial: rules.turn });
    return turn && (() => ({ turn }));
  }
  const answer = plainText((await terminal.ask(`${QUESTIONS[entry]} (Enter keeps it)`)) ?? '');
  return answer.trim() ? () => parseRule(entry, answer) : undefined;
}
