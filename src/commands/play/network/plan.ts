// From the command line of `host` or `join` to the game that it means.

import { accessSync, constants } from 'node:fs';
import type { NetworkPlan } from '../../../adapters/network/plan.ts';
import { flagRules, requestOf } from '../../../command/options.ts';
import type { GameRecord } from '../../../engine/record.ts';
import { type Invite, parseInvite } from '../../../features/network/protocol/invite.ts';
import { latestUnsettled, restoreBattle } from '../../../features/network/saves.ts';
import { Setup } from '../../../game/setup.ts';
import { endOf } from '../../../session/network/network-battle.ts';
import { openBoard } from '../../../store/board-file.ts';
import type { ResumedGame } from '../../../store/saved-games.ts';
import { systemPath } from '../../../system/file-names.ts';
import { failOnFile } from '../../../system/files.ts';
import { stdout } from '../../../system/output.ts';
import { assertStdinOnce } from '../input.ts';
import { printer } from '../printer.ts';
import { resumedBy } from '../resume.ts';
import { saveFilesOf } from '../save-files.ts';
import type { NetworkInvocation, NetworkOptions } from './options.ts';

/** Gives the record in its place if the game that is resumed has nothing left to settle. */
export async function networkPlanOf(invocation: NetworkInvocation): Promise<NetworkPlan | GameRecord> {
  const { options, board: boardPath } = invocation;
  const { listen, port, name, script = '-' } = options;
  assertStdinOnce([boardPath, script]);
  if (script !== '-') assertReadable(script);
  const invite = invocation.invite === undefined ? undefined : parseInvite(invocation.invite);
  const request = requestOf(options);
  const board = boardPath === undefined ? undefined : openBoard(boardPath, request.reading);
  const saved = options.resume ? await resume(options, invite) : undefined;
  const resumed = saved && restoreBattle(saved.file.path, saved.record);
  if (saved && !resumed) {
    saved.file.close();
    return saved.record;
  }
  const fresh = saved || invite ? undefined : new Setup({ ...request, boards: board && [board] }).plan();
  return {
    ...{ listen, port, invite, resumed, name, board },
    rules: fresh?.rules,
    demanded: flagRules(options),
    notes: (fresh ?? saved)?.notes,
    // Unlike a script of `play`, one on the network is saved unasked: the other side counts on it.
    files: await saveFilesOf(options, saved),
  };
}

/** It needs neither the other side nor a prompt. */
export function printSettled(record: GameRecord, options: NetworkOptions): void {
  const print = printer(options);
  print({ kind: 'start', record });
  print(endOf(record));
  stdout.flush();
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
