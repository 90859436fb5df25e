import { type Feature, type MenuAction, type MenuGroup, pastimeSavesOf } from '../../command/feature.ts';
import { openSaves } from '../../command/game-options.ts';
import { isHuman, type Player } from '../../engine/players.ts';
import { unplacedHumans } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import type { GameRequest } from '../../game/setup.ts';
import { houseRulesOf, PRESET_RULES, presetOf } from '../../notation/rules.ts';
import { printable } from '../../notation/text.ts';
import { glanceAtGames } from '../../store/games-folder.ts';
import { recall, remember } from '../../store/remembered.ts';
import { GameSaves } from '../../store/saved-games.ts';
import type { Choice } from '../../ui/menu.ts';
import { complainingOf, type Ui } from '../../ui/mode.ts';
import { fleetTitle } from '../../view/names.ts';
import { chooseGameToResume } from '../history/game-list.ts';
import { chooseFleet, type FleetRequest } from '../placing/fleet-menu.ts';
import type { Invocation } from '../play/command.ts';
import { chooseOpponent, playLocally, withName } from '../play/local-games.ts';
import { showHowToPlay } from './how-to-play.ts';
import { Lineup } from './lineup.ts';
import { changePreferences, chooseRules } from './settings-menus.ts';
import { TitleMenu } from './title-model.ts';
import type { GameEntry } from './words.ts';
import * as words from './words.ts';

type MainEntry = GameEntry | MenuAction | 'settings' | 'quit';

const HOW_TO_PLAY: MenuAction = {
  ...words.HOW_TO_PLAY,
  group: 'learn',
  open: showHowToPlay,
};

export async function runMenu(ui: Ui, invocation: Invocation, features: readonly Feature[]): Promise<void> {
  // `--save` names the first game's file. Any later game is saved as usual.
  const firstSaves = invocation.options.save
    ? await openSaves(invocation.options, undefined, { always: true, ui })
    : undefined;
  await new MainMenu(ui, invocation, features, firstSaves).run();
}

/** The title and its menu: the battle's own entries, then those of the other features by group, then Settings and Quit. */
class MainMenu {
  readonly #lineup: Lineup;
  readonly #actions: readonly MenuAction[];

  constructor(
    private readonly ui: Ui,
    private readonly invocation: Invocation,
    private readonly features: readonly Feature[],
    private firstSaves?: GameSaves,
  ) {
    const { memory } = recall();
    this.#lineup = new Lineup(withRules(memory.rules, invocation.request), memory.opponent);
    this.#actions = [HOW_TO_PLAY, ...features.flatMap(({ menuEntries = [] }) => menuEntries)];
  }

