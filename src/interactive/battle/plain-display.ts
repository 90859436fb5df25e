import type { Move } from '../../engine/move.ts';
import { areTwoHumans, type PerPlayer } from '../../engine/players.ts';
import { type GameRecord, viewerOf } from '../../engine/record.ts';
import { plural } from '../../engine/words.ts';
import { describeSeries } from '../../features/play/ending-view.ts';
import type { GameEvent } from '../../game/events.ts';
import type { PromptOptions } from '../../io/terminal/screen.ts';
import { renderGameScreen } from '../../render/game-screen.ts';
import { asDrawn } from '../../render/screen/lettering.ts';
import type { Session } from '../../session/session.ts';
import { stdout } from '../../system/output.ts';
import { TypedLine } from '../../ui/typed-line.ts';
import { joined } from '../../view/lines.ts';
import { describeSinkings, lastTurns } from '../../view/screen/log.ts';
import { describeMove, describeStart } from '../../view/sentences.ts';
import { toSentences, transcriber } from '../../view/transcript.ts';
import { styleOf, type Ui } from '../ui.ts';
import { type Aside, isAside, showAside } from './asides.ts';
import type { Display, Question } from './display.ts';

/** A game on a terminal that only adds lines. Grids are printed once before a prompt; the other formats flow. */
export class PlainDisplay implements Display {
  readonly #line = new TypedLine();
  #notices: string[] = [];
  #asides: Aside[] = [];
  #unseenMoves: Move[] = [];
  #heat?: readonly number[];
  #isStale = true;

  constructor(private readonly ui: Ui) {}

  notify(...notices: readonly string[]): void {
    if (this.ui.format === 'grid') this.#notices.push(...notices);
    else for (const notice of notices) this.ui.terminal.say(notice);
  }

  hear(event: GameEvent): void {
    const { format } = this.ui;
    const isSecret = event.kind === 'fleet' && areTwoHumans(event.record.occupants);
    const isForPerson = format === 'grid' || isSecret || (format === 'line' && event.kind === 'help');
    if (!isForPerson) stdout.write(joined(this.#transcribe(event)));
    else if (isAside(event)) this.#asides.push(event);
    else if (event.kind === 'move') this.#unseenMoves.push(event.move);
    else if (event.kind === 'heat') this.#heat = event.chances;
    else if (event.kind === 'hint' || event.kind === 'note') this.notify(...toSentences(event));
  }

  async ask(
    session: Session,
    question: Question,
    { signal }: PromptOptions = {},
  ): Promise<string | undefined> {
    for (const aside of this.#asides.splice(0)) await showAside(this.ui, session.record, aside);
    this.#showGrids(session.record);
    const answer = await this.ui.terminal.ask(question.text, { line: this.#line, signal });
    return signal?.aborted ? answer : (answer ?? question.back);
  }

  /** Printed lines stay, so there is nothing to wait for. */
  async beat(): Promise<void> {}

  showEnding(record: GameRecord, wins: PerPlayer<number>): void {
    this.#showGrids(record);
    this.ui.terminal.say(`${describeSeries(record, wins)}.`);
  }

  #showGrids(record: GameRecord): void {
    const { terminal, format } = this.ui;
    if (format !== 'grid') return;
    const [moves, notices, heat] = [this.#unseenMoves.splice(0), this.#notices.splice(0), this.#heat];
    if (this.#isStale || moves.length > 0 || heat) {
      const turns = lastTurns(record.game);
      const viewer = viewerOf(record.occupants, 'shared');
      const scene = { record, viewer, moves: moves.length > turns.length ? moves : turns };
      terminal.page(() => renderGameScreen(scene, notices, styleOf(this.ui)));
    } else for (const notice of notices) terminal.say(notice);
    this.#heat = undefined;
    this.#isStale = false;
  }

  #transcribe(event: GameEvent): readonly string[] {
    const style = styleOf(this.ui);
    const lines = transcriber(this.ui.format, style)(event);
    if (this.ui.format === 'json') return lines;
    if (event.kind === 'start') return introduce(event.record);
    if (event.kind === 'move') return [...lines, ...describeSinkings(event.record, event.move)];
    return event.kind === 'heat' ? lines.map((line) => asDrawn(line, style)) : lines;
  }
}

/** A screen reader is spared all but the latest turns of a resumed game. */
function introduce(record: GameRecord): string[] {
  const { game, occupants } = record;
  const resumed =
    game.moves.length > 0 ? [`Resumed after ${plural(game.moves.length, 'move')}. The latest:`] : [];
  return [
    describeStart(record),
    ...resumed,
    ...lastTurns(game).flatMap((move) => describeMove(occupants, move)),
    'Type a cell such as B7, "status" to hear the grid, or "help".',
  ];
}
