import type { Choice } from '../../io/terminal/choices.ts';
import { MARK_THEMES, type Preferences, readSetting } from '../../notation/settings.ts';
import { printable } from '../../notation/text.ts';
import { remember } from '../../store/remembered.ts';
import { captioned, sampleBattle } from '../../ui/samples.ts';
import { PACES, type Pace, type Ui } from '../ui.ts';
import { askUntilRead } from './ask-until-read.ts';
import { pick } from './pick.ts';

type Entry = keyof Preferences | 'done';

/** Each change holds at once, and is remembered. */
export async function changeSettings(ui: Ui): Promise<void> {
  const sample = sampleBattle();
  let notices: string[] = [];
  for (let entry: Entry | undefined = 'name'; ; ) {
    entry = await pick<Entry>(ui, {
      title: 'Settings',
      message: 'Settings',
      items: itemsOf(ui.preferences),
      initial: entry,
      notices,
      picture: (_, space) => captioned(ui, 'How a game looks', sample, space),
    });
    if (!entry || entry === 'done') return;
    const change = await askChange(ui, entry);
    ui.preferences = { ...ui.preferences, ...change };
    notices = change ? remember(change) : [];
  }
}

function itemsOf({ name, marks, letteredRows, mouse, pace }: Preferences): Choice<Entry>[] {
  const rows: [Entry, string, string, string][] = [
    ['name', 'Name', name ? printable(name) : 'none', 'What games and their records call you'],
    ['marks', 'Marks', marks, 'Miss, hit and sunk are o x - in standard, and - X X in retro'],
    [
      'letteredRows',
      'Lettered rows',
      letteredRows ? 'on' : 'off',
      'Letters down the side, as in the boxed game',
    ],
    ['mouse', 'Mouse', mouse ? 'on' : 'off', 'A click aims and a second fires; off lets you select text'],
    ['pace', 'Pace', pace, "The pause before the enemy's reply, and the viewer's speed"],
  ];
  return [
    ...rows.map(([value, name, detail, description]) => ({ value, name, detail, description })),
    { value: 'done', name: 'Done' },
  ];
}

async function askChange(ui: Ui, entry: keyof Preferences): Promise<Partial<Preferences> | undefined> {
  const { preferences } = ui;
  switch (entry) {
    case 'name':
      return askUntilRead(
        ui,
        'Without a name you are Player 1. Esc changes nothing.',
        'Your name',
        (answer) => ({
          name: readSetting('name', answer),
        }),
      );
    case 'marks':
      return { marks: after(preferences.marks, MARK_THEMES) };
    case 'pace':
      return { pace: after(preferences.pace, Object.keys(PACES) as Pace[]) };
    default:
      return { [entry]: !preferences[entry] };
  }
}

function after<T>(value: T, values: readonly T[]): T {
  return values[(values.indexOf(value) + 1) % values.length]!;
}
