import { readTextFile } from '../../io/files.ts';
import { stdout } from '../../io/output.ts';
import { awaitedStdinLines, scriptLines } from '../../io/script-input.ts';
import { joined } from '../../render/lines.ts';
import { toSentences } from '../../render/transcript/spoken-events.ts';
import { transcriber } from '../../render/transcript/transcript.ts';
import type { GameEvent, Listener } from '../../session/events.ts';
import { MoveFiles } from '../../session/move-files.ts';
import { Script } from '../../session/script.ts';
import { Setup } from '../../session/setup.ts';
import { reportNote, reportProblem } from '../report.ts';
import type { Invocation, PlayOptions } from './options.ts';
import { resumed } from './resume.ts';
import { runScripted, type ScriptedGame } from './scripted.ts';

export function playScript(invocation: Invocation): Promise<void> {
  const { options, request, random, seating, bot } = invocation;
  const path = options.script ?? '-';
  const print = printer(options);
  return runScripted({
    options,
    print,
    lines: bot && path === '-' ? awaitedStdinLines() : scriptLines(path),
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

function printer({ format, marks, color }: PlayOptions): Listener {
  const transcribe = transcriber(format, { colors: stdout.colors(color), marks, width: stdout.width });
  return (event: GameEvent) => {
    stdout.queue(joined(transcribe(event)));
    if (event.kind === 'error') reportProblem(event.problem, color);
    const isUnsaid = format === 'json' && (event.kind === 'note' || event.kind === 'unstarted');
    if (isUnsaid) toSentences(event).forEach(reportNote);
  };
}
