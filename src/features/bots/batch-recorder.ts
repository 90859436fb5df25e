// What a batch of games leaves behind: records, logs, and the bots' stderr for the screen.

import type { Contestant, RefereedGame } from '../../match/referee.ts';
import { writeRecord } from '../../notation/script/record.ts';
import { printable, truncated } from '../../notation/text.ts';
import { writeWhole } from '../../system/files.ts';
import { numberedPath } from '../../system/numbered-files.ts';
import { padded, widthOf } from '../../view/lines.ts';
import { type BotStream, StderrExcerpt } from './bot-process.ts';
import { BotSeat } from './bot-seat.ts';
import { provisionalName } from './entrant.ts';
import type { Batch, StderrReport } from './workers.ts';

/** How much of a bot's last answer goes into a record, whose lines have a limit. */
const ANSWER_LENGTH = 2000;

const ARROWS: Record<BotStream, string> = { stdin: '<', stdout: '>', stderr: '!' };

/** How much of one bot's stderr a game's log keeps, so that a flood fills neither memory nor the disk. */
const STDERR_CHARACTERS = 2 ** 20;

export class BatchRecorder {
  /** Provisional names, until the players have greeted. */
  names: readonly string[];
  #stderrs: readonly StderrExcerpt[];
  #log?: GameLog;
  #number: number;

  constructor(
    private readonly batch: Batch,
    private readonly onStderr: (report: StderrReport) => void,
  ) {
    this.names = batch.entrants.map(provisionalName);
    this.#stderrs = batch.entrants.map(() => new StderrExcerpt());
    this.#number = batch.first;
    this.#openLog();
  }

  get #isWarmUp(): boolean {
    return this.#number <= (this.batch.warmUpGames ?? 0);
  }

  addLine(player: number, stream: BotStream, text: string): void {
    this.#log?.add(player, stream, text);
    if (stream === 'stderr') this.#stderrs[player]!.add(text);
  }

  failedToStart(player: number): void {
    this.onStderr({ name: this.names[player]!, lines: this.#stderrs[player]!.takeLast() });
  }

  /** A log stays open until the next game, so that the first has the greetings and the last has `quit`. */
  beginGame(number: number): void {
    if (number === this.#number) return;
    if (this.#isWarmUp) this.#stderrs = this.#stderrs.map(() => new StderrExcerpt());
    this.#writeLog();
    this.#number = number;
    this.#openLog();
  }

  endGame({ number, outcomes, record }: RefereedGame, contestants: readonly Contestant[]): void {
    if (this.#isWarmUp) return;
    const comments: string[] = [];
    for (const [player, { won, forfeit }] of outcomes.entries()) {
      if (won) this.#log?.note(player, 'wins');
      if (!forfeit) continue;
      const { name, seat } = contestants[player]!;
      const answer = seat instanceof BotSeat ? seat.lastAnswer : undefined;
      comments.push(`forfeit: ${name} ${forfeit.message}`);
      if (answer) comments.push(`its last answer: ${truncated(answer, ANSWER_LENGTH)}`);
      this.#log?.note(player, `forfeits: it ${forfeit.message}`);
      this.onStderr({
        name,
        lines: this.#stderrs[player]!.takeLast(),
        forfeit: { ...forfeit, game: number },
      });
    }
    this.#passStderrOn();
    const { records } = this.batch;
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
      if (lines.length > 0) this.onStderr({ name: this.names[player]!, lines });
    }
  }

  #openLog(): void {
    if (this.batch.logs && !this.#isWarmUp) this.#log = new GameLog();
  }

  #writeLog(): void {
    const { logs, seed } = this.batch;
    const log = this.#log;
    this.#log = undefined;
    if (!log) return;
    const heading = `game ${this.#number} of seed ${seed}: < to a bot, > from it, ! its stderr`;
    writeWhole(numberedPath(logs!, this.#number), log.text(heading, this.names));
  }
}

/** All that the bots of one game were sent and wrote, in the order in which the referee saw it. */
class GameLog {
  readonly #entries: { readonly player: number; readonly text: string }[] = [];
  readonly #stderrSizes = [0, 0];

  add(player: number, stream: BotStream, text: string): void {
    if (stream === 'stderr') {
      if (this.#stderrSizes[player]! > STDERR_CHARACTERS) return;
      this.#stderrSizes[player]! += text.length + 1;
    }
    this.#entries.push({ player, text: `${ARROWS[stream]} ${text}` });
    if (stream === 'stderr' && this.#stderrSizes[player]! > STDERR_CHARACTERS) {
      this.note(player, 'has written over 1 MiB to stderr; the rest is left out');
    }
  }

  /** Adds a comment by the referee, such as who won. */
  note(player: number, text: string): void {
    this.#entries.push({ player, text: `# ${text}` });
  }

  /** The log's text. It takes the names only now, since a bot's name is not known before it has greeted. */
  text(heading: string, names: readonly string[]): string {
    const shown = names.map(printable);
    const width = Math.max(...shown.map(widthOf));
    const labels = shown.map((name) => padded(name, width));
    const lines = this.#entries.map(({ player, text }) => `${labels[player]} ${text}`);
    return [`# ${heading}`, ...lines].map((line) => `${printable(line)}\n`).join('');
  }
}
