import { cellName } from '../../engine/grid.ts';
import { shotsOf } from '../../engine/move.ts';
import {
  areTwoHumans,
  isHuman,
  opponent,
  type PerPlayer,
  type Player,
  perPlayer,
} from '../../engine/players.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Battle, BattleEvent, BattleMessage } from '../../game/battle.ts';
import type { GameEvent, HelpEntries } from '../../game/events.ts';
import { type Instruction, instructionsIn } from '../../game/instructions.ts';
import type { Kinded } from '../../loop.ts';
import { parseCell } from '../../notation/cell.ts';
import { isGameLine, parseStatement } from '../../notation/script/statement.ts';
import { describeTurn } from '../../notation/settings.ts';
import { contentOf, contentStart, type Line, printable } from '../../notation/text.ts';
import { parseReply } from '../../notation/vocabulary.ts';
import {
  type Frame,
  Mode,
  type ModeEvent,
  paceOf,
  type Session,
  type TerminalEvent,
  type Ui,
} from '../../ui/mode.ts';
import { CANNOT_CLEAR, openPage, passKeyboard, showPage, textPage } from '../../ui/page.ts';
import type { KeyPress, TypedLine } from '../../ui/typing.ts';
import { fleetTitle } from '../../view/names.ts';
import { promptLine } from '../../view/screen/bars.ts';
import type { Landing } from '../../view/screen/battle.ts';
import { describeHint, toSentences } from '../../view/sentences.ts';
import { Crosshair } from './crosshair.ts';
import { battleHelpPage, drawBattleScreen, ownFleetPage, renderBattle, transcribeAtPrompt } from './view.ts';
import * as words from './words.ts';

const UNDO = /^\s*undo\b(.*)/i;

/** A shot lands in frames of this length. However relaxed the pace, it is over within half a second. */
const LANDING_MS = { frame: 50, most: 400 };

type Events<Own> = Generator<ModeEvent<BattleMessage | Own>>;

/** A battle at a prompt. It gives the game once that is won, and nothing if it is left. */
export class BattleMode<Own extends Kinded = never> extends Mode<GameRecord, BattleMessage | Own> {
  override readonly takesClicks = true;
  /** The words that only this kind of game has, for the help. */
  protected readonly moreWords: HelpEntries = [];
  readonly #crosshairs: PerPlayer<Crosshair>;
  /** The person who is asked. Of two, the first stays on the screen for a moment after firing. */
  #shooter: Player;
  /** What the coach has said, until the next move. */
  #coaching: { chances?: readonly number[]; hint?: string } = {};
  /** How many moves there were when the latest line was entered. */
  #movesAtLine: number;
  /** A plain terminal lists the moves from this one on: all that were made since the last line that led to one. */
  #firstListed: number;
  /** What waits for a yes. */
  #unconfirmed?: { readonly question: string; proceed(): Events<Own> };
  /** The move that is still to be shown landing, and how far it is. */
  #landing?: Landing;
  /** The moves that were made before this mode began, and so have landed long ago. */
  readonly #movesAtStart: number;
  /** What the screen has shown since the last line. Whoever types ahead has seen nothing. */
  #shown = { crosshair: false, remarks: false };
  #hasMoreOnLine = false;
  #isPausing = false;

  constructor(
    session: Session,
    protected readonly battle: Battle,
    /** The games that each player has won in the series so far. */
    private readonly wins: PerPlayer<number>,
  ) {
    super(session);
    const { rules, moves } = battle.game;
    this.#crosshairs = perPlayer(() => new Crosshair(rules.size, session.preferences.letteredRows));
    this.#shooter = this.#person;
    this.#movesAtLine = moves.length;
    this.#firstListed = moves.length;
    this.#movesAtStart = moves.length;
  }

  get isBusy(): boolean {
    return this.battle.isBusy;
  }

  override get line(): TypedLine {
    return this.#crosshair.line;
  }

  get question(): string {
    const { record, chosen } = this.battle;
    return this.#unconfirmed?.question ?? words.askForShot(record, chosen, !this.session.style.canPoint);
  }

  /** A few words for the title bar. */
  protected get sign(): string {
    const { record, game } = this.battle;
    return this.wins[1] + this.wins[2] > 0
      ? words.describeSeries(record, this.wins)
      : describeTurn(game.rules);
  }

