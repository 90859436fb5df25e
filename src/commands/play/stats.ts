import type { Command } from 'commander';
import { readStatistics } from '../../adapters/saves/read-statistics.ts';
import { stdout } from '../../io/output.ts';
import { Progress } from '../../io/progress.ts';
import { printableJson } from '../../notation/text.ts';
import { joined } from '../../render/lines.ts';
import { drawStatistics } from '../../render/screen/history/statistics.ts';
import { describeStatistics, statisticsJson } from '../../render/screen/history/statistics-words.ts';
import { addCommon, addFormats, type CommonOptions, flagRules } from '../options.ts';
import { reportProblem } from '../report.ts';

const FORMATS = ['text', 'line', 'json'] as const;

interface Options extends CommonOptions {
  readonly format: (typeof FORMATS)[number];
}

export function register(program: Command): void {
  const command = program
    .command('stats')
    .description('sum up your finished games; with rule flags, only those under such rules')
    .action(stats);
  addCommon(addFormats(command, FORMATS), ['battleship stats', 'battleship stats --rules classic --json']);
}

async function stats(options: Options): Promise<void> {
  const { format, color } = options;
  const progress = new Progress(undefined, 'games read');
  const statistics = await readStatistics({
    rules: flagRules(options),
    onDamaged: (problem) => {
      progress.clear();
      reportProblem({ ...problem, severity: 'warning' }, color);
    },
    onProgress: async (games) => progress.show(games),
  });
  progress.clear();
  const style = { colors: stdout.colors(color), marks: 'standard', letteredRows: false } as const;
  const lines = {
    text: () => drawStatistics(statistics, { width: stdout.width, height: Number.POSITIVE_INFINITY }, style),
    line: () => describeStatistics(statistics),
    json: () => [printableJson(statisticsJson(statistics))],
  };
  stdout.write(joined(lines[format]()));
}
