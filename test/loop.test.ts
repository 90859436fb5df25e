import { EventEmitter, once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { run } from '../src/loop.ts';

const line = (text) => ({ kind: 'line', line: { text, number: 1 } });
const job = (work) => ({ kind: 'job', run: work });

/** Runs a model on these lines. The log has what the model takes, what the driver hears, and when it is asked for input. */
function start(model, texts) {
  const log = [];
  const input = texts.map(line);
  const { update } = model;
  model.update = (message) => {
    log.push(message.line?.text ?? message.kind);
    return update.call(model, message);
  };
  const driver = {
    hear: ({ kind }) => void log.push(`heard ${kind}`),
    async next() {
      log.push('asked');
      return input.shift() ?? { kind: 'end' };
    },
  };
  return { log, ended: run(model, driver) };
}

test('events go to the driver, and the end of the input ends the loop', async () => {
  const { log, ended } = start({ update: ({ kind }) => (kind === 'line' ? [{ kind: 'echo' }] : []) }, ['a']);
  expect([await ended, log]).toEqual([false, ['start', 'asked', 'a', 'heard echo', 'asked', 'end']]);
});

test('the result of a job comes back as a message, before the next input', async () => {
  const update = ({ kind }) => (kind === 'start' ? [job(() => ({ kind: 'result' }))] : []);
  const { log, ended } = start({ update }, ['a']);
  await ended;
  expect(log).toEqual(['start', 'result', 'asked', 'a', 'asked', 'end']);
});

/** A model that starts one job, and is busy until its result comes. */
const waitingFor = (work) => ({
  isBusy: false,
  update({ kind }) {
    this.isBusy = kind === 'start';
    return this.isBusy ? [job(work)] : [];
  },
});

test('a busy model takes no input until its job is done', async () => {
  const outside = new EventEmitter();
  const { log, ended } = start(
    waitingFor(() => once(outside, 'done').then(() => ({ kind: 'result' }))),
    ['a'],
  );
  await setImmediate();
  expect(log).toEqual(['start']);
  outside.emit('done');
  await ended;
  expect(log).toEqual(['start', 'result', 'asked', 'a', 'asked', 'end']);
});

test('a job that ends while the driver waits for input wakes it', async () => {
  const model = {
    isOver: false,
    update({ kind }) {
      this.isOver = kind === 'result';
      return kind === 'start' ? [job(() => setImmediate({ kind: 'result' }))] : [];
    },
  };
  await run(model, { hear() {}, next: (jobDone) => jobDone });
  expect(model.isOver).toBe(true);
});

function breakDown() {
  throw new Error('broken');
}

test.each([
  ['at once', breakDown],
  ['later', () => setImmediate().then(breakDown)],
])('a job that fails %s stops the loop with its error', async (_, work) => {
  const { log, ended } = start(waitingFor(work), ['a']);
  await expect(ended).rejects.toThrow('broken');
  expect(log).toEqual(['start']);
});

test.each(['quit', ' Q '])('the line %j ends the input, and the model never sees it', async (text) => {
  const { log, ended } = start({ update: () => [] }, [text, 'a']);
  expect([await ended, log]).toEqual([true, ['start', 'asked', 'end']]);
});

test('`quit` as an event ends the input too', async () => {
  const update = ({ kind }) => (kind === 'line' ? [{ kind: 'quit' }] : []);
  const { log, ended } = start({ update }, ['a', 'b']);
  expect([await ended, log]).toEqual([true, ['start', 'asked', 'a', 'end']]);
});

test('for a model that takes any text, `quit` is a word like any other', async () => {
  const { log, ended } = start({ update: () => [], takesAnyText: true }, ['quit']);
  expect([await ended, log]).toEqual([false, ['start', 'asked', 'quit', 'asked', 'end']]);
});

test('a model that is busy without a job is a fault, and no endless wait', async () => {
  const driver = { hear() {}, next: async () => ({ kind: 'end' }) };
  await expect(run({ isBusy: true, update: () => [] }, driver)).rejects.toThrow('has no job');
});
