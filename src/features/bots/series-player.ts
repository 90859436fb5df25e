import { setImmediate } from 'node:timers/promises';
import { ComputerSeat } from '../../game/computer-seat.ts';
import type { Forfeit, Seat } from '../../game/seat.ts';
import { excuseHanging, TRIAL_GAMES } from '../../match/hanging.ts';
import { distinctNames } from '../../match/names.ts';
import { type Contestant, type PlayedGame, referee } from '../../match/referee.ts';
import { BotSeat, failToStart } from './bot-seat.ts';
import { type Entrant, provisionalName } from './entrant.ts';
import type { Series, WorkerMessage } from './series.ts';
import { Witness } from './witness.ts';

/** How long results are gathered before they are sent, and a request to stop is looked for. */
const REPORT_MS = 50;

/** Seats the players of a series, and has its games refereed. */
export class SeriesPlayer {
  readonly #witness: Witness;
  readonly #unreported: PlayedGame[] = [];
  #reportedAt = performance.now();

  constructor(
    private readonly series: Series,
    private readonly post: (message: WorkerMessage) => void,
  ) {
    this.#witness = new Witness(series, (remark) => post({ kind: 'remark', ...remark }));
  }

  async play(): Promise<void> {
    const { rules, seed, first, step, last, rehearsals = 0, records, logs, toleratesAbsence } = this.series;
    let contestants = await this.#seatAll();
    const trial: PlayedGame[] = [];
    for (let number = first; number <= last; number += step) {
      this.#witness.begin(number);
      const game = await referee(rules, contestants, seed, number);
      this.#witness.end(game, contestants);
      if (toleratesAbsence && number <= TRIAL_GAMES) trial.push(game);
      if (toleratesAbsence && number === TRIAL_GAMES) contestants = excuseHanging(contestants, trial);
      if (number > rehearsals) this.#unreported.push({ number, outcomes: game.outcomes });
      const isDue = performance.now() - this.#reportedAt >= REPORT_MS;
      // A game that has a file is reported at once, so that the two agree however the match ends.
      if (isDue || records || logs) this.#report();
      if (!isDue) continue;
      await setImmediate();
      this.#reportedAt = performance.now();
    }
    this.#report();
    await Promise.all(contestants.map(({ seat }) => seat.stop?.()));
  }

  /** Hands over what is left, also of a series that is cut short. */
  close(): void {
    this.#report();
    this.#witness.close();
  }

  #report(): void {
    if (this.#unreported.length > 0) this.post({ kind: 'played', games: this.#unreported.splice(0) });
  }

  async #seatAll(): Promise<Contestant[]> {
    const { entrants, toleratesAbsence } = this.series;
    const seated: { seat: Seat; absence?: Forfeit }[] = [];
    for (const [index, entrant] of entrants.entries()) {
      const seat = this.#seatFor(entrant, index);
      const absence = seat instanceof BotSeat ? await seat.start() : undefined;
      if (absence && !toleratesAbsence) {
        this.#witness.failedToStart(index);
        failToStart(entrant, absence);
      }
      seated.push({ seat, absence });
    }
    const claims = seated.map(({ seat }, index) => seat.occupant.name ?? provisionalName(entrants[index]!));
    const names = distinctNames(claims, (index) => entrants[index]!.name !== undefined);
    this.#witness.names = names;
    this.post({ kind: 'greeted', names });
    return seated.map((each, index) => ({ ...each, name: names[index]! }));
  }

  #seatFor(entrant: Entrant, index: number): Seat {
    if (entrant.level) return new ComputerSeat(entrant.level);
    return new BotSeat(entrant, {
      timeout: this.series.timeout,
      timeoutFlag: '--timeout',
      onLine: (stream, text) => this.#witness.hear(index, stream, text),
      onTree: (id, isRunning) => this.post({ kind: 'tree', id, isRunning }),
    });
  }
}
