// What a person at a prompt sees of a game's events.
import type { Move } from '../../engine/move.ts';
import { areTwoHumans } from '../../engine/occupant.ts';
import type { Player } from '../../engine/players.ts';
import { type GameRecord, viewerOf } from '../../engine/record.ts';
import { plural } from '../../engine/words.ts';
import { stdout } from '../../io/output.ts';
import { lastTurns, renderGameScreen } from '../../render/game-screen.ts';
import { PLAYING_WORDS, renderHelp } from '../../render/help.ts';
import { joined, wrap } from '../../render/lines.ts';
import { renderPanel } from '../../render/panels.ts';
import { describeFleet, describeMove, describeStart } from '../../render/sentences.ts';
import { toSentences } from '../../render/transcript/spoken-events.ts';
import { transcriber } from '../../render/transcript/transcript.ts';
import { legend } from '../../render/waters.ts';
import type { GameEvent } from '../../session/events.ts';
import { CANNOT_CLEAR } from '../placing/place-by-hand.ts';
import { styleOf, type Ui } from '../ui.ts';

type Aside = Extract<GameEvent, { kind: 'help' | 'fleet' | 'status' }>;

/** Gathers the events between two prompts. Grids are drawn as one screen; the other formats flow. */
export class Display {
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
    const isSecret = event.kind === 'fleet' && areTwoHumans(event.record.occupants);
    if (this.ui.format !== 'grid' && !isSecret) this.#transcribe(event);
    else if (event.kind === 'move') this.#unseenMoves.push(event.move);
    else if (event.kind === 'heat') this.#heat = event.chances;
    else if (event.kind === 'hint' || event.kind === 'note') this.notify(...toSentences(event));
    else if (event.kind === 'help' || event.kind === 'fleet' || event.kind === 'status')
      this.#asides.push(event);
  }

  /** `reserved` is how many lines the prompt below will take. */
  async show(record: GameRecord, reserved: number): Promise<void> {
    const { terminal } = this.ui;
    for (const aside of this.#asides.splice(0)) await this.#showAside(record, aside);
    if (this.ui.format !== 'grid') return;
    const [moves, notices, heat] = [this.#unseenMoves.splice(0), this.#notices.splice(0), this.#heat];
    if (terminal.redraws || this.#isStale || moves.length > 0 || heat) {
      const turns = lastTurns(record.game);
      const scene = {
        record,
        viewer: viewerOf(record.occupants, 'shared'),
        moves: moves.length > turns.length ? moves : turns,
        heat,
      };
      terminal.page(() =>
        renderGameScreen(scene, notices, styleOf(this.ui), terminal.height - reserved)
          .trimEnd()
          .split('\n'),
      );
    } else for (const notice of notices) terminal.say(notice);
    this.#heat = undefined;
    this.#isStale = false;
  }

  #transcribe(event: GameEvent): void {
    const isSpokenStart = event.kind === 'start' && this.ui.format === 'line';
    stdout.write(
      joined(isSpokenStart ? introduce(event.record) : transcriber(this.ui.format, styleOf(this.ui))(event)),
    );
  }

  async #showAside(record: GameRecord, aside: Aside): Promise<void> {
    const { terminal } = this.ui;
    const isSecret = aside.kind === 'fleet' && areTwoHumans(record.occupants);
    try {
      terminal.page(() =>
        this.#renderAside(record, aside).flatMap((line) => wrap(line, terminal.width, '  ')),
      );
      if (isSecret && !terminal.canClear) terminal.say(CANNOT_CLEAR);
      else if (isSecret || terminal.redraws)
        await terminal.pause(`Press a key to ${isSecret ? 'hide it' : 'go on'}.`);
    } finally {
      if (isSecret) terminal.wipe();
    }
  }

  #renderAside(record: GameRecord, aside: Aside): string[] {
    const style = styleOf(this.ui);
    if (aside.kind === 'help')
      return [...renderHelp(PLAYING_WORDS, style.width), '', legend(record.game.rules, style)];
    if (aside.kind === 'status') return toSentences(aside);
    const viewer: Player = aside.player;
    const grid =
      this.ui.format === 'line'
        ? []
        : renderPanel({ record: aside.record, viewer, latest: [] }, viewer, style);
    return [...grid, describeFleet(aside.record, viewer)];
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
