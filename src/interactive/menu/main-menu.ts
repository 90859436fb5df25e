import { whereSaved } from '../../adapters/saves/autosave.ts';
import type { SaveFile } from '../../adapters/saves/save-file.ts';
import { resumeGame, type SavedGame, unfinishedGames } from '../../adapters/saves/saved-games.ts';
import { judgeLayout } from '../../engine/layouts/judge.ts';
import { isHuman, type Occupant } from '../../engine/occupant.ts';
import { type PerPlayer, PLAYERS, type Player } from '../../engine/players.ts';
import { ProblemError } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import { listed, plural } from '../../engine/words.ts';
import type { Choice } from '../../io/terminal/choices.ts';
import { printable } from '../../notation/text.ts';
import { describeRules, nameOf, rulesName } from '../../render/names.ts';
import { describeProblem } from '../../render/problem.ts';
import { centred, paragraphs } from '../../render/screen/layout.ts';
import { renderTitle } from '../../render/title.ts';
import type { Plan } from '../../session/plan.ts';
import { type GameRequest, Setup } from '../../session/setup.ts';
import type { GameToPlay } from '../battle/game.ts';
import { playSeries, unplacedHumans } from '../battle/series.ts';
import { chooseFleet } from '../placing/fleet-menu.ts';
import { complaints, type Ui } from '../ui.ts';
import { chooseOpponent } from './opponent-menu.ts';
import { chooseRules } from './rules-menu.ts';

type Entry = 'new' | 'resume' | Player | 'play' | 'rules' | 'quit';

/** The title and its menu, which keeps the rules and the fleets from one game to the next. */
export class MainMenu {
  #rules: Rules;
  /** Until someone chooses rules, a board file may bring its own. */
  #pinned: Partial<Rules>;
  #opponent: Occupant;
  readonly #fleets: Partial<PerPlayer<readonly Ship[]>>;
  #notices: string[];

  constructor(
    private readonly ui: Ui,
    private readonly request: GameRequest,
    private readonly newSaveFile: () => Promise<SaveFile>,
  ) {
    const { rules, occupants, fleets, notes } = new Setup(request).plan();
    this.#rules = rules;
    this.#pinned = request.rules ?? {};
    this.#opponent = occupants[2];
    this.#fleets = { ...fleets };
    this.#notices = notes.map(printable);
  }

  async run(): Promise<void> {
    for (let entry: Entry = 'new'; ; ) {
      const { games, problems } = await unfinishedGames();
      const damaged = problems
        .slice(0, 1)
        .map((problem) => `A saved game cannot be resumed. ${describeProblem(problem)}`);
      const choices = this.#choices(games);
      this.#draw([...this.#notices.splice(0), ...damaged]);
      const isOpen = choices.some(({ value, unavailable }) => value === entry && !unavailable);
      entry =
        (await this.ui.terminal.choose<Entry>('Menu', choices, { initial: isOpen ? entry : 'new' })) ??
        'quit';
      if (entry === 'quit') return;
      try {
        await this.#open(entry, games);
      } catch (error) {
        if (!(error instanceof ProblemError)) throw error;
        this.#notices = complaints(this.ui, error);
      }
    }
  }

  get #plan(): Plan {
    return {
      rules: this.#rules,
      occupants: { 1: { kind: 'human' }, 2: this.#opponent },
      fleets: this.#fleets,
      notes: [],
    };
  }

