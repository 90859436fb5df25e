// History and Resume: lists of saved games. Each gives the sentences for the menu to show afterwards.

import type { Key } from '../../drivers/keys.ts';
import { areTwoHumans, opponent } from '../../engine/players.ts';
import { ProblemError } from '../../engine/problem.ts';
import { plural } from '../../engine/words.ts';
import { resumeFromMenu } from '../../interactive/history/resume.ts';
import { watchGame } from '../../interactive/history/viewer.ts';
import { pick } from '../../interactive/menu/pick.ts';
import { complaints, type Ui } from '../../interactive/ui.ts';
import type { Choice } from '../../io/terminal/choices.ts';
import type { SavedGame } from '../../store/games-folder.ts';
import { deleteGame } from '../../store/saved-games.ts';
import { detailInWords } from '../../ui/menu-view.ts';
import { captioned } from '../../ui/samples.ts';
import { describeProblem } from '../../view/problem.ts';
import { centredText, type Space } from '../../view/screen/layout.ts';
import { seaOf } from '../../view/screen/sides.ts';
import { withoutSecrets } from '../replays/playback.ts';
import { GamePages } from './game-pages.ts';
import { personOf } from './statistics-model.ts';

type Action = 'resume' | 'view' | 'delete';
type Entry = SavedGame | 'older' | 'newer' | 'delete' | 'back';

export function showHistory(ui: Ui): Promise<string[]> {
  return new GameList(ui, 'History', new GamePages('any')).run();
}

/** A lone game needs no list. */
export function chooseGameToResume(ui: Ui): Promise<string[]> {
  const pages = new GamePages('unfinished');
  const { games } = pages;
  return games.length === 1 ? resumeFromMenu(ui, games[0]!.path) : new GameList(ui, 'Resume', pages).run();
}

class GameList {
  #notices: string[] = [];
  #current?: Entry;

  constructor(
    private readonly ui: Ui,
    private readonly title: 'History' | 'Resume',
    private readonly pages: GamePages,
  ) {}

  async run(): Promise<string[]> {
    const { ui, pages } = this;
    while (pages.games.length > 0) {
      const items = await pages.items();
      const entry = await this.#choose(items);
      if (!entry || entry === 'back') return [];
      if (entry === 'older' || entry === 'newer') {
        pages.turn(entry === 'older' ? 1 : -1);
        continue;
      }
      const game = entry === 'delete' ? await this.#chooseToDelete(items) : entry;
      const item = items.find(({ value }) => value === game);
      if (!item) continue;
      const action =
        entry === 'delete' ? entry : this.title === 'Resume' ? 'resume' : await this.#askAction(item);
      try {
        if (action === 'resume') return await resumeFromMenu(ui, item.value.path);
        if (action === 'view') await watchGame(ui, item.value.record);
        if (action === 'delete') await this.#delete(item);
      } catch (error) {
        if (!(error instanceof ProblemError)) throw error;
        this.#notices = complaints(ui, error);
      }
    }
    const none = this.title === 'Resume' ? 'There is no unfinished game.' : 'There is no saved game.';
    return [...this.#notices, none];
  }

  async #choose(games: readonly Choice<SavedGame>[]): Promise<Entry | undefined> {
    const { pages, title } = this;
    const items: Choice<Entry>[] = [
      ...games,
      ...(pages.hasOlder ? [{ value: 'older' as const, name: 'Older games' }] : []),
      ...(pages.number > 1 ? [{ value: 'newer' as const, name: 'Newer games' }] : []),
      { value: 'delete', name: 'Delete a game' },
      { value: 'back', name: 'Back' },
    ];
    const isPaged = pages.hasOlder || pages.number > 1;
    const shortcuts: Record<string, Entry> = { right: 'older', left: 'newer', delete: 'delete' };
    const entry = await pick<Entry>(this.ui, {
      title,
      sign: isPaged ? `page ${pages.number}` : '',
      message: title,
      items,
      initial: this.#current,
      notices: [...this.#notices.splice(0), ...this.#describeDamage()],
      keys: [['Del', 'delete'], ...(isPaged ? [['Left Right', 'turn the page'] as const] : [])],
      picture: (value, space) => (typeof value === 'string' ? [] : this.#picture(value, space)),
      shortcut: ({ name }: Key, current) => {
        this.#current = current;
        return items.find(({ value }) => value === shortcuts[name])?.value;
      },
    });
    if (entry && typeof entry !== 'string') this.#current = entry;
    return entry;
  }

  #chooseToDelete(items: readonly Choice<SavedGame>[]): Promise<SavedGame | undefined> {
    const current = this.#current;
    return pick(this.ui, {
      title: this.title,
      message: 'Delete which game?',
      items,
      initial: typeof current === 'string' ? undefined : current,
      picture: (game, space) => this.#picture(game, space),
    });
  }

  async #askAction(item: Choice<SavedGame>): Promise<Action | undefined> {
    const game = item.value;
    const items: Choice<Action | 'back'>[] = [
      ...(game.record.game.winner ? [] : [{ value: 'resume' as const, name: 'Resume' }]),
      { value: 'view', name: 'View', description: 'Move by move, with the chances and the mistakes' },
      { value: 'delete', name: 'Delete' },
      { value: 'back', name: 'Back' },
    ];
    const picture = (_: unknown, space: Space): string[] => this.#picture(game, space);
    const action = await pick<Action | 'back'>(this.ui, {
      title: this.title,
      message: 'This game',
      notices: [`${inWords(item)}.`],
      items,
      picture,
    });
    return action === 'back' ? undefined : action;
  }

  async #delete(item: Choice<SavedGame>): Promise<void> {
    const { terminal } = this.ui;
    terminal.page(centredText([terminal.colors.bold(inWords(item)), item.description!, '']));
    if (!(await terminal.confirm('Delete this game for good?'))) return;
    await deleteGame(item.value.path);
    this.pages.drop(item.value);
    this.#notices = [`Deleted: ${inWords(item)}.`];
  }

  #picture({ record }: SavedGame, space: Space): string[] {
    const person = personOf(record);
    const sea = seaOf(withoutSecrets(record), opponent(person ?? 1));
    return captioned(
      this.ui,
      person && !areTwoHumans(record.occupants) ? 'Your shots' : "Player 1's shots",
      sea,
      space,
    );
  }

  #describeDamage(): string[] {
    const [first, ...others] = this.pages.damaged.splice(0);
    return first ? [`${plural(others.length + 1, 'damaged game')} left out. ${describeProblem(first)}`] : [];
  }
}

function inWords(item: Choice<SavedGame>): string {
  return `${item.name}, ${detailInWords(item)}`;
}
