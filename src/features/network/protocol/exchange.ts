// The order in which the messages of one game may come. Both sides, and a saved game, are held to the same.

import { Fleet } from '../../../engine/fleet.ts';
import { type Cell, cellName } from '../../../engine/grid.ts';
import type { Assistance } from '../../../engine/move.ts';
import {
  type Occupant,
  opponent,
  type PerPlayer,
  PLAYERS,
  type Player,
  perPlayer,
} from '../../../engine/players.ts';
import { fail } from '../../../engine/problem.ts';
import { type GameRecord, newRecord } from '../../../engine/record.ts';
import type { Rules } from '../../../engine/rules.ts';
import { play } from '../../../engine/table.ts';
import type { Answer } from '../../../engine/view.ts';
import { plural } from '../../../engine/words.ts';
import type { JournalEntry } from './journal.ts';
import { type ProtocolMessage, parseMessage } from './messages.ts';

export const HOST: Player = 1;
export const GUEST: Player = 2;

/** Each side's `say` and `name` in one game. Nothing else limits how long a saved game gets. */
const MAX_TEXTS = 1000;

/** Shots that were fired, and wait for their answers. */
export interface FiredVolley extends Assistance {
  readonly player: Player;
  readonly cells: readonly Cell[];
}

/** One game as the messages so far make it. Its record holds the other side's fleet only once that is revealed. */
export class Exchange {
  readonly other: Player;
  readonly entries: JournalEntry[] = [];
  readonly #messages = perPlayer((): ProtocolMessage[] => []);
  readonly #occupants: PerPlayer<Occupant>;
  #record?: GameRecord;
  #unanswered?: FiredVolley;

  constructor(readonly self: Player) {
    this.other = opponent(self);
    this.#occupants = perPlayer((player) => ({ kind: player === self ? 'human' : 'remote' }));
  }

  get hasRules(): boolean {
    return this.#record !== undefined;
  }

  get record(): GameRecord {
    return this.#record ?? fail('out-of-turn', 'the host has not given the rules');
  }

  get hasBegun(): boolean {
    return this.haveBothSent('commit');
  }

  get isOver(): boolean {
    return this.#record?.game.winner !== undefined;
  }

  /** A volley that was on its way while the other side resigned is never answered. */
  get unanswered(): FiredVolley | undefined {
    return this.isOver ? undefined : this.#unanswered;
  }

  /** What both sides have said, in its order. */
  get chat(): { readonly player: Player; readonly text: string }[] {
    return this.entries.flatMap(({ isOwn, line }) => {
      const message = parseMessage(line);
      return message.kind === 'say' ? { player: isOwn ? this.self : this.other, text: message.text } : [];
    });
  }

  linesOf(player: Player): string[] {
    return this.entries.filter(({ isOwn }) => isOwn === (player === this.self)).map(({ line }) => line);
  }

  sentBy<Kind extends ProtocolMessage['kind']>(
    player: Player,
    kind: Kind,
  ): (ProtocolMessage & { kind: Kind })[] {
    return this.#messages[player].filter(
      (each): each is ProtocolMessage & { kind: Kind } => each.kind === kind,
    );
  }

  hasSent(player: Player, kind: ProtocolMessage['kind']): boolean {
    return this.sentBy(player, kind).length > 0;
  }

  haveBothSent(kind: ProtocolMessage['kind']): boolean {
    return PLAYERS.every((player) => this.hasSent(player, kind));
  }

  /** Whether a line answers other cells than those that this side has fired at and is waiting to hear about. */
  answersOtherCells(line: string): boolean {
    const message = parseMessage(line);
    if (message.kind !== 'answer' || this.unanswered?.player !== this.self) return false;
    const fired = this.unanswered.cells.map(cellName);
    return message.answers.some(({ cell }, index) => cellName(cell) !== fired[index]);
  }

  /** A message that is refused throws, and changes nothing. `check` sees one that is in order before it counts. */
  take(entry: JournalEntry, check?: (message: ProtocolMessage) => void): ProtocolMessage {
    const player = entry.isOwn ? this.self : this.other;
    const message = parseMessage(entry.line);
    const refusal = this.#refusal(player, message.kind);
    if (refusal) fail('out-of-turn', `"${message.kind}" is out of turn: ${refusal}`);
    check?.(message);
    this.#apply(player, message, entry);
    this.#messages[player].push(message);
    this.entries.push(entry);
    return message;
  }

  /** Makes room for another guest. A guest who has not committed to a fleet has sent only a name and chat. */
  forgetGuest(): void {
    this.entries.splice(0, Infinity, ...this.entries.filter(({ isOwn }) => isOwn));
    this.#messages[GUEST] = [];
    this.#occupants[GUEST] = { kind: 'remote' };
  }

  #refusal(player: Player, kind: ProtocolMessage['kind']): string | undefined {
    if (kind === 'rules') return player === HOST && !this.hasRules ? undefined : 'the host gives them, once';
    if (!this.hasRules) return 'the rules come first';
    if (kind === 'name' || kind === 'say') {
      const count = this.sentBy(player, 'name').length + this.sentBy(player, 'say').length;
      return count < MAX_TEXTS ? undefined : `a side has ${MAX_TEXTS} texts in a game`;
    }
    if (kind !== 'fire' && kind !== 'answer' && this.hasSent(player, kind)) return 'it comes only once';
    if (kind === 'commit') return undefined;
    if (!this.hasBegun) return 'both fleets must be placed first';
    if (kind === 'reveal') return this.isOver ? undefined : 'the game is not over';
    if (kind === 'rematch') return this.haveBothSent('reveal') ? undefined : 'both fleets must be revealed';
    if (kind === 'answer')
      return this.unanswered?.player === opponent(player) ? undefined : 'nobody has fired';
    const { game } = this.record;
    // A move may have been on its way while this side resigned.
    const crosses = player === this.other && game.concession?.player === this.self;
    if (game.winner && (!crosses || this.hasSent(player, 'resign') || this.hasSent(player, 'reveal'))) {
      return 'the game is over';
    }
    if (this.#unanswered?.player === player) return 'the last shot must be answered first';
    return kind === 'resign' || game.turn === player ? undefined : `it is player ${game.turn}'s turn`;
  }

  #apply(player: Player, message: ProtocolMessage, { hinted, advised }: Assistance): void {
    if (message.kind === 'rules') this.#begin(message.rules);
    if (message.kind === 'name') this.#occupants[player] = { ...this.#occupants[player], name: message.text };
    if (message.kind === 'fire') this.#fire({ player, cells: message.cells, hinted, advised });
    if (message.kind === 'answer') this.#answer(message.answers);
    if (message.kind === 'resign' && !this.isOver) play(this.record, { kind: 'resign', player });
    if (message.kind === 'reveal')
      this.record.fleets[player] = new Fleet(this.record.game.rules, message.ships);
  }

  #begin(rules: Rules): void {
    this.#record = newRecord({ rules, occupants: this.#occupants, fleets: {} });
  }

  #fire(volley: FiredVolley): void {
    const { game } = this.record;
    const { length } = volley.cells;
    if (length !== game.shotsDue)
      fail('syntax', `this turn has ${plural(game.shotsDue, 'shot')}, not ${length}`);
    game.assertTargets(volley.player, volley.cells);
    this.#unanswered = volley;
  }

  #answer(answers: readonly Answer[]): void {
    const { cells, hinted, advised } = this.#unanswered!;
    play(this.record, { kind: 'fire', cells, answers, hinted, advised });
    this.#unanswered = undefined;
  }
}
