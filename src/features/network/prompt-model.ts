// A network game at a prompt: the battle, whose prompt stays open while the other side has the move, and the waiting room.

import type { PerPlayer } from '../../engine/players.ts';
import { fail } from '../../engine/problem.ts';
import type { BattleEvent, BattleMessage } from '../../game/battle.ts';
import type { Instruction } from '../../game/instructions.ts';
import type { Line } from '../../notation/text.ts';
import {
  type Feed,
  type ModeEvent,
  notices,
  type Page,
  type Session,
  type TerminalEvent,
  type TerminalStyle,
  type Ui,
} from '../../ui/mode.ts';
import { centredPage, Question, showPage } from '../../ui/page.ts';
import { paragraphs } from '../../view/screen/layout.ts';
import { describeResult } from '../../view/sentences.ts';
import { BattleMode } from '../play/model.ts';
import { transcribeAtPrompt } from '../play/view.ts';
import { CONFIRM_RESIGN } from '../play/words.ts';
import type { NetworkEvent, NetworkGame, PeerChanged } from './model.ts';
import { parseSay } from './protocol/messages.ts';
import type { Peer } from './protocol/peer.ts';
import * as words from './words.ts';

/** An answer that comes within this time is waited for, so that the prompt does not flicker. */
const USUAL_ANSWER_MS = 300;
const AT_ANY_TIME: readonly Instruction['kind'][] = ['help', 'fleet', 'status', 'resign', 'quit'];

type Events = Generator<ModeEvent<BattleMessage | PeerChanged>>;

export class NetworkBattleMode extends BattleMode<PeerChanged> {
  protected override readonly moreWords = words.CHAT_HELP;
  #expectsAnswer = false;
  /** How many moves there were when this side was last told that its turn had come. */
  #movesAtTurn?: number;
  /** The notices since the latest line that stay true when the turn changes: the chat, and the coach's rule. */
  #lasting: TerminalEvent[] = [];

  constructor(
    session: Session,
    private readonly game: NetworkGame,
    wins: PerPlayer<number>,
  ) {
    super(session, game.battle!, wins);
  }

  override get isBusy(): boolean {
    return this.battle.hasJob || (this.#expectsAnswer && this.battle.awaitsAnswer);
  }

  override get question(): string {
    const { peer } = this.game;
    const text = this.#isWaiting ? words.whileWaiting(peer) : super.question;
    return peer.presence === 'connected' ? text : `${text} (${this.sign})`;
  }

  protected override get sign(): string {
    return words.presenceSign(this.game.peer);
  }

  protected override *onStart(): Events {
    this.#lasting = notices([words.describeCoach(this.battle.game.rules)]);
    yield* this.#lasting;
    yield* this.#catchUp();
  }

  protected override onResult(message: BattleMessage | PeerChanged): Events {
    return message.kind === 'peer' ? this.#catchUp() : super.onResult(message);
  }

  // biome-ignore lint/correctness/useYield: the prompt is drawn anew after every message
  protected override *onTimer(): Events {
    this.#expectsAnswer = false;
  }

  protected override *onLine(line: Line): Events {
    this.#lasting = [];
    const wasWaiting = this.#isWaiting;
    yield* super.onLine(line);
    this.#expectsAnswer = !wasWaiting && this.battle.awaitsAnswer;
    if (this.#expectsAnswer) yield this.timer(USUAL_ANSWER_MS);
  }

  protected override *obey(line: Line): Events {
    if (yield* takeChat(this.game.peer, line)) return;
    yield* this.#isWaiting ? this.#obeyOutOfTurn(line) : super.obey(line);
  }

  /** A shot from before the game was resumed may be unanswered too. */
  get #isWaiting(): boolean {
    const { exchange } = this.game.peer;
    return this.battle.awaitsEnemy || this.battle.awaitsAnswer || exchange.unanswered !== undefined;
  }

  *#obeyOutOfTurn(line: Line): Events {
    for (const instruction of this.instructionsOf(line)) {
      if (!AT_ANY_TIME.includes(instruction.kind)) fail('out-of-turn', words.notYourTurn(this.game.peer));
      const carryOut = (): Events => this.show(this.battle.update({ kind: 'out-of-turn', instruction }));
      if (instruction.kind === 'resign') return this.confirm(CONFIRM_RESIGN, carryOut);
      yield* carryOut();
      if (instruction.kind === 'quit') return;
    }
  }

