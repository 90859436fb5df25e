// The checks of `check-bot`. Each starts the bot afresh, so that a fault shows in the check that it belongs to.

import { Fleet } from '../../engine/fleet.ts';
import type { Level } from '../../engine/players.ts';
import { Random } from '../../engine/random.ts';
import type { Rules } from '../../engine/rules.ts';
import { plural } from '../../engine/words.ts';
import { ComputerSeat } from '../../game/computer-seat.ts';
import { Forfeit, type ForfeitReason, orForfeit, SEED_LIMIT } from '../../game/seat.ts';
import { forfeitIn, referee } from '../../match/referee.ts';
import { type BotOptions, type BotStream, StderrExcerpt } from './bot-process.ts';
import { BotSeat } from './bot-seat.ts';
import { type Causes, likelyCause } from './causes.ts';
import type { Entrant } from './entrant.ts';

export interface CheckTerms {
  readonly rules: Rules;
  readonly seed: number;
  readonly timeout: number;
  /** How many games one process must play in a row. */
  readonly games: number;
}

/** The last exchange before a fault. */
export interface Evidence {
  readonly sent: readonly string[];
  readonly received: readonly string[];
  readonly stderr: readonly string[];
  readonly cause: string;
}

export interface CheckResult {
  readonly name: string;
  readonly passed: boolean;
  readonly summary: string;
  /** None if it has passed, or was not tried. */
  readonly evidence?: Evidence;
}

interface Check {
  readonly name: string;
  /** Without these it would only show their fault again. */
  readonly needs: readonly string[];
  readonly rewrite?: BotOptions['rewrite'];
  /** Says what the bot did, or throws its `Forfeit`. */
  run(trial: Trial): Promise<string>;
  /** What else is likely, now that the checks before it have passed. */
  readonly causes?: Causes;
  /** For a check that can fail for only one cause, however that shows. */
  readonly cause?: string;
}

const FLEETS = 50;
const TIME_LIMIT = 'time limit';

const CHECKS: readonly Check[] = [
  {
    name: 'greeting',
    needs: [],
    run: async ({ seat }) => `answered as ${seat.occupant.name}`,
    causes: { exited: 'the command is wrong, or the program fails before it reads a line' },
  },
  {
    name: 'placing',
    needs: ['greeting'],
    run: (trial) => trial.place(1).then(() => 'placed a legal fleet'),
  },
  {
    name: 'shooting',
    needs: ['greeting'],
    run: async (trial) => `sank a fleet in ${plural((await trial.play(1))!, 'shot')}, shooting alone`,
    causes: {
      exited:
        'it runs out of cells, cannot read a "result", or needs a "place", which a game alone does not have',
    },
  },
  {
    name: 'a whole game',
    needs: ['placing', 'shooting'],
    run: (trial) => trial.play(1, 'easy').then(() => 'played a game against easy'),
    causes: {
      exited: 'it cannot read an "incoming" line',
      'illegal-shot': 'it answers "incoming" lines, or takes them for its own results',
    },
  },
  {
    name: 'a second game',
    needs: ['a whole game'],
    async run(trial): Promise<string> {
      const { games } = trial.terms;
      for (let number = 1; number <= games; number++)
        await trial.play(number, number % 2 ? 'easy' : 'normal');
      return `played ${plural(games, 'game')} in one process`;
    },
    causes: {
      exited: 'it ends at "gameover", or keeps something of the last game; it must read on until "quit"',
      'illegal-fleet': 'it keeps its ships after "newgame", or its placing goes wrong now and then',
      'illegal-shot': 'it keeps its shots after "newgame", or answers "gameover"',
    },
  },
  {
    name: 'many fleets',
    needs: ['a second game'],
    async run(trial): Promise<string> {
      for (let number = 1; number <= FLEETS; number++) await trial.place(number);
      return `placed ${FLEETS} legal fleets`;
    },
    causes: {
      exited:
        'it cannot read "gameover win ships=", which comes when the opponent forfeits before it has a fleet',
      'illegal-fleet': 'its random placing now and then lets ships overlap, touch or run over an edge',
    },
  },
  {
    name: 'unknown lines',
    needs: ['a whole game'],
    rewrite: (line) => (/^(?:place|shoot)\b/.test(line) ? ['weather calm wind=3', line] : [line]),
    run: (trial) => trial.play(1, 'easy').then(() => 'ignored them'),
    cause: 'it answers a line that it does not know, or stops at one; it must ignore it',
  },
  {
    name: 'unknown fields',
    needs: ['a second game'],
    rewrite: (line) => [line.replace(/^newgame .*(?= seed=)|^(?:result|incoming|gameover) .*/, '$& wind=3')],
    async run(trial): Promise<string> {
      await trial.play(1, 'easy');
      // A bot has read the end of a game only once it has answered in the next.
      await trial.place(2);
      return 'ignored them';
    },
    cause: 'it counts the words of a line; it must ignore a key=value that it does not know',
  },
  {
    name: 'quit',
    needs: ['greeting'],
    run: (trial) => trial.quit().then(() => 'exited'),
    cause: 'it does not know "quit", or its open stdin keeps it alive; it must call exit, with code 0',
  },
];

