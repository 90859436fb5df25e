import type { Command } from 'commander';
import type { Verdict } from '../../command/checks/report.ts';
import { REPORT_FORMATS, REPORTS, type ReportFormat } from '../../command/checks/reporter.ts';
import {
  addCommon,
  addFormats,
  type CommonOptions,
  outputStyle,
  rulesOf,
  wholeNumber,
} from '../../command/options.ts';
import { assertFleetFits } from '../../engine/layouts/random-layout.ts';
import { fail, problem } from '../../engine/problem.ts';
import { EXIT, exitOnStopSignal } from '../../system/exit.ts';
import { stdout } from '../../system/output.ts';
import { joined } from '../../view/lines.ts';
import { type CheckResult, checkBot } from './checks.ts';
import { checksJson, messageOf, renderCheck, renderVerdict } from './checks-view.ts';
import { type Entrant, parseEntrant, programFileOf } from './entrant.ts';
import { DEFAULTS, PLAYER_HELP, timeoutOption } from './options.ts';

interface Options extends CommonOptions {
  readonly format: ReportFormat;
  readonly games: number;
  readonly timeout?: number;
}

export function register(program: Command): void {
  const command = program
    .command('check-bot')
    .description('check that a bot keeps the protocol')
    .argument('<player>', PLAYER_HELP)
    .option('--games <number>', 'how many games one process must play in a row', wholeNumber(2, 1_000_000), 5)
    .addOption(timeoutOption())
    .allowExcessArguments()
    .action((player: string, options: Options) =>
      command.args.length > 1
        ? fail('usage', 'put the whole command in quotes, as in "python3 bot.py"')
        : check(player, options),
    );
  addCommon(addFormats(command, REPORT_FORMATS), [
    'battleship check-bot "battleship bot normal"',
    'battleship check-bot "battleship bot easy" --rules salvo --format junit',
  ]);
}

async function check(player: string, options: Options): Promise<void> {
  // A pass or fail must be the same at every run, so the seed is not left to chance.
  const { format, games, seed = 0, timeout = DEFAULTS.timeout } = options;
  const [entrant, rules, style] = [asProgram(parseEntrant(player)), rulesOf(options), outputStyle(options)];
  assertFleetFits(rules);
  exitOnStopSignal();
  const results: CheckResult[] = [];
  for await (const result of checkBot(entrant, { rules, seed, timeout, games })) {
    results.push(result);
    if (!result.passed) process.exitCode = EXIT.wrongInput;
    if (format === 'text') stdout.write(joined(renderCheck(result, style)));
  }
  if (format === 'text') stdout.write(joined([renderVerdict(results, style)]));
  else if (format === 'json') stdout.write(joined([checksJson(results)]));
  else {
    const report = REPORTS[format](style);
    const verdicts = results.map((result) => verdictOn(result, programFileOf(entrant) ?? entrant.command));
    for (const verdict of verdicts) stdout.queue(report.add(verdict));
    const failed = results.filter(({ passed }) => !passed).length;
    const errors = results.filter(({ evidence }) => evidence).length;
    stdout.write(
      report.end({ noun: 'point', checked: results.length, failed, errors, warnings: failed - errors }),
    );
  }
}

/** A level is checked as `battleship bot` runs it. */
function asProgram(entrant: Entrant): Entrant {
  const { name, level } = entrant;
  return level ? { name, command: `"${process.execPath}" "${process.argv[1]}" bot ${level}` } : entrant;
}

function verdictOn(result: CheckResult, file: string): Verdict {
  const { name, passed, evidence } = result;
  const failure = problem('protocol', `${name}: ${messageOf(result)}`, { file });
  // A check that was not tried is no further fault.
  const problems = passed ? [] : [evidence ? failure : { ...failure, severity: 'warning' as const }];
  return { file, name, valid: passed, problems, lines: [], fields: {} };
}