  *#catchUp(): Events {
    yield this.game.listen();
    yield* this.advance(this.#news());
  }

  *#news(): Generator<BattleEvent | TerminalEvent> {
    for (const event of withChat(this.game.catchUp(), this.session.style)) {
      if (event.kind === 'notice') this.#lasting.push(event);
      yield event;
    }
    yield* this.#announceTurn();
  }

  /** Once the other side is done, rings the bell, and takes notices such as "Not played" off the screen. */
  *#announceTurn(): Generator<TerminalEvent> {
    const { moves, winner } = this.battle.game;
    const isOwnMove = moves.at(-1)?.player === this.game.peer.exchange.self;
    if (isOwnMove || moves.length === this.#movesAtTurn || (this.#isWaiting && !winner)) return;
    this.#movesAtTurn = moves.length;
    if (!winner) yield { kind: 'bell' };
    if (moves.length === 0 || !this.session.style.canPoint) return;
    yield { kind: 'dismiss' };
    yield* this.#lasting;
  }
}

/** Shows what was said as a notice, or in the transcript where the game is told in sentences or JSON. */
function* withChat(
  events: Iterable<NetworkEvent | BattleEvent>,
  { format }: TerminalStyle,
): Generator<BattleEvent | TerminalEvent> {
  for (const event of events) {
    if (event.kind === 'say' || event.kind === 'invite') {
      const lines = words.transcribeOwn(event, format)!;
      yield* format === 'grid' ? notices(lines) : [{ kind: 'transcript' as const, lines }];
    } else if (event.kind !== 'presence') yield event;
  }
}

/** Follows the other side before and after the battle, when there is only chat and the audit to tell. */
export function feedOf<Result>(
  session: Session,
  game: NetworkGame,
  result: () => Result | undefined,
): Feed<Result> {
  return {
    result,
    changed: () => game.peer.monitor.nextChange(),
    *news(): Generator<TerminalEvent> {
      const { style } = session;
      for (const event of withChat(game.catchUp({ beforeBattle: true }), style)) {
        yield event.kind === 'move' || event.kind === 'end'
          ? { kind: 'transcript', lines: transcribeAtPrompt(event, style) }
          : (event as TerminalEvent);
        // Plain grids have printed the result once and for all, and cheating has now overturned it.
        const isPlainGrid = !style.canPoint && style.format === 'grid';
        if (isPlainGrid && event.kind === 'end' && event.record.game.cheater)
          yield* notices(describeResult(event.record));
      }
    },
  };
}

/** Obeys `say TEXT` and `chat`, and tells whether the line was one of them. */
function* takeChat(peer: Peer, line: Line): Generator<TerminalEvent, boolean> {
  if (line.text.trim().toLowerCase() !== 'chat') return sendIfChat(peer, line);
  yield { kind: 'open', flow: (ui) => showChat(ui, peer) };
  return true;
}

export async function showChat(ui: Ui, peer: Peer): Promise<void> {
  const page: Page = ({ width }) => paragraphs(words.describeChat(peer, ui.style.colors), width, '  ');
  await showPage(ui, page, { opensAtEnd: true });
}

/** Sends a line that starts with `say`, and tells whether it was one. */
export function sendIfChat(peer: Peer, line: Line): boolean {
  const text = parseSay(line);
  if (text) peer.send({ kind: 'say', text });
  return text !== undefined;
}

export interface Wait extends words.Invitation {
  /** What Enter does. Unless that is nothing, any line but chat ends the wait, and goes to the next prompt. */
  readonly enter: keyof typeof words.WAITING;
  isOver(): boolean;
}

/** The page before the first shot: the invites, and who is waited for. It gives nothing if the person leaves. */
export class WaitingRoom extends Question<true> {
  override readonly takesAnyText = false;

  constructor(
    session: Session,
    private readonly game: NetworkGame,
    private readonly wait: Wait,
  ) {
    super(session, {
      question: words.WAITING[wait.enter],
      page: (frame) => centredPage([...words.describeWait(game.peer, wait, session.style.colors), ''])(frame),
      read: () => true,
      feed: feedOf(session, game, () => wait.isOver() || undefined),
    });
  }

  protected override *onLine(line: Line): Generator<ModeEvent> {
    if ((yield* takeChat(this.game.peer, line)) || this.wait.enter === 'nothing') return;
    if (line.text.trim()) yield { kind: 'retype', text: `${line.text}\r` };
    yield* super.onLine(line);
  }
}
