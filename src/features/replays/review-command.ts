import type { Command } from 'commander';
import {
  addCommon,
  addFormats,
  addNotation,
  addSettings,
  type CommonOptions,
  outputStyle,
  requestOf,
} from '../../command/options.ts';
import { fail } from '../../engine/problem.ts';
import { recoverRecord } from '../../game/records.ts';
import { printableJson } from '../../notation/text.ts';
import { readRecordFile } from '../../system/files.ts';
import { reportNote, stdout } from '../../system/output.ts';
import { joined } from '../../view/lines.ts';
import { renderReview, reviewJson } from './review-view.ts';
import { runReview } from './reviewing.ts';

interface Options extends CommonOptions {
  readonly format: 'text' | 'json';
}

export function register(program: Command): void {
  const command = program
    .command('review')
    .description('go through a saved game shot by shot, beside the best shot available')
    .argument('<record>', 'a saved game, or - for stdin')
    .action(review);
  addCommon(addNotation(addSettings(addFormats(command, ['text', 'json']), ['marks'])), [
    'battleship match normal hard --games 1 --out games',
    'battleship review games/game-1.txt',
    'battleship review games/game-1.txt --json',
  ]);
}

async function review(path: string, options: Options): Promise<void> {
  const { file, text } = readRecordFile(path);
  const { record, notes } = recoverRecord(text, { file, script: requestOf(options) });
  if (!record.game.allowsChances) {
    fail('forbidden', 'this game is played without the coach, so it can be reviewed only when it is over', {
      file,
    });
  }
  notes.forEach(reportNote);
  const verdicts = await runReview(record.game);
  const style = outputStyle(options);
  stdout.write(
    joined(
      options.format === 'json'
        ? [printableJson(reviewJson(record, verdicts))]
        : renderReview(record, verdicts, style),
    ),
  );
}
