// History and Resume: the lists of saved games.

import { setImmediate } from 'node:timers/promises';
import { type MenuContext, pastimeSavesOf } from '../../command/feature.ts';
import type { Pause } from '../../computer/review.ts';
import { deleteGame } from '../../store/saved-games.ts';
import { Skills } from '../../store/skills.ts';
import { type Choice, chooseFromList } from '../../ui/menu.ts';
import { complainingOf, type Ui } from '../../ui/mode.ts';
import { centredPage, confirm } from '../../ui/page.ts';
import { Appraisal } from '../replays/appraisal.ts';
import { describeSkill, SKILL_PENDING } from '../replays/words.ts';
import { GamePages } from './game-pages.ts';
import type { Action, Saved } from './saved.ts';
import * as words from './words.ts';

type ListEntry = Saved | 'older' | 'newer' | 'deleteOne' | 'back';

export async function showHistory(ui: Ui, menu: MenuContext): Promise<void> {
  return new GameList(ui, menu, 'History', new GamePages('any', await pastimeSavesOf(menu.features))).run();
}

/** A lone game needs no list. */
export async function chooseGameToResume(ui: Ui, menu: MenuContext): Promise<void> {
  const pages = new GamePages('unfinished', await pastimeSavesOf(menu.features));
  const [first, second] = pages.games;
  return first && !second ? first.resume(ui, menu) : new GameList(ui, menu, 'Resume', pages).run();
}

class GameList {
  #current?: ListEntry;
  #hasResumed = false;
  readonly #skills = new Skills();
  /** The finished games that have been highlighted. */
  readonly #appraisals = new Map<Saved, Appraisal>();
  #highlighted?: Appraisal;

  constructor(
    private readonly ui: Ui,
    private readonly menu: MenuContext,
    private readonly title: 'History' | 'Resume',
    private readonly pages: GamePages,
  ) {}

  async run(): Promise<void> {
    try {
      await this.#browse();
    } finally {
      this.#skills.save();
    }
  }

  async #browse(): Promise<void> {
    const { ui, pages } = this;
    while (pages.games.length > 0) {
      const games = await pages.items();
      const entry = await this.#choose(games);
      if (!entry || entry === 'back') return;
      if (entry === 'older' || entry === 'newer') pages.turn(entry === 'older' ? 1 : -1);
      else await complainingOf(ui, () => this.#open(entry, games));
      if (this.#hasResumed) return;
    }
    ui.notify(words.NO_GAMES[this.title]);
  }

  async #open(entry: Saved | 'deleteOne', games: readonly Choice<Saved>[]): Promise<void> {
    const game = entry === 'deleteOne' ? await this.#chooseToDelete(games) : entry;
    const item = games.find(({ value }) => value === game);
    if (!item) return;
    const action =
      entry === 'deleteOne' ? 'delete' : this.title === 'Resume' ? 'resume' : await this.#askAction(item);
    if (action === 'view' || action === 'show') await item.value.view(this.ui);
    if (action === 'delete') await this.#delete(item);
    if (action === 'resume') await item.value.resume(this.ui, this.menu);
    this.#hasResumed = action === 'resume';
  }

  async #choose(games: readonly Choice<Saved>[]): Promise<ListEntry | undefined> {
    const { ui, pages, title } = this;
    const choices: Choice<ListEntry>[] = [
      ...games,
      ...words.entries(
        ...(pages.hasOlder ? ['older' as const] : []),
        ...(pages.number > 1 ? ['newer' as const] : []),
        'deleteOne',
        'back',
      ),
    ];
    const isPaged = pages.hasOlder || pages.number > 1;
    const shortcuts: Record<string, ListEntry> = { right: 'older', left: 'newer', delete: 'deleteOne' };
    // A plain terminal cannot add to a list that it has printed, so there only a chosen game tells its figures.
    const showsSkill = ui.style.canPoint && games.some(({ value }) => value.hasSkill);
    const remarks = (): readonly string[] => (showsSkill ? this.#highlightedSkill : []);
    ui.notify(...words.leftOutOfList(pages.damaged.splice(0)));
    const entry = await chooseFromList<ListEntry>(ui, {
      title,
      ...words.listBars(isPaged ? pages.number : undefined),
      message: title,
      choices,
      initial: this.#current,
      animate: (value) => this.#highlight(value),
      get remarks(): readonly string[] {
        return remarks();
      },
      picture: (value, space) => (typeof value === 'string' ? [] : value.picture(ui, space)),
      shortcut: ({ name }, current) => {
        this.#current = current;
        return choices.find(({ value }) => value === shortcuts[name])?.value;
      },
    }).finally(() => this.#highlight(undefined));
    if (entry && typeof entry !== 'string') this.#current = entry;
    return entry;
  }

  /** Reviews the highlighted game, and no other, between the keys. */
  #highlight(entry: ListEntry | undefined): void {
    this.#highlighted = typeof entry === 'object' ? this.#appraisalOf(entry) : undefined;
    for (const [game, appraisal] of this.#appraisals) {
      if (game === entry || appraisal.sentences) continue;
      appraisal.stop();
      this.#appraisals.delete(game);
    }
  }

  #appraisalOf(game: Saved): Appraisal | undefined {
    if (game.hasSkill && !this.#appraisals.has(game)) {
      this.#appraisals.set(game, new Appraisal((pause) => this.#describeSkill(game, pause)));
    }
    return this.#appraisals.get(game);
  }

  /** A blank line where there are no figures, so that the list does not move. */
  get #highlightedSkill(): readonly string[] {
    return this.#highlighted ? (this.#highlighted.sentences ?? [SKILL_PENDING]) : [''];
  }

  async #describeSkill(game: Saved, pause: Pause): Promise<string[]> {
    const skill = game.hasSkill && (await this.#skills.of(game, pause));
    return skill ? [describeSkill(skill)] : [];
  }

  #chooseToDelete(choices: readonly Choice<Saved>[]): Promise<Saved | undefined> {
    const current = this.#current;
    return chooseFromList(this.ui, {
      title: this.title,
      message: words.DELETE_WHICH,
      choices,
      initial: typeof current === 'string' ? undefined : current,
      picture: (game, space) => game.picture(this.ui, space),
    });
  }

  async #askAction(item: Choice<Saved>): Promise<Action | 'delete' | 'back' | undefined> {
    const game = item.value;
    const skill = this.ui.style.canPoint
      ? this.#appraisals.get(game)?.sentences
      : await this.#describeSkill(game, () => setImmediate());
    return chooseFromList<Action | 'delete' | 'back'>(this.ui, {
      title: this.title,
      message: words.THIS_GAME,
      remarks: [`${words.describeGame(item)}.`, ...(skill ?? [])],
      choices: words.entries(...game.actions, 'delete', 'back'),
      picture: (_, space) => game.picture(this.ui, space),
    });
  }

  async #delete(item: Choice<Saved>): Promise<void> {
    const { ui } = this;
    const page = centredPage([ui.style.colors.bold(words.describeGame(item)), item.description!]);
    if (!(await confirm(ui, words.CONFIRM_DELETION, page))) return;
    await deleteGame(item.value.path);
    this.pages.drop(item.value);
    ui.notify(words.deleted(item));
  }
}
