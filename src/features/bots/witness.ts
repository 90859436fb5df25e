import type { Contestant, RefereedGame } from '../../match/referee.ts';
import { writeRecord } from '../../notation/script/record.ts';
import { printable } from '../../notation/text.ts';
import { writeWhole } from '../../system/files.ts';
import { numberedPath } from '../../system/numbered-files.ts';
import type { Stream } from './bot-process.ts';
import { BotSeat } from './bot-seat.ts';
import { BotStderr } from './bot-stderr.ts';
import { provisionalName } from './entrant.ts';
import { GameLog } from './game-log.ts';
import type { Remark, Series } from './series.ts';

/** How much of a bot's last answer goes into a record, whose lines have a limit. */
const ANSWER_LENGTH = 2000;

/** Keeps the evidence of a series: its records, its logs, and the bots' stderr for the screen. */
export class Witness {
  /** Stand-ins, until the players have greeted. */
  names: readonly string[];
  #stderrs: readonly BotStderr[];
  #log?: GameLog;
  #number: number;

  constructor(
    private readonly series: Series,
    private readonly remark: (remark: Remark) => void,
  ) {
    this.names = series.entrants.map(provisionalName);
    this.#stderrs = series.entrants.map(() => new BotStderr());
    this.#number = series.first;
    this.#openLog();
  }

  get #isRehearsal(): boolean {
    return this.#number <= (this.series.rehearsals ?? 0);
  }

  hear(player: number, stream: Stream, text: string): void {
    this.#log?.add(player, stream, text);
    if (stream === 'stderr') this.#stderrs[player]!.add(text);
  }

  failedToStart(player: number): void {
    this.remark({ name: this.names[player]!, lines: this.#stderrs[player]!.takeLast() });
  }

  /** A log stays open until the next game, so that the first has the greetings and the last has `quit`. */
  begin(number: number): void {
    if (number === this.#number) return;
    if (this.#isRehearsal) this.#stderrs = this.#stderrs.map(() => new BotStderr());
    this.#writeLog();
    this.#number = number;
    this.#openLog();
  }

  end({ number, outcomes, record }: RefereedGame, contestants: readonly Contestant[]): void {
    if (this.#isRehearsal) return;
    const comments: string[] = [];
    for (const [player, { won, forfeit }] of outcomes.entries()) {
      if (won) this.#log?.note(player, 'wins');
      if (!forfeit) continue;
      const { name, seat } = contestants[player]!;
      const answer = seat instanceof BotSeat ? seat.lastAnswer : undefined;
      comments.push(`forfeit: ${name} ${forfeit.message}`);
      if (answer) comments.push(`its last answer: ${answer.slice(0, ANSWER_LENGTH)}`);
      this.#log?.note(player, `forfeits: it ${forfeit.message}`);
      this.remark({ name, lines: this.#stderrs[player]!.takeLast(), forfeit: { ...forfeit, game: number } });
    }
    this.#passStderrOn();
    const { records } = this.series;
    if (!records) return;
    const text = writeRecord(record) + comments.map((comment) => `# ${printable(comment)}\n`).join('');
    writeWhole(numberedPath(records, number), text);
  }

  close(): void {
    this.#passStderrOn();
    this.#writeLog();
  }

  #passStderrOn(): void {
    for (const [player, stderr] of this.#stderrs.entries()) {
      const lines = stderr.takeFirst();
      if (lines.length > 0) this.remark({ name: this.names[player]!, lines });
    }
  }

  #openLog(): void {
    if (this.series.logs && !this.#isRehearsal) this.#log = new GameLog();
  }

  #writeLog(): void {
    const { logs, seed } = this.series;
    const log = this.#log;
    this.#log = undefined;
    if (!log) return;
    const heading = `game ${this.#number} of seed ${seed}: < to a bot, > from it, ! its stderr`;
    writeWhole(numberedPath(logs!, this.#number), log.text(heading, this.names));
  }
}
