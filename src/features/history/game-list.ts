// History and Resume: the lists of saved games.

import { setImmediate } from 'node:timers/promises';
import { type MenuContext, pastimeSavesOf } from '../../command/feature.ts';
import type { Pause } from '../../computer/review.ts';
import { opponent } from '../../engine/players.ts';
import { fail } from '../../engine/problem.ts';
import { isFinished, isUnverified, personOf, withoutSecrets } from '../../engine/record.ts';
import { commandFor } from '../../game/seating.ts';
import type { SavedGame } from '../../store/games-folder.ts';
import { deleteGame, resumeGame } from '../../store/saved-games.ts';
import { Skills } from '../../store/skills.ts';
import { type Choice, pick } from '../../ui/menu.ts';
import { complainingOf, type Ui } from '../../ui/mode.ts';
import { centredPage, confirm } from '../../ui/page.ts';
import { captioned } from '../../ui/samples.ts';
import type { Space } from '../../view/screen/layout.ts';
import { seaOf } from '../../view/screen/sides.ts';
import { Appraisal } from '../replays/appraisal.ts';
import { watchGame } from '../replays/reviewing.ts';
import { describeSkill, SKILL_PENDING } from '../replays/words.ts';
import { GamePages, type Saved } from './game-pages.ts';
import * as words from './words.ts';

type Action = 'resume' | 'view' | 'show' | 'delete';
type ListEntry = Saved | 'older' | 'newer' | 'deleteOne' | 'back';

export async function showHistory(ui: Ui, menu: MenuContext): Promise<void> {
  return new GameList(ui, menu, 'History', new GamePages('any', await pastimeSavesOf(menu.features))).run();
}

/** A lone game needs no list. */
export async function chooseGameToResume(ui: Ui, menu: MenuContext): Promise<void> {
  const pages = new GamePages('unfinished', await pastimeSavesOf(menu.features));
  const [first, second] = pages.games;
  return first && !second ? resume(ui, menu, first) : new GameList(ui, menu, 'Resume', pages).run();
}

/** Hands the game to the feature that plays its kind. */
async function resume(ui: Ui, menu: MenuContext, game: Saved): Promise<void> {
  if (!('record' in game)) return game.open(ui);
  const { path, record } = game;
  const command = commandFor(record);
  const feature = menu.features.find(({ resumes }) => resumes?.gamesOf.includes(command));
  if (!feature)
    fail('usage', `this is a game of "${command}", which this battleship does not have`, { file: path });
  await feature.resumes!.open(ui, await resumeGame(path, {}), menu);
}

function hasSkill(game: Saved): game is SavedGame {
  if (!('record' in game)) return false;
  const { record } = game;
  const person = personOf(record);
  return person !== undefined && isFinished(record) && record.game.score(person).shots > 0;
}

function actionsFor(game: Saved): Action[] {
  if (!('record' in game)) return [game.isFinished ? 'show' : 'resume'];
  // Resuming an unverified game lets the other side reveal its fleet.
  return !isFinished(game.record) || isUnverified(game.record) ? ['resume', 'view'] : ['view'];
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
    if (action === 'view' || action === 'show')
      await ('record' in item.value ? watchGame(this.ui, item.value.record) : item.value.open(this.ui));
    if (action === 'delete') await this.#delete(item);
    if (action === 'resume') await resume(this.ui, this.menu, item.value);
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
    const showsSkill = ui.style.canPoint && games.some(({ value }) => hasSkill(value));
    const remarks = (): readonly string[] => (showsSkill ? this.#highlightedSkill : []);
    ui.notify(...words.leftOutOfList(pages.damaged.splice(0)));
    const entry = await pick<ListEntry>(ui, {
      title,
      ...words.listBars(isPaged ? pages.number : undefined),
      message: title,
      choices,
      initial: this.#current,
      animate: (value) => this.#highlight(value),
      get remarks(): readonly string[] {
        return remarks();
      },
      picture: (value, space) => (typeof value === 'string' ? [] : this.#picture(value, space)),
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
    if (hasSkill(game) && !this.#appraisals.has(game)) {
      this.#appraisals.set(game, new Appraisal((pause) => this.#describeSkill(game, pause)));
    }
    return this.#appraisals.get(game);
  }

  /** A blank line where there are no figures, so that the list does not move. */
  get #highlightedSkill(): readonly string[] {
    return this.#highlighted ? (this.#highlighted.sentences ?? [SKILL_PENDING]) : [''];
  }

  async #describeSkill(game: Saved, pause: Pause): Promise<string[]> {
    const skill = 'record' in game && (await this.#skills.of(game, pause));
    return skill ? [describeSkill(skill)] : [];
  }

  #chooseToDelete(choices: readonly Choice<Saved>[]): Promise<Saved | undefined> {
    const current = this.#current;
    return pick(this.ui, {
      title: this.title,
      message: words.DELETE_WHICH,
      choices,
      initial: typeof current === 'string' ? undefined : current,
      picture: (game, space) => this.#picture(game, space),
    });
  }

  async #askAction(item: Choice<Saved>): Promise<Action | 'back' | undefined> {
    const game = item.value;
    const skill = this.ui.style.canPoint
      ? this.#appraisals.get(game)?.sentences
      : await this.#describeSkill(game, () => setImmediate());
    return pick<Action | 'back'>(this.ui, {
      title: this.title,
      message: words.THIS_GAME,
      remarks: [`${words.describeGame(item)}.`, ...(skill ?? [])],
      choices: words.entries(...actionsFor(game), 'delete', 'back'),
      picture: (_, space) => this.#picture(game, space),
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

  #picture(game: Saved, space: Space): readonly string[] {
    if (!('record' in game)) return game.picture(this.ui, space);
    const { record } = game;
    const sea = seaOf(withoutSecrets(record), opponent(personOf(record) ?? 1));
    return captioned(this.ui, words.whoseShots(record), sea, space);
  }
}