  async run(): Promise<void> {
    const { ui } = this;
    ui.notify(...this.#lineup.notes.map(printable));
    const pastimes = await pastimeSavesOf(this.features);
    for (let entry: MainEntry = 'new'; ; ) {
      const { hasGames, mayResume, problems } = glanceAtGames(pastimes);
      ui.notify(...problems.slice(0, 1).map(words.cannotResume));
      const choices = this.#choices(hasGames, mayResume);
      const isOpen: boolean = choices.some(({ value, unavailable }) => value === entry && !unavailable);
      const chosen: MainEntry | undefined = await ui.run(
        new TitleMenu<MainEntry>(ui, choices, isOpen ? entry : 'new'),
      );
      if (chosen === 'quit') return;
      // One Esc too many must not throw the placed fleets away, so it only leads to Quit.
      entry = chosen ?? 'quit';
      if (chosen) await complainingOf(ui, () => this.#open(chosen));
    }
  }

  #choices(hasGames: boolean, mayResume: boolean): Choice<MainEntry>[] {
    const actions = this.#actions.map((action) => ({
      ...action,
      value: action,
      unavailable: action.needsSavedGames && !hasGames ? words.NO_GAMES_YET : undefined,
    }));
    return [
      ...under(words.BATTLE_HEADING, words.gameEntries(this.#lineup, mayResume)),
      ...Object.entries(words.GROUP_HEADINGS satisfies Record<MenuGroup, string>).flatMap(
        ([group, heading]) =>
          under(
            heading,
            actions.filter((action) => action.group === group),
          ),
      ),
      ...under('', [words.SETTINGS, words.QUIT]),
    ];
  }

  async #open(entry: Exclude<MainEntry, 'quit'>): Promise<void> {
    const { ui, features } = this;
    const { request, seating } = this.invocation;
    const context = { rules: this.#lineup.rules, seating, features };
    switch (entry) {
      case 'new':
        return this.#startGame({ asksOpponent: !request.opponent, offersPlayed: false });
      case 'resume':
        return chooseGameToResume(ui, context);
      case 1:
      case 2:
        return this.#placeAhead(entry);
      case 'play':
        return this.#startGame({ asksOpponent: !this.#lineup.opponent, offersPlayed: true });
      case 'rules':
        return this.#changeRules();
      case 'settings':
        return changePreferences(ui);
      default:
        return entry.open(ui, context);
    }
  }

  /** Going back from a fleet leads to the question before it. */
  async #startGame({
    asksOpponent,
    offersPlayed,
  }: {
    asksOpponent: boolean;
    offersPlayed: boolean;
  }): Promise<void> {
    const [ui, lineup] = [this.ui, this.#lineup];
    do {
      const opponent = asksOpponent
        ? await chooseOpponent(ui, lineup.rules, lineup.opponent?.kind)
        : lineup.opponent;
      if (!opponent) break;
      lineup.opponent = opponent;
      if (!(await this.#placeMissing(isHuman(opponent), offersPlayed))) continue;
      const saves = this.firstSaves ?? (await GameSaves.auto());
      this.firstSaves = undefined;
      return playLocally(
        ui,
        { start: withName(lineup.take(), ui), saves, seating: this.invocation.seating },
        'menu',
      );
    } while (asksOpponent);
  }

  async #placeMissing(secret: boolean, offersPlayed: boolean): Promise<boolean> {
    for (const player of unplacedHumans(this.#lineup.plan)) {
      const ships = offersPlayed ? this.#lineup.latestFleet(player) : undefined;
      if (!(await this.#place(player, { secret, ships, rollsFirst: !ships }))) return false;
    }
    return true;
  }

  /**
   * Whoever places for player 2 is a second person. On a plain terminal even player 1's fleet is kept secret:
   * what is printed there stays, and a second person may yet join.
   */
  async #placeAhead(player: Player): Promise<void> {
    const lineup = this.#lineup;
    const secret = player === 2 || lineup.opponent?.kind === 'human' || !this.ui.style.canPoint;
    const isPlaced = await this.#place(player, { secret, ships: lineup.latestFleet(player) });
    if (isPlaced && player === 2) lineup.opponent = this.invocation.request.opponent ?? { kind: 'human' };
  }

  async #place(player: Player, how: Pick<FleetRequest, 'secret' | 'ships' | 'rollsFirst'>): Promise<boolean> {
    const lineup = this.#lineup;
    const { occupants } = withName(lineup.plan, this.ui);
    const heading = fleetTitle({ ...occupants, 2: { kind: 'human' } }, player);
    const board = await chooseFleet(this.ui, {
      ...how,
      heading,
      rules: lineup.rules,
      pinned: lineup.pinnedFor(player),
    });
    if (board) lineup.place(player, board);
    return board !== undefined;
  }

  async #changeRules(): Promise<void> {
    const rules = await chooseRules(this.ui, this.#lineup.rules);
    if (rules === this.#lineup.rules) return;
    this.ui.notify(...this.#lineup.changeRules(rules).map(words.fleetDoesNotFit), ...remember({ rules }));
  }
}

/** Makes a group of the entries. Without any, there is no heading either. */
function under(heading: string, entries: readonly Choice<MainEntry>[]): Choice<MainEntry>[] {
  return entries.map((entry, index) => (index === 0 ? { ...entry, heading } : entry));
}

/**
 * Puts the remembered rules under what the command line says. Given a board or any one rule of a preset, only the
 * remembered house rules are used: a remembered fleet might not fit a stated grid.
 */
function withRules(remembered: Rules | undefined, request: GameRequest): GameRequest {
  if (!remembered) return request;
  const { rules: stated = {}, boards = [] } = request;
  const isOpen = boards.length === 0 && PRESET_RULES.every((name) => stated[name] === undefined);
  const applies = isOpen && presetOf(remembered) !== 'standard';
  return { ...request, rules: { ...(applies ? remembered : houseRulesOf(remembered)), ...stated } };
}
