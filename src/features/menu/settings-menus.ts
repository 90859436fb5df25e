// The menus of the rules and of the preferences. Their entries come from the table of settings.

import { assertFleetFits } from '../../engine/layouts/random-layout.ts';
import { assertCompatible, PRESET_NAMES, PRESETS, type Rules } from '../../engine/rules.ts';
import { describeRules, IMPLIED_RULES, presetOf } from '../../notation/rules.ts';
import {
  ALL_RULES,
  PREFERENCE_NAMES,
  type Preferences,
  pickSettings,
  type RuleName,
  readSetting,
  SETTINGS,
  type SettingName,
  type SettingValues,
} from '../../notation/settings.ts';
import { plainText } from '../../notation/text.ts';
import { remember } from '../../store/remembered.ts';
import { type Choice, chooseFromList } from '../../ui/menu.ts';
import { complainingOf, type Ui } from '../../ui/mode.ts';
import { ask, centredPage } from '../../ui/page.ts';
import { captioned, sampleBattle, sampleFleet } from '../../ui/samples.ts';
import * as words from './words.ts';

type Values = Partial<SettingValues>;

/** Gives the same object if nothing was changed. A change that the fleet cannot fit is refused at once. */
export async function chooseRules(ui: Ui, initial: Rules): Promise<Rules> {
  let rules = initial;
  const assertFits = (change: Values): void => {
    assertCompatible({ ...rules, ...change });
    assertFleetFits({ ...rules, ...change } as Rules);
  };
  for (let entry: RuleName | 'preset' | 'done' | undefined = 'preset'; ; ) {
    const sample = sampleFleet(rules);

    entry = await chooseFromList<RuleName | 'preset' | 'done'>(ui, {
      title: 'Rules',
      message: 'Rules',
      choices: [words.presetEntry(rules), ...choicesFor(ALL_RULES, rules), words.DONE],
      initial: entry,
      picture: (_, space) => captioned(ui, words.SAMPLE_FLEET, sample, space),
    });
    if (!entry || entry === 'done') return describeRules(rules) === describeRules(initial) ? initial : rules;
    const change =
      entry === 'preset'
        ? await choosePreset(ui, rules)
        : await askChange(ui, 'Rules', entry, rules, assertFits);
    await complainingOf(ui, () => {
      assertFits(change ?? {});
      rules = { ...rules, ...change };
    });
  }
}

/** Each change holds at once, and is remembered. */
export async function changePreferences(ui: Ui): Promise<void> {
  const sample = sampleBattle();
  const offered = PREFERENCE_NAMES.filter((name) => name !== 'theme' || ui.style.canDrawUnicode);
  for (let entry: keyof Preferences | 'done' | undefined = 'name'; ; ) {
    entry = await chooseFromList<keyof Preferences | 'done'>(ui, {
      title: 'Settings',
      message: 'Settings',
      choices: [...choicesFor(offered, ui.preferences), words.DONE],
      initial: entry,
      picture: (_, space) => captioned(ui, words.SAMPLE_GAME, sample, space),
    });
    if (!entry || entry === 'done') return;
    const change = pickSettings(
      (await askChange(ui, 'Settings', entry, ui.preferences)) ?? {},
      PREFERENCE_NAMES,
    );
    ui.preferences = { ...ui.preferences, ...change };
    if (entry in change) ui.notify(...remember(change));
  }
}

function choicesFor<Name extends SettingName>(names: readonly Name[], values: Values): Choice<Name>[] {
  return names.flatMap((name) => {
    const { menu, type } = SETTINGS[name];
    const value = currentValue(name, values);
    if (!menu) return [];
    const detail = menu.show?.(value) ?? type.write(value);
    return { value: name, alias: name, name: menu.label, detail, description: menu.describe(value, values) };
  });
}

function currentValue<Name extends SettingName>(name: Name, values: Values): SettingValues[Name] {
  return (values[name] ?? SETTINGS[name].default) as SettingValues[Name];
}

/** Gives nothing on Esc. A typed value that `check` refuses is asked for again. */
async function askChange<Name extends SettingName>(
  ui: Ui,
  title: string,
  name: Name,
  values: Values,
  check?: (change: Values) => void,
): Promise<Values | undefined> {
  const { type, menu } = SETTINGS[name];
  const { label, question, meanings } = menu!;
  const current = type.write(currentValue(name, values));
  const changeTo = (text: string): Values => ({ [name]: readSetting(name, text) });
  if (question) {
    const read = (text: string): Values => {
      // An empty name is no name. For anything else, an empty answer keeps the value.
      const change = name === 'name' ? changeTo(text) : changeTo(plainText(text).trim() || current);
      check?.(change);
      return change;
    };
    return ask(ui, { question, page: centredPage([words.introduceSetting(name, current)]), read });
  }
  const all = type.choices!;
  if (!meanings) return changeTo(all[(all.indexOf(current) + 1) % all.length]!);
  const choices = all.map((value) => ({ value, name: value, detail: meanings[value] }));
  const chosen = await chooseFromList(ui, { title, message: label, choices, initial: current });
  return chosen === undefined ? undefined : changeTo(chosen);
}

async function choosePreset(ui: Ui, rules: Rules): Promise<Rules | undefined> {
  const chosen = await chooseFromList(ui, {
    title: 'Rules',
    message: 'Preset',
    choices: PRESET_NAMES.map((name) => ({
      name,
      value: PRESETS[name],
      description: describeRules(PRESETS[name]),
    })),
    initial: PRESETS[presetOf(rules) ?? 'standard'],
    picture: (preset, space) => captioned(ui, words.SAMPLE_FLEET, sampleFleet(preset), space),
  });
  return chosen && { ...IMPLIED_RULES, ...chosen };
}