  #draw(notices: readonly string[]): void {
    const { terminal, format } = this.ui;
    terminal.page(({ width, height }) => {
      const below = centred(paragraphs(notices, width), width);
      const room = format === 'line' ? 0 : height - below.length;
      const title = renderTitle(width, room, terminal.colors);
      return [...title, ...(below.length > 0 ? below : title.length < room ? [''] : [])];
    });
  }

  #choices(games: readonly SavedGame[]): Choice<Entry>[] {
    const missing = unplacedHumans(this.#plan);
    const { kind, name } = this.#opponent;
    const against = kind === 'human' ? 'player 2' : printable(name ?? `the ${kind} computer`);
    return [
      { value: 'new', name: 'New game', description: 'Against the computer or a second player' },
      {
        value: 'resume',
        name: 'Resume game',
        description: plural(games.length, 'unfinished game'),
        unavailable: games.length > 0 ? undefined : 'no unfinished game',
      },
      ...PLAYERS.map((player) => ({
        value: player,
        name: `Place ships: player ${player} (${this.#fleets[player] ? 'done' : 'not placed'})`,
        description: 'By hand, at random or from a file',
      })),
      {
        value: 'play',
        name: missing.length > 0 ? 'Play' : `Play against ${against}`,
        description: missing.length > 0 ? describeMissing(missing) : 'With the fleets placed',
      },
      { value: 'rules', name: `Rules (${rulesName(this.#rules)})`, description: describeRules(this.#rules) },
      { value: 'quit', name: 'Quit', description: 'Unfinished games stay saved' },
    ];
  }

  async #open(entry: Exclude<Entry, 'quit'>, games: readonly SavedGame[]): Promise<void> {
    if (entry === 'new') await this.#newGame();
    else if (entry === 'resume') await this.#resume(games);
    else if (entry === 'play') await this.#play();
    else if (entry === 'rules') await this.#changeRules();
    else if ((await this.#place(entry, true)) && entry === 2 && !this.request.opponent)
      this.#opponent = { kind: 'human' };
  }

  async #newGame(): Promise<void> {
    const { terminal } = this.ui;
    terminal.page(() => []);
    const usual = isHuman(this.#opponent) && !this.#fleets[2] ? undefined : this.#opponent.kind;
    const opponent = this.request.opponent ?? (await chooseOpponent(terminal, usual));
    if (!opponent) return;
    this.#opponent = opponent;
    for (const player of unplacedHumans(this.#plan)) {
      if (!(await this.#place(player, isHuman(this.#opponent)))) return;
    }
    await this.#play();
  }

  async #play(): Promise<void> {
    const missing = unplacedHumans(this.#plan);
    if (missing.length > 0) this.#notices = [this.ui.terminal.colors.yellow(`${describeMissing(missing)}.`)];
    else await this.#playSeries({ start: this.#plan, files: [await this.newSaveFile()] });
  }

  async #resume(games: readonly SavedGame[]): Promise<void> {
    const { terminal } = this.ui;
    const choices = games.map(
      (game): Choice<SavedGame | undefined> => ({ name: describeSaved(game), value: game }),
    );
    if (games.length > 1) terminal.page(() => []);
    const game =
      games.length > 1
        ? await terminal.choose('Resume', [...choices, { name: 'Back', value: undefined }])
        : games[0];
    if (!game) return;
    const { record, file, notes } = await resumeGame(game.path, {});
    await this.#playSeries({ start: record, files: [file], notes });
  }

  async #playSeries(toPlay: GameToPlay): Promise<void> {
    const isUnfinished = await playSeries(this.ui, toPlay, 'Back to the menu');
    // The menu's page replaces what the game said on leaving.
    if (isUnfinished && this.ui.terminal.redraws) this.#notices = [whereSaved(toPlay.files)];
  }

  async #place(player: Player, secret: boolean): Promise<boolean> {
    const rules = this.#rules;
    const pinned = PLAYERS.some((other) => other !== player && this.#fleets[other]) ? rules : this.#pinned;
    const board = await chooseFleet(this.ui, {
      heading: `Player ${player}'s fleet`,
      secret,
      rules,
      pinned,
      ships: this.#fleets[player],
    });
    if (!board) return false;
    this.#rules = board.rules;
    this.#fleets[player] = board.ships;
    return true;
  }

  async #changeRules(): Promise<void> {
    const rules = await chooseRules(this.ui, this.#rules);
    if (rules === this.#rules) return;
    this.#rules = rules;
    this.#pinned = rules;
    for (const player of PLAYERS) {
      const ships = this.#fleets[player];
      if (!ships || judgeLayout(rules, ships).length === 0) continue;
      this.#fleets[player] = undefined;
      this.#notices.push(`Player ${player}'s fleet does not fit the new rules: place it again.`);
    }
  }
}

function describeMissing(players: readonly Player[]): string {
  return `Missing: the ships of ${listed(players.map((player) => `player ${player}`))}`;
}

function describeSaved({ modified, record: { game, occupants } }: SavedGame): string {
  const when = new Date(modified.getTime() - modified.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16)
    .replace('T', ' ');
  const against = isHuman(occupants[2]) || occupants[2].name ? nameOf(occupants, 2) : occupants[2].kind;
  return `${when}, against ${against}, ${rulesName(game.rules)}, ${plural(game.moves.length, 'move')}`;
}
