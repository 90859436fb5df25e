import type { Key } from '../../drivers/keys.ts';
import type { Cell } from '../../engine/grid.ts';
import { isHuman, opponent, type PerPlayer, type Player, perPlayer } from '../../engine/players.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { Crosshair } from '../../features/play/crosshair.ts';
import { describeSeries, describeVerdict, drawEnding } from '../../features/play/ending-view.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Controls, PromptOptions } from '../../io/terminal/screen.ts';
import { TURN_WORDS } from '../../notation/settings.ts';
import { parseKeyword } from '../../notation/vocabulary.ts';
import { battleKeys, explainWord, firstAdvice } from '../../render/screen/battle/advice.ts';
import type { Session } from '../../session/session.ts';
import { nameOf } from '../../view/names.ts';
import { promptLine } from '../../view/screen/bars.ts';
import { drawBattle } from '../../view/screen/battle.ts';
import type { Space } from '../../view/screen/layout.ts';
import { toSentences } from '../../view/transcript.ts';
import { PACES, styleOf, type Ui } from '../ui.ts';
import { type Aside, isAside, showAside } from './asides.ts';
import type { Display, Question } from './display.ts';

/** Of the notices that pasted lines pile up, only the latest are shown. */
const MOST_NOTICES = 4;

/** The battle screen's state and keys. */
export class ScreenDisplay implements Display {
  readonly #crosshairs: PerPlayer<Crosshair>;
  /** The person who was asked last. */
  #shooter?: Player;
  #asides: Aside[] = [];
  /** What the coach has said, until the next move. */
  #coaching: { chances?: readonly number[]; hint?: readonly string[] } = {};
  #notices: string[] = [];
  #wereNoticesSeen = false;

  constructor(
    private readonly ui: Ui,
    rules: Rules,
    /** The games won so far in the series. */
    private readonly wins: PerPlayer<number>,
  ) {
    this.#crosshairs = perPlayer(() => new Crosshair(rules.size, ui.preferences.letteredRows));
  }

  notify(...notices: readonly string[]): void {
    this.#notices = [...this.#notices, ...notices].slice(-MOST_NOTICES);
    this.#wereNoticesSeen = false;
  }

  hear(event: GameEvent): void {
    if (isAside(event)) this.#asides.push(event);
    if (event.kind === 'move') this.#coaching = {};
    if (event.kind === 'heat') this.#coaching.chances = event.chances;
    if (event.kind === 'note') this.notify(...toSentences(event));
    if (event.kind !== 'hint') return;
    this.#coaching.hint = toSentences(event);
    this.#crosshairs[event.player].aimAt(event.cell);
  }

  async ask(session: Session, question: Question, options?: PromptOptions): Promise<string | undefined> {
    const { terminal, preferences } = this.ui;
    for (const aside of this.#asides.splice(0)) await showAside(this.ui, session.record, aside);
    this.#shooter = personAt(session.record);
    const crosshair = this.#crosshairs[this.#shooter];
    const { line } = crosshair;
    crosshair.chosen = session.chosen;
    const screen = {
      line,
      mouse: preferences.mouse,
      view: (space: Space): readonly string[] =>
        this.#draw(
          session,
          space,
          (width) => promptLine(question.text, line, width, terminal.colors),
          question.sign,
        ),
      onKey: (key: Key, controls: Controls<string>): void => press(key, crosshair, question.back, controls),
    };
    const answer = await terminal.run(screen, options);
    if (answer !== undefined && this.#wereNoticesSeen) this.#notices = [];
    return answer;
  }

  async beat(session: Session): Promise<void> {
    const { terminal, preferences } = this.ui;
    if (terminal.keysWaiting.length > 0) return;
    const { game, occupants } = session.record;
    const waiting = session.awaitsSeat
      ? terminal.colors.dim(`${nameOf(occupants, game.turn)} is aiming...`)
      : '';
    terminal.show({ mouse: preferences.mouse, view: (space) => this.#draw(session, space, () => [waiting]) });
    await terminal.beat(PACES[preferences.pace]);
  }

  showEnding(record: GameRecord, wins: PerPlayer<number>): void {
    const ending = { record, wins, notices: this.#notices.splice(0) };
    this.ui.terminal.sayOnLeaving(`${describeVerdict(record)} ${describeSeries(record, wins)}.`);
    this.ui.terminal.page((space) => drawEnding(ending, space, styleOf(this.ui)));
  }

  #draw(
    session: Session,
    space: Space,
    prompt: (width: number) => readonly string[],
    sign?: string,
  ): readonly string[] {
    const { record, chosen } = session;
    const { rules, moves } = record.game;
    const shooter = this.#shooter ?? personAt(record);
    const crosshair = this.#crosshairs[shooter];
    const typed: Cell[] = rules.turn === 'salvo' ? crosshair.cellsInLine.slice(0, -1) : [];
    const explanation = explainWord(parseKeyword(crosshair.line.text), rules);
    const notices = explanation ? [explanation] : [...(this.#coaching.hint ?? []), ...this.#notices];
    const advice = moves.length === 0 && notices.length === 0 ? firstAdvice(rules, space) : [];
    const scene = {
      record,
      target: opponent(shooter),
      focus: crosshair.cell,
      overlay: {
        aim: record.game.winner ? undefined : crosshair.cell,
        chosen: [...chosen, ...typed],
        chances: this.#coaching.chances,
      },
      sign:
        sign ??
        (this.wins[1] + this.wins[2] > 0 ? describeSeries(record, this.wins) : TURN_WORDS[rules.turn]),
      notices: [...advice, ...notices],
      keys: battleKeys(record.game, chosen.length),
      prompt,
    };
    this.#wereNoticesSeen = true;
    crosshair.picture = drawBattle(scene, space, styleOf(this.ui), crosshair.picture?.viewport);
    return crosshair.picture.lines;
  }
}

/** Esc goes back a step at a time: the line, the volley's cells, the game. */
function press(key: Key, crosshair: Crosshair, back: string, controls: Controls<string>): void {
  const { line, chosen } = crosshair;
  const goesBack = key.name === 'escape' || (key.name === 'backspace' && !line.text && chosen.length > 0);
  if (goesBack && line.text) line.set('');
  else if (goesBack) controls.done(back);
  else crosshair.onKey(key, controls);
}

/** The person whose turn it is, or who waits for it. */
function personAt({ game, occupants }: GameRecord): Player {
  return isHuman(occupants[game.turn]) ? game.turn : opponent(game.turn);
}
