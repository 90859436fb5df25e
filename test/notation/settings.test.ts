// The table of settings reaches every place that it names.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { randomLayout } from '../../src/engine/layouts/random-layout.ts';
import { perPlayer } from '../../src/engine/players.ts';
import { Random } from '../../src/engine/random.ts';
import { newRecord } from '../../src/engine/record.ts';
import { DEFAULT_RULES } from '../../src/engine/rules.ts';
import { shipName } from '../../src/engine/ship.ts';
import { parseMessage, writeMessage } from '../../src/features/network/protocol/messages.ts';
import { readRecord } from '../../src/index.ts';
import { readBoard } from '../../src/notation/board/read.ts';
import { ruleLines, rulesJson, ruleValue } from '../../src/notation/rules.ts';
import { writeRecord } from '../../src/notation/script/record.ts';
import { ALL_RULES, SETTINGS } from '../../src/notation/settings.ts';
import { readConfig } from '../../src/store/config.ts';
import { recall, remember } from '../../src/store/remembered.ts';
import { scratch } from '../support/cli.ts';
import { SMALL_GAME } from '../support/games.ts';
import { run } from '../support/run.ts';

/** For each rule, a value other than the usual one. */
const UNUSUAL = {
  size: { columns: 12, rows: 9 },
  fleet: [4, 2],
  touch: !DEFAULT_RULES.touch,
  turn: 'salvo',
  answers: 'lengths',
  shots: 3,
  first: 2,
  randomize: false,
  destroy: false,
  coach: false,
};

const fleetFor = (rules) => randomLayout(rules, new Random(1));

/** Each writes the rules in one place, and gives what is read back. */
const ROUND_TRIPS = {
  script(rules) {
    const occupants = perPlayer(() => ({ kind: 'human' }));
    const record = newRecord({ rules, occupants, fleets: perPlayer(() => fleetFor(rules)) });
    return readRecord(writeRecord(record)).game.rules;
  },
  board: (rules) => readBoard([...ruleLines(rules), ...fleetFor(rules).map(shipName)].join('\n')).rules,
  memory(rules) {
    vi.stubEnv('BATTLESHIP_HOME', scratch());
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(remember({ rules })).toEqual([]);
    return recall().memory.rules;
  },
  config(rules, name) {
    const folder = scratch({ 'config.json': JSON.stringify(rulesJson(rules, [name])) });
    return readConfig(join(folder, 'config.json'));
  },
  network: (rules) => parseMessage(writeMessage({ kind: 'rules', rules })).rules,
};

test('every rule has an unusual value here, and is kept in a record and in the remembered settings', () => {
  expect(Object.keys(UNUSUAL)).toEqual(ALL_RULES);
  for (const name of ALL_RULES) {
    expect(ruleValue(UNUSUAL, name)).not.toBe(ruleValue(DEFAULT_RULES, name));
    expect(SETTINGS[name].places).toEqual(expect.arrayContaining(['script', 'memory']));
  }
});

describe.each(ALL_RULES)('the rule %s', (name) => {
  test.each(SETTINGS[name].places)('comes back from the %s as it went in', (place) => {
    const rules = { ...DEFAULT_RULES, [name]: UNUSUAL[name] };
    expect(ROUND_TRIPS[place](rules, name)[name]).toEqual(UNUSUAL[name]);
  });
});

test.each(ALL_RULES.filter((name) => !SETTINGS[name].places.includes('config')))(
  'the config file refuses %s, which the table does not allow there',
  (name) => expect(() => ROUND_TRIPS.config(UNUSUAL, name)).toThrow('is no setting'),
);

test.each(['touch', 'randomize', 'destroy', 'coach'])(
  'a script switches %s with any word for yes or no',
  async (name) => {
    const savedAfter = async (word) => {
      const cwd = scratch();
      const { status } = await run(['play', '--save', 'game.txt'], {
        cwd,
        input: `${name} ${word}\n${SMALL_GAME}`,
      });
      return [status, ruleValue(readRecord(readFileSync(join(cwd, 'game.txt'), 'utf8')).game.rules, name)];
    };
    for (const word of ['no', 'false', 'FALSE']) expect(await savedAfter(word)).toEqual([0, 'no']);
    for (const word of ['yes', 'true']) expect(await savedAfter(word)).toEqual([0, 'yes']);
  },
);
