// `host` and `join`.

import { accessSync, constants } from 'node:fs';
import type { Command } from 'commander';
import {
  addGameOptions,
  assertStdinOnce,
  type GameOptions,
  isAtPrompt,
  openSaves,
  printer,
  resumedBy,
} from '../../command/game-options.ts';
import {
  addCommon,
  addNotation,
  addSettings,
  flagRules,
  notAFlag,
  outputStyle,
  randomOf,
  requestOf,
  wholeNumber,
} from '../../command/options.ts';
import { withTerminal } from '../../command/prompting.ts';
import { type PipedGame, playPiped } from '../../drivers/pipe.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { BattleMessage } from '../../game/battle.ts';
import type { GameEvent } from '../../game/events.ts';
import { Setup } from '../../game/setup.ts';
import { HOUSE_RULES } from '../../notation/rules.ts';
import { openBoard } from '../../store/board-file.ts';
import type { GameSaves, ResumedGame } from '../../store/saved-games.ts';
import { systemPath } from '../../system/file-names.ts';
import { failOnFile } from '../../system/files.ts';
import { awaitedLines } from '../../system/input.ts';
import { reportNote, stdout } from '../../system/output.ts';
import { nameOf } from '../../view/names.ts';
import { transcriber } from '../../view/transcript.ts';
import type { Connector } from './connection/connector.ts';
import type { Listening } from './connection/host.ts';
import { limitAbsence } from './connection/link.ts';
import { endOf, type NetworkEvent, type PeerChanged } from './model.ts';
import { howToResume, introduce, type NetworkPlan, openConnector } from './plan.ts';
import { DEFAULT_PORT, type Invite, MAX_PORT, parseInvite, withInviteJoined } from './protocol/invite.ts';
import { WIRE_RULES } from './protocol/messages.ts';
import { latestUnsettled, restorePeer } from './saves.ts';
import { NetworkScript } from './script-model.ts';
import * as words from './words.ts';

/** How long a script that is done waits for its last messages to arrive. */
const LINGER_MS = 10_000;

interface NetworkOptions extends GameOptions, Listening {}

/** The command line of a network game. Only a guest has an invite. */
interface NetworkInvocation {
  readonly options: NetworkOptions;
  readonly board?: string;
  readonly invite?: string;
}

export function registerHost(program: Command): void {
  const command = program
    .command('host')
    .description('invite a friend on another computer to a game')
    .argument('[board]', 'your board file')
    .option(
      '--port <number>',
      `listen on this port, not ${DEFAULT_PORT}; 0 picks a free one`,
      wholeNumber(0, MAX_PORT),
    )
    .option('--listen <address>', "listen on this address, not on all of this computer's", notAFlag)
    .action((board: string | undefined, options: NetworkOptions) => play({ options, board }));
  addNetworkGame(
    addSettings(
      command,
      HOUSE_RULES.filter((name) => WIRE_RULES.includes(name)),
    ),
    [
      '# In a terminal: battleship host --rules classic --name Captain',
      'echo quit | battleship host --listen 127.0.0.1 --port 0 --save game.txt',
      'echo quit | battleship host --resume game.txt --json',
    ],
  );
}

export function registerJoin(program: Command): void {
  const command = program
    .command('join')
    .description("take up a friend's invite to a game")
    .argument('<invite>', 'what the host has sent you: ADDRESS:PORT/CODE')
    .argument('[board]', 'your board file')
    .allowExcessArguments()
    .action((_invite, _board, options: NetworkOptions) => {
      const [invite, board, ...excess] = withInviteJoined(command.args);
      if (excess.length > 0)
        command.error("error: too many arguments for 'join', which takes an invite and a board");
      return play({ options, board, invite });
    });
  addNetworkGame(command, [
    '# In a terminal: battleship join 192.168.1.20:7467/K7QM-2XWD-9HTB --name Captain',
    '# Days later:    battleship join 192.168.1.33:7467/K7QM-2XWD-9HTB --resume',
    '# A script on each side:',
    "printf 'random\\nB7\\nresign\\n' | battleship host --listen 127.0.0.1 --port 0 > host.log &",
    'for try in $(seq 60); do invite=$(grep -so "127.*" host.log) && break; sleep 1; done',
    'printf \'random\\nsay good luck\\nC3\\n\' | battleship join "$invite" --json',
  ]);
}

function addNetworkGame(command: Command, examples: readonly string[]): void {
  addCommon(addNotation(addGameOptions(addSettings(command, ['name']))), examples);
}

function play(invocation: NetworkInvocation): Promise<void> {
  return isAtPrompt(invocation.options) ? playAtPrompt(invocation) : playScript(invocation);
}

