import { isHuman, type Player } from '../../engine/players.ts';
import { ProblemError } from '../../engine/problem.ts';
import { unplacedHumans } from '../../engine/record.ts';
import type { Ship } from '../../engine/ship.ts';
import type { GameRequest } from '../../game/setup.ts';
import { playFromMenu } from '../../interactive/history/resume.ts';
import { type Extra, extraEntries, type GameEntry, gameEntries } from '../../interactive/menu/entries.ts';
import { chooseRules } from '../../interactive/menu/rules-menu.ts';
import { chooseAtTitle } from '../../interactive/menu/title-screen.ts';
import { complaints, type Ui } from '../../interactive/ui.ts';
import { printable } from '../../notation/text.ts';
import { glanceAtGames } from '../../store/games-folder.ts';
import { recall, remember, withName } from '../../store/remembered.ts';
import type { SaveFile } from '../../store/save-file.ts';
import { nameOf } from '../../view/names.ts';
import { describeProblem } from '../../view/problem.ts';
import { chooseGameToResume } from '../history/game-list.ts';
import { chooseFleet } from '../placing/fleet-menu.ts';
import { chooseOpponent } from '../play/opponent-menu.ts';
import { Lineup } from './lineup.ts';

type Entry = GameEntry | Extra;

/** The title and its menu. Each action gives the sentences to show under the title afterwards. */
export class MainMenu {
  readonly #lineup: Lineup;

  constructor(
    private readonly ui: Ui,
    private readonly request: GameRequest,
    private readonly extras: readonly Extra[],
    private readonly newSaveFile: () => Promise<SaveFile>,
  ) {
    this.#lineup = new Lineup(request, recall().memory.opponent);
  }

  async run(warnings: readonly string[]): Promise<void> {
    let notices = [...warnings, ...this.#lineup.notes.map(printable)];
    for (let entry: Entry = 'new'; ; ) {
      const glance = glanceAtGames();
      const [damaged] = glance.problems;
      if (damaged) notices.push(`A saved game cannot be resumed. ${describeProblem(damaged)}`);
      const columns = [gameEntries(this.#lineup, glance), extraEntries(this.extras, glance)] as const;
      const isOpen: boolean = columns
        .flat()
        .some(({ value, unavailable }) => value === entry && !unavailable);
      const chosen: Entry | undefined = await chooseAtTitle<Entry>(
        this.ui,
        columns,
        isOpen ? entry : 'new',
        notices,
      );
      if (chosen === 'quit') return;
      // One Esc too many must not throw the placed fleets away, so it only leads to Quit.
      entry = chosen ?? 'quit';
      try {
        notices = chosen ? await this.#open(chosen) : [];
      } catch (error) {
        if (!(error instanceof ProblemError)) throw error;
        notices = complaints(this.ui, error);
      }
    }
  }

  async #open(entry: Exclude<Entry, 'quit'>): Promise<string[]> {
    switch (entry) {
      case 'new':
        return this.#startGame({ asksOpponent: !this.request.opponent, offersPlayed: false });
      case 'resume':
        return chooseGameToResume(this.ui);
      case 1:
      case 2:
        return this.#placeAhead(entry);
      case 'play':
        return this.#startGame({ asksOpponent: !this.#lineup.opponent, offersPlayed: true });
      case 'rules':
        return this.#changeRules();
      default: {
        const result = await entry.open(this.ui, this.#lineup.rules);
        return Array.isArray(result) ? result : [];
      }
    }
  }

  /** Going back from a fleet leads to the question before it. */
  async #startGame({
    asksOpponent,
    offersPlayed,
  }: {
    asksOpponent: boolean;
    offersPlayed: boolean;
  }): Promise<string[]> {
    const [ui, lineup] = [this.ui, this.#lineup];
    do {
      const opponent = asksOpponent
        ? await chooseOpponent(ui, lineup.rules, lineup.opponent?.kind)
        : lineup.opponent;
      if (!opponent) break;
      lineup.opponent = opponent;
      if (!(await this.#placeMissing(isHuman(opponent), offersPlayed))) continue;
      const files = [await this.newSaveFile()];
      return playFromMenu(ui, { start: withName(lineup.take(), ui), files });
    } while (asksOpponent);
    return [];
  }

  async #placeMissing(secret: boolean, offersPlayed: boolean): Promise<boolean> {
    for (const player of unplacedHumans(this.#lineup.plan)) {
      const ships = offersPlayed ? this.#lineup.latestFleet(player) : undefined;
      if (!(await this.#place(player, { secret, ships, rollsFirst: !ships }))) return false;
    }
    return true;
  }

  /** Whoever places for player 2 is a second person. What is printed on a plain terminal may yet meet one. */
  async #placeAhead(player: Player): Promise<string[]> {
    const lineup = this.#lineup;
    const secret = player === 2 || lineup.opponent?.kind === 'human' || !this.ui.terminal.redraws;
    const isPlaced = await this.#place(player, { secret, ships: lineup.latestFleet(player) });
    if (isPlaced && player === 2) lineup.opponent = this.request.opponent ?? { kind: 'human' };
    return [];
  }

  async #place(
    player: Player,
    how: { secret: boolean; ships?: readonly Ship[]; rollsFirst?: boolean },
  ): Promise<boolean> {
    const lineup = this.#lineup;
    const owner = player === 1 ? nameOf(withName(lineup.plan, this.ui).occupants, 1) : 'Player 2';
    const request = {
      ...how,
      heading: `${owner}'s fleet`,
      rules: lineup.rules,
      pinned: lineup.pinnedFor(player),
    };
    const board = await chooseFleet(this.ui, request);
    if (board) lineup.place(player, board);
    return board !== undefined;
  }

  async #changeRules(): Promise<string[]> {
    const rules = await chooseRules(this.ui, this.#lineup.rules);
    if (rules === this.#lineup.rules) return [];
    const misfits = this.#lineup.changeRules(rules);
    return [
      ...misfits.map((player) => `Player ${player}'s fleet does not fit the new rules: place it again.`),
      ...remember({ rules }),
    ];
  }
}
