import { MoveFiles } from '../../game/move-files.ts';
import { Script } from '../../game/script.ts';
import { Setup } from '../../game/setup.ts';
import { readTextFile } from '../../system/files.ts';
import { awaitedLines, scriptLines } from '../../system/input.ts';
import { reportNote } from '../../system/output.ts';
import type { Invocation } from './options.ts';
import { printer } from './printer.ts';
import { resumed } from './resume.ts';
import { runScripted, type ScriptedGame } from './scripted.ts';

export function playScript(invocation: Invocation): Promise<void> {
  const { options, request, random, seating, bot } = invocation;
  const path = options.script ?? '-';
  const print = printer(options);
  return runScripted({
    options,
    print,
    lines: bot && path === '-' ? awaitedLines(path) : scriptLines(path),
    resume: () => resumed(invocation),
    open: async ({ record, ...surroundings }) => {
      const files = options.moves?.map((each) => readTextFile(each));
      const script = await Script.open(record ?? new Setup(request), {
        ...surroundings,
        random,
        seating,
        numbering: options,
        listener: print,
        isReplay: true,
      });
      return files ? fedFrom(new MoveFiles(files, options, reportNote), script) : script;
    },
  });
}

/** The same game, which leaves stdin alone. */
function fedFrom(files: MoveFiles, script: Script): ScriptedGame {
  return {
    get hasBegun(): boolean {
      return script.hasBegun;
    },
    get hasQuit(): boolean {
      return script.hasQuit;
    },
    run: () => script.runMoveFiles(files),
    leave: () => script.leave(),
  };
}