async function playAtPrompt(invocation: NetworkInvocation): Promise<void> {
  const { options } = invocation;
  const plan = await planOf(invocation);
  if ('game' in plan) return settled(plan).forEach(networkPrinter(options));
  const { playOnNetwork } = await import('./venue.ts');
  await withTerminal(options, (ui) => playOnNetwork(ui, plan, 'program'));
}

async function playScript(invocation: NetworkInvocation): Promise<void> {
  const { options } = invocation;
  const print = networkPrinter(options);
  const reading = new AbortController();
  let opened: { readonly connector: Connector; readonly saves: GameSaves } | undefined;
  const open = async (): Promise<PipedGame<NetworkEvent, BattleMessage | PeerChanged>> => {
    const plan = await planOf(invocation);
    if ('game' in plan)
      return { model: { update: ({ kind }) => (kind === 'start' ? settled(plan) : []) }, lines: [] };
    const connector = await openConnector(plan);
    const { peer, link } = connector;
    opened = { connector, saves: plan.saves };
    limitAbsence(link);
    if (plan.invite) await peer.monitor.until(() => peer.exchange.hasRules);
    const notes = introduce(peer, plan);
    for (const invite of connector.invites) print({ kind: 'invite', invite });
    if (connector.lacksAddress) reportNote(words.NO_ADDRESS);
    for (const text of notes) print({ kind: 'note', text });
    const lines = awaitedLines(options.script ?? '-', reading.signal);
    return {
      model: new NetworkScript(peer, randomOf(options), options),
      lines,
      keepGoing: options.keepGoing,
    };
  };
  await playPiped<NetworkEvent, BattleMessage | PeerChanged>(print, open, async () => {
    reading.abort();
    await opened?.connector.leave(LINGER_MS);
  });
  const advice = opened && howToResume(opened.connector.peer, opened.saves);
  if (advice) reportNote(advice);
  opened?.saves.close();
}

/** Events come from the other side at any time, and a program may be waiting for each, so none is held back. */
function networkPrinter(options: NetworkOptions): (event: NetworkEvent) => void {
  const transcribe = transcriber(options.format, outputStyle(options));
  const print = printer(
    options,
    (event: NetworkEvent) => words.transcribeOwn(event, options.format) ?? transcribe(event as GameEvent),
  );
  return (event) => {
    // Who comes and goes is no part of the game.
    if (event.kind === 'presence')
      reportNote(words.describePresence(nameOf(event.record.occupants, event.player), event.presence));
    else print(event);
    stdout.flush();
  };
}

/** A game with nothing left to settle needs neither the other side nor a prompt. */
function settled(record: GameRecord): GameEvent[] {
  return [{ kind: 'start', record }, endOf(record)];
}

/** Gives the record in place of a plan if the game that is resumed is settled. */
async function planOf(invocation: NetworkInvocation): Promise<NetworkPlan | GameRecord> {
  const { options, board: boardPath } = invocation;
  const { listen, port, name, script = '-' } = options;
  assertStdinOnce([boardPath, script]);
  if (script !== '-') assertReadable(script);
  const invite = invocation.invite === undefined ? undefined : parseInvite(invocation.invite);
  const request = requestOf(options);
  const board = boardPath === undefined ? undefined : openBoard(boardPath, request.reading);
  const saved = options.resume ? await resume(options, invite) : undefined;
  const resumed = saved && restorePeer(saved);
  if (saved && !resumed) {
    saved.file.close();
    return saved.record;
  }
  const fresh = saved || invite ? undefined : new Setup({ ...request, boards: board && [board] }).plan();
  // Unlike a script of `play`, one on the network is saved unasked: the other side counts on it.
  const saves = await openSaves(options, saved, { always: true });
  const notes = (fresh ?? saved)?.notes;
  return {
    listen,
    port,
    invite,
    resumed,
    name,
    board,
    rules: fresh?.rules,
    demanded: flagRules(options),
    notes,
    saves,
  };
}

async function resume(options: NetworkOptions, invite: Invite | undefined): Promise<ResumedGame> {
  const command = invite ? 'join' : 'host';
  const path = options.resume === true ? await latestUnsettled(command, invite?.code) : options.resume;
  return resumedBy(command, { resume: path }, flagRules(options));
}

/** A script is not opened until its first turn, by when the friend would have joined for nothing. */
function assertReadable(path: string): void {
  try {
    accessSync(systemPath(path), constants.R_OK);
  } catch (error) {
    failOnFile(path, 'read', error);
  }
}
