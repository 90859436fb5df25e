import type { Command } from 'commander';
import { runReview } from '../../adapters/run-review.ts';
import { readRecordFile } from '../../adapters/saves/record-file.ts';
import { stdout } from '../../io/output.ts';
import { printableJson } from '../../notation/text.ts';
import { joined } from '../../render/lines.ts';
import { renderReview, reviewJson } from '../../render/review.ts';
import type { MarkTheme } from '../../render/style.ts';
import { recoverRecord } from '../../session/read-record.ts';
import { addCommon, addFormats, addMarks, addNotation, type ReadingOptions } from '../options.ts';
import { reportNote } from '../report.ts';
import { requestOf } from '../request.ts';

interface Options extends ReadingOptions {
  readonly format: 'text' | 'json';
  readonly marks: MarkTheme;
}

export function register(program: Command): void {
  const command = program
    .command('review')
    .description('go through a saved game shot by shot, beside the best shot available')
    .argument('<record>', 'a saved game, or - for stdin')
    .action(review);
  addCommon(addNotation(addMarks(addFormats(command, ['text', 'json']))), [
    'battleship match normal hard --games 1 --out games',
    'battleship review games/game-1.txt',
    'battleship review games/game-1.txt --json',
  ]);
}

async function review(path: string, options: Options): Promise<void> {
  const { file, text } = readRecordFile(path);
  const { record, notes } = recoverRecord(text, { file, script: requestOf(options) });
  notes.forEach(reportNote);
  const verdicts = await runReview(record.game);
  const style = { colors: stdout.colors(options.color), marks: options.marks, width: stdout.width };
  stdout.write(
    joined(
      options.format === 'json'
        ? [printableJson(reviewJson(record, verdicts))]
        : renderReview(record, verdicts, style),
    ),
  );
}
