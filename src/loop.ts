// The one loop. A model takes messages and gives events; a driver brings it input and shows what happens.

import { type Location, ProblemError } from './engine/problem.ts';
import { contentStart, type Line } from './notation/text.ts';
import { keywordOf } from './notation/vocabulary.ts';

/** The messages that every model takes. A model adds its own kinds, for the results of its jobs. */
export type Message =
  | { readonly kind: 'start' }
  | { readonly kind: 'line'; readonly line: Line }
  /** No more lines will come: the input has ended, or has said `quit`, at this place if it has one. */
  | { readonly kind: 'end'; readonly quit?: Partial<Location> }
  /** The loop has stopped, perhaps by an error. This is the model's chance to say how things stand. */
  | { readonly kind: 'leave'; readonly hasFailed: boolean };

/** Work for the world outside, such as a bot's move. Its result comes back to the model as a message. */
export interface Job<Result> {
  readonly kind: 'job';
  run(): Result | Promise<Result>;
}

/** A line or a move was refused. The driver decides whether to go on. An error that is thrown always stops the loop. */
export interface Refusal {
  readonly kind: 'refused';
  readonly error: ProblemError;
}

/** A ship, a move or a request was taken. This ends a row of refusals. */
export interface Accepted {
  readonly kind: 'accepted';
}

/** What any model may give besides its own events. `quit` is for the word in the middle of a line. */
export type Effect<Result = never> = Job<Result> | Refusal | Accepted | { readonly kind: 'quit' };

/** Messages and events are told apart by their `kind`. */
export interface Kinded {
  readonly kind: string;
}

export interface Model<Event extends Kinded, Own extends Kinded = never> {
  /** The events come one at a time, and the model goes on only when the driver has dealt with each. */
  update(message: Message | Own): Iterable<Event | Effect<Own>>;
  /** It waits for one of its jobs, and takes no input meanwhile. */
  readonly isBusy?: boolean;
  readonly isOver?: boolean;
  /** Its lines are free text, such as a name, in which `quit` is a word like any other. */
  readonly takesAnyText?: boolean;
}

export interface Driver<Event extends Kinded, Own extends Kinded = never> {
  /** Shows or saves an event. It may take its time, and may throw to stop the loop. */
  hear(event: Event | Refusal): Promise<void> | void;
  hearAccepted?(): void;
  /** The next input. While a job is under way it is given `jobDone`, and gives nothing if that resolves first. */
  next(jobDone?: Promise<void>): Promise<Message | Own | undefined>;
}

/** Runs a model until it is over, or has dealt with all of its input. Says whether `quit` ended it. */
export async function run<Event extends Kinded, Own extends Kinded>(
  model: Model<Event, Own>,
  driver: Driver<Event, Own>,
): Promise<boolean> {
  const inbox = new Inbox<Message | Own>({ kind: 'start' });
  let end: (Message & { kind: 'end' }) | undefined;
  do {
    const message = inbox.take();
    if (message) {
      if (message.kind === 'end') end = message as typeof end;
      for (const event of model.update(message)) {
        if (event.kind === 'job') inbox.start(event as Job<Own>);
        else if (event.kind === 'quit') inbox.post({ kind: 'end', quit: {} });
        else if (event.kind === 'accepted') driver.hearAccepted?.();
        else {
          // A match plays millions of moves, and awaiting nothing after each would slow it down.
          const showing = driver.hear(event as Event | Refusal);
          if (showing) await showing;
        }
      }
    } else if (model.isBusy)
      await (inbox.jobDone() ?? Promise.reject(new Error('a model is busy, but has no job')));
    else if (end) break;
    else {
      const input = await driver.next(inbox.jobDone());
      if (input) inbox.post(model.takesAnyText ? input : (asQuit(input as Message) ?? input));
    }
  } while (!model.isOver);
  return end?.quit !== undefined;
}

/** A line that says only `quit` is the end of the input. */
function asQuit(message: Message): Message | undefined {
  if (message.kind !== 'line' || keywordOf(message.line) !== 'quit') return undefined;
  return { kind: 'end', quit: contentStart(message.line) };
}

/** The messages that wait for a model, and the jobs that will bring more. */
class Inbox<Item> {
  readonly #items: Item[];
  #jobs = 0;
  #failure?: { readonly error: unknown };
  #wake?: () => void;

  constructor(first: Item) {
    this.#items = [first];
  }

  post(item: Item): void {
    this.#items.push(item);
  }

  /** Throws the error of a job that has failed, once the messages before it are taken. */
  take(): Item | undefined {
    if (this.#items.length === 0 && this.#failure) throw this.#failure.error;
    return this.#items.shift();
  }

  start(job: Job<Item>): void {
    const result = job.run();
    if (result instanceof Promise) void this.#await(result);
    else this.post(result);
  }

  /** Resolves when the next job ends. Gives nothing if none is under way. */
  jobDone(): Promise<void> | undefined {
    if (this.#jobs === 0) return undefined;
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  async #await(result: Promise<Item>): Promise<void> {
    this.#jobs++;
    try {
      this.post(await result);
    } catch (error) {
      this.#failure ??= { error };
    }
    this.#jobs--;
    this.#wake?.();
  }
}

// biome-ignore lint/suspicious/noConfusingVoidType: an action may have no events to give
type Action<Event> = () => Iterable<Event> | void;

/** Gives the events of an action. If it throws a `ProblemError`, that becomes a refusal, placed `at` some line. */
export function* attempt<Event>(action: Action<Event>, at?: Location): Generator<Event | Refusal> {
  try {
    yield* action() ?? [];
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    yield { kind: 'refused', error: at ? error.locatedAt(at) : error };
  }
}

/** An `attempt` at something that a player asked for, which also says when it went well. */
export function tryStep<Event>(action: Action<Event>, at?: Location): Generator<Event | Refusal | Accepted> {
  return attempt<Event | Accepted>(function* () {
    yield* action() ?? [];
    yield { kind: 'accepted' };
  }, at);
}

/** Gives a model one message with nobody watching, and throws if it is refused. The model must need no job. */
export function deliver<Own extends Kinded>(model: Model<Kinded, Own>, message: Message | Own): void {
  for (const event of model.update(message)) if (event.kind === 'refused') throw (event as Refusal).error;
}