  screen(frame: Frame): readonly string[] {
    const { record, awaitsEnemy } = this.battle;
    const { style } = this.session;
    const crosshair = this.#crosshair;
    const isAsking = !this.#isPausing && !(awaitsEnemy && this.isBusy);
    const prompt = (width: number): string[] => {
      if (isAsking) return promptLine(this.question, this.line, width, style.colors);
      return [awaitsEnemy ? style.colors.dim(words.isAiming(record)) : ''];
    };
    const { chances, hint } = this.#coaching;
    this.#shown = { crosshair: isAsking, remarks: Boolean(frame.notices.length || chances || hint) };
    const view = {
      record,
      shooter: this.#shooter,
      crosshair,
      chances,
      hint,
      landing: this.#landing,
      sign: this.sign,
      bar: words.battleBar(this.battle, this.moreWords, this.#unconfirmed !== undefined),
      prompt,
    };
    crosshair.picture = drawBattleScreen(view, frame, style);
    return crosshair.picture.lines;
  }

  page(): readonly string[] {
    return renderBattle(this.battle.record, this.#firstListed, this.session.style);
  }

  override entersPaste(lines: readonly string[]): boolean {
    const { size } = this.battle.game.rules;
    return lines.every((text) => UNDO.test(text) || isGameLine(text, size, this.session.reading));
  }

  protected override *onStart(): Events<Own> {
    yield* this.advance(this.battle.update({ kind: 'start' }));
  }

  protected override *onResult(message: BattleMessage | Own): Events<Own> {
    yield* this.advance(this.battle.update(message as BattleMessage));
  }

  protected override *onLeave(): Events<Own> {
    yield* this.show(this.battle.update({ kind: 'leave', hasFailed: false }));
  }

  protected override *onKey(key: KeyPress): Events<Own> {
    const takesBack = key.name === 'backspace' && !this.line.text && this.battle.chosen.length > 0;
    if (takesBack) return yield { kind: 'enter', text: 'undo' };
    if (key.name === 'escape') return yield* super.onKey(key);
    // As in the viewer, `?` needs no Enter. If one follows anyway, it must not close the help again.
    if (key.text === '?' && !this.#crosshair.isTyped && key.waiting[0]?.name !== 'enter')
      return yield { kind: 'enter', text: '?' };
    if (this.#unconfirmed) return yield* super.onKey(key);

    const crosshair = this.#crosshair;
    crosshair.view = this.battle.game.view(this.#shooter);
    const text = crosshair.press(key);
    const firesAtLit = text === '' && this.#shown.crosshair && crosshair.isOnOpenCell;
    if (text !== undefined) yield { kind: 'enter', text: firesAtLit ? cellName(crosshair.cell) : text };
  }

  /** Esc goes back a step at a time: a question, the remarks on the screen, the volley's cells, the game. */
  protected override *onBack(): Events<Own> {
    if (this.#unconfirmed) this.#unconfirmed = undefined;
    else if (this.#shown.remarks) this.#coaching = {};
    else if (this.battle.chosen.length > 0) yield { kind: 'enter', text: 'undo' };
    else yield* super.onBack();
  }

  protected override *onLine(line: Line): Events<Own> {
    const unconfirmed = this.#unconfirmed;
    this.#unconfirmed = undefined;
    this.#shown = { crosshair: false, remarks: false };
    // Someone who meant `d4` may well type that in place of yes or no.
    const isConfirmed = unconfirmed && parseReply(line.text);
    if (isConfirmed) yield* unconfirmed.proceed();
    else if (isConfirmed === undefined) yield* this.obey(line);
  }

  /** Takes a line that is no reply to a question. */
  protected *obey(line: Line): Events<Own> {
    if (contentOf(line) === '') yield { kind: 'notice', text: words.askForCell(this.session.style) };
    else yield* this.#give(this.#whileOnTurn(this.instructionsOf(line), line));
  }

  /** Has the next line answer a question, and goes on only if that is a yes. */
  protected confirm(question: string, proceed: () => Events<Own>): void {
    this.#unconfirmed = { question, proceed };
  }

  *#give(instructions: Iterable<Instruction>): Events<Own> {
    this.#movesAtLine = this.battle.game.moves.length;
    yield* this.advance(this.battle.update({ kind: 'instructions', instructions }));
  }

  protected instructionsOf(line: Line): Instruction[] {
    const undone = UNDO.exec(contentOf(line))?.[1]?.trim();
    if (undone !== undefined)
      return [{ kind: 'undo', cell: undone ? parseCell(undone) : undefined, at: contentStart(line) }];
    const statement = parseStatement(line, this.session.reading);
    return statement ? instructionsIn(statement, this.battle.game) : [];
  }

  /** Hands out a line's instructions for as long as it is its writer's turn. One that needs a yes stops it. */
  *#whileOnTurn(
    instructions: readonly Instruction[],
    line: Line,
    isConfirmed = false,
  ): Generator<Instruction> {
    const { battle } = this;
    const { game } = battle;
    const writer = game.turn;
    for (const [index, instruction] of instructions.entries()) {
      if (instruction.kind !== 'quit' && (game.winner || game.turn !== writer)) {
        const rest = line.text.slice(instruction.at!.column - 1);
        return yield { kind: 'note', text: words.notPlayed(battle.record, rest) };
      }
      const question = isConfirmed && index === 0 ? undefined : words.askToConfirm(instruction, battle);
      if (question)
        return this.confirm(question, () =>
          this.#give(this.#whileOnTurn(instructions.slice(index), line, true)),
        );
      this.#hasMoreOnLine = index < instructions.length - 1;
      yield instruction;
    }
  }

  /** Shows the battle's events. Then it pauses if the keyboard passes to the other person, and ends if the game has. */
  protected *advance(events: Iterable<BattleEvent | TerminalEvent>): Events<Own> {
    const { battle } = this;
    const { game } = battle;
    yield* this.show(events);

    if (game.winner ? !game.concession : this.#shooter !== this.#person) yield* this.#pause();
    this.#shooter = this.#person;
    this.#crosshair.chosen = battle.chosen;
    // The prompt is open already, and the first key ends the picture.
    yield* this.#land();
    if (!game.winner) return;
    yield { kind: 'print', lines: this.page() };
    this.finish(battle.record);
  }

  /** Turns the battle's events into what a terminal shows. */
  protected *show(events: Iterable<BattleEvent | TerminalEvent>): Events<Own> {
    for (const event of events) {
      switch (event.kind) {
        case 'job':
          if (this.battle.awaitsEnemy && !this.#hasMoreOnLine) yield* this.#pause();
          yield event;
          break;
        case 'note':
          yield { kind: 'notice', text: printable(event.text) };
          break;
        case 'help':
        case 'status':
        case 'fleet':
          yield this.#replyTo(event);
          break;
        case 'start':
        case 'move':
        case 'hint':
        case 'heat':
        case 'end':
        case 'unstarted':
          this.#remember(event);
          yield { kind: 'transcript', lines: transcribeAtPrompt(event, this.session.style) };
          break;
        default:
          yield event;
      }
    }
  }

  /** Keeps what the views need of an event. */
  #remember(event: GameEvent): void {
    if (event.kind === 'move') {
      this.#coaching = {};
      this.#firstListed = this.#movesAtLine;
      const isNew = event.record.game.moves.length > this.#movesAtStart;
      const isDrawn = this.session.style.canPoint && paceOf(this.session) > 0;
      const shots = shotsOf(event.move);
      this.#landing = isNew && isDrawn && shots.length > 0 ? { shots, progress: 0 } : undefined;
    }
    if (event.kind === 'heat') this.#coaching.chances = event.chances;
    if (event.kind !== 'hint' || !this.session.style.canPoint) return;
    this.#coaching.hint = describeHint(event.cell, event.chance);
    this.#crosshairs[event.player].aimAt(event.cell);
  }

  /** The reply to `help`, `status` or `fleet`: a page of its own, or one more JSON event. */
  #replyTo(event: GameEvent & { kind: 'help' | 'status' | 'fleet' }): TerminalEvent {
    const { session, battle } = this;
    const isSecret = event.kind === 'fleet' && areTwoHumans(event.record.occupants);
    if (isSecret) return { kind: 'open', flow: (ui) => showSecretFleet(ui, event.record, event.player) };
    if (session.style.format === 'json')
      return { kind: 'transcript', lines: transcribeAtPrompt(event, session.style) };
    if (event.kind === 'help') return openPage(battleHelpPage(session, battle.record, this.moreWords));
    return openPage(
      event.kind === 'status'
        ? textPage(toSentences(event))
        : ownFleetPage(session, event.record, event.player),
    );
  }

  /** Holds the game back for a moment, in which the latest shots land. */
  *#pause(): Events<Own> {
    this.#crosshair.chosen = this.battle.chosen;
    this.#isPausing = true;
    if (this.#landing) yield* this.#land();
    else yield { kind: 'pause', milliseconds: paceOf(this.session) };
    this.#isPausing = false;
  }

  /** While a key is waiting, a pause takes no time and draws nothing. So any key skips the rest. */
  *#land(): Events<Own> {
    const { shots } = this.#landing ?? {};
    if (!shots) return;
    const frames = Math.ceil(Math.min(paceOf(this.session), LANDING_MS.most) / LANDING_MS.frame);
    for (let frame = 1; frame <= frames; frame++) {
      this.#landing = { shots, progress: frame / (frames + 1) };
      yield { kind: 'pause', milliseconds: LANDING_MS.frame };
    }
    this.#landing = undefined;
  }

  get #crosshair(): Crosshair {
    return this.#crosshairs[this.#shooter];
  }

  /** The person whose turn it is, or who waits for it. */
  get #person(): Player {
    const { game, occupants } = this.battle.record;
    return isHuman(occupants[game.turn]) ? game.turn : opponent(game.turn);
  }
}

async function showSecretFleet(ui: Ui, record: GameRecord, player: Player): Promise<void> {
  // Someone who just types on has not asked to see anything.
  if ((await passKeyboard(ui, fleetTitle(record.occupants, player))) !== 'read') return;
  try {
    if (!ui.canClear) ui.notify(CANNOT_CLEAR);
    await showPage(ui, ownFleetPage(ui, record, player), { purpose: 'to hide it', waits: ui.canClear });
  } finally {
    ui.wipe();
  }
}