/** Gives each result as soon as it is known. The time limit comes last, since it is judged by all the others. */
export async function* checkBot(entrant: Entrant, terms: CheckTerms): AsyncGenerator<CheckResult> {
  /** For each check that has not passed, the one whose failure is to blame. */
  const culprits = new Map<string, string>();
  let slowest = 0;
  let tooSlow: CheckResult | undefined;
  for (const check of CHECKS) {
    const { name, needs, rewrite } = check;
    const culprit = needs.map((each) => culprits.get(each)).find(Boolean);
    if (culprit) {
      culprits.set(name, culprit);
      yield untried(name, culprit);
      continue;
    }
    const trial = new Trial(entrant, terms, rewrite);
    const { result, reason } = await trial.run(check);
    slowest = Math.max(slowest, trial.slowest);
    if (!result.passed) culprits.set(name, name);
    if (reason === 'timeout' && name !== 'quit')
      tooSlow ??= { ...result, name: TIME_LIMIT, summary: `an answer in "${name}" came too late, or never` };
    yield result;
  }
  const culprit = culprits.get('shooting');
  const summary = `its slowest answer took ${Math.ceil(slowest)} of ${terms.timeout} ms`;
  yield tooSlow ?? (culprit ? untried(TIME_LIMIT, culprit) : { name: TIME_LIMIT, passed: true, summary });
}

function untried(name: string, culprit: string): CheckResult {
  return { name, passed: false, summary: `not tried, since "${culprit}" failed` };
}

/** One run of the bot, with what was last said. */
class Trial {
  readonly seat: BotSeat;
  /** In milliseconds. The greeting does not count, since it has a limit of its own. */
  slowest = 0;
  readonly #stderr = new StderrExcerpt();
  #exchange: Record<'sent' | 'received', string[]> = { sent: [], received: [] };
  #askedAt?: number;
  #isQuitWanted = false;

  constructor(
    entrant: Entrant,
    readonly terms: CheckTerms,
    rewrite: BotOptions['rewrite'],
  ) {
    const onLine = (stream: BotStream, text: string): void => this.#hear(stream, text);
    this.seat = new BotSeat(entrant, { timeout: terms.timeout, timeoutFlag: '--timeout', rewrite, onLine });
  }

  async run({ name, run, causes, cause }: Check): Promise<{ result: CheckResult; reason?: ForfeitReason }> {
    let summary = '';
    const forfeit =
      (await this.seat.start()) ??
      (await forfeitIn(async () => {
        summary = await run(this);
      }));
    await this.seat.stop();
    if (!forfeit) return { result: { name, passed: true, summary } };
    const { reason, message } = forfeit;
    const evidence = {
      ...this.#exchange,
      stderr: this.#stderr.takeLast(),
      cause: cause ?? likelyCause(forfeit, causes),
    };
    return { result: { name, passed: false, summary: `it ${message}`, evidence }, reason };
  }

  /** Alone, or against a level. Gives its shots if it has sunk the fleet. */
  async play(number: number, level?: Level): Promise<number | undefined> {
    const rivals = level ? [{ name: level, seat: new ComputerSeat(level) }] : [];
    const { rules, seed } = this.terms;
    const { outcomes } = await referee(rules, [{ name: 'bot', seat: this.seat }, ...rivals], seed, number);
    const { forfeit, shots } = outcomes[0]!;
    if (forfeit) throw new Forfeit(forfeit.reason, forfeit.message);
    return shots;
  }

  /** A game whose other side forfeits before it has a fleet. */
  async place(number: number): Promise<void> {
    const { rules, seed } = this.terms;
    this.seat.newGame(rules, new Random(seed, number).below(SEED_LIMIT));
    const ships = await this.seat.place();
    orForfeit('illegal-fleet', () => new Fleet(rules, ships));
    this.seat.hearEnd(true, []);
  }

  quit(): Promise<void> {
    this.#isQuitWanted = true;
    return this.seat.awaitQuit();
  }

  #hear(stream: BotStream, text: string): void {
    if (stream === 'stderr') this.#stderr.add(text);
    else if (stream === 'stdout') {
      this.#exchange.received.push(text);
      if (this.#askedAt) this.slowest = Math.max(this.slowest, performance.now() - this.#askedAt);
      this.#askedAt = undefined;
    } else if (text !== 'quit' || this.#isQuitWanted) {
      if (this.#exchange.received.length > 0) this.#exchange = { sent: [], received: [] };
      this.#exchange.sent.push(text);
      if (/^(?:place|shoot)\b/.test(text)) this.#askedAt = performance.now();
    }
  }
}
