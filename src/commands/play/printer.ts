import { outputStyle } from '../../command/options.ts';
import type { GameEvent, Listener } from '../../game/events.ts';
import { reportNote, reportProblem, stdout } from '../../system/output.ts';
import { joined } from '../../view/lines.ts';
import { toSentences, transcriber } from '../../view/transcript.ts';
import type { PlayOptions } from './options.ts';

/** Queues a script's events on stdout. What is no part of the format goes to stderr. */
export function printer(options: PlayOptions): Listener {
  const { format, color } = options;
  const transcribe = transcriber(format, outputStyle(options));
  return (event: GameEvent) => {
    stdout.queue(joined(transcribe(event)));
    if (event.kind === 'error') reportProblem(event.problem, color);
    const isUnsaid = format === 'json' && (event.kind === 'note' || event.kind === 'unstarted');
    if (isUnsaid) toSentences(event).forEach(reportNote);
  };
}
