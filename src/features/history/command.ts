import type { Command } from 'commander';
import type { Feature } from '../../command/feature.ts';
import { addCommon, addFormats, type CommonOptions, flagRules, outputStyle } from '../../command/options.ts';
import { printableJson } from '../../notation/text.ts';
import { reportProblem, stdout } from '../../system/output.ts';
import { Progress } from '../../system/progress.ts';
import { joined } from '../../view/lines.ts';
import { readStatistics } from './statistics.ts';
import { drawStatistics } from './statistics-view.ts';
import { describeStatistics, statisticsJson } from './words.ts';

const FORMATS = ['text', 'line', 'json'] as const;

interface Options extends CommonOptions {
  readonly format: (typeof FORMATS)[number];
}

export function register(program: Command, features: readonly Feature[]): void {
  const command = program
    .command('stats')
    .description('sum up your finished games; with rule flags, only those under such rules')
    .action((options: Options) => stats(options, features));
  addCommon(addFormats(command, FORMATS), ['battleship stats', 'battleship stats --rules classic --json']);
}

async function stats(options: Options, features: readonly Feature[]): Promise<void> {
  const { format, color } = options;
  const progress = new Progress(undefined, 'games read');
  const statistics = await readStatistics({
    features,
    rules: flagRules(options),
    onDamaged: (problem) => {
      progress.clear();
      reportProblem({ ...problem, severity: 'warning' }, color);
    },
    onProgress: async (games) => progress.show(games),
  });
  progress.clear();
  const style = outputStyle(options);
  const lines = {
    text: () => drawStatistics(statistics, { width: stdout.width, height: Number.POSITIVE_INFINITY }, style),
    line: () => describeStatistics(statistics),
    json: () => [printableJson(statisticsJson(statistics))],
  };
  stdout.write(joined(lines[format]()));
}
