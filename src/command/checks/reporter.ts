import type { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { problem } from '../../engine/problem.ts';
import { listed } from '../../engine/words.ts';
import { EXIT, raiseExitCode } from '../../system/exit.ts';
import { type Output, reportProblem, stderr, stdout } from '../../system/output.ts';
import type { Colors } from '../../view/style.ts';
import { addFormats, type CommonOptions } from '../options.ts';
import { csvReport } from './csv.ts';
import { junitReport } from './junit.ts';
import { addSearch, type FileKind, findFiles } from './many-files.ts';
import { repositoryPath, repositoryUri } from './paths.ts';
import {
  githubReport,
  jsonReport,
  type ReportWriter,
  skippedLine,
  type Totals,
  textReport,
  type Verdict,
} from './report.ts';
import { sarifReport } from './sarif.ts';
import type { FileSearch, FoundFile } from './search.ts';

export const REPORTS = {
  text: ({ colors }) => textReport(colors),
  json: jsonReport,
  github: () => githubReport(repositoryPath),
  junit: () => junitReport(stdout.colors(false)),
  sarif: () => sarifReport(manifest.version, repositoryUri),
  csv: ({ fields = {} }) => {
    const columns = Object.entries(fields).flatMap(([name, blank]) => (Array.isArray(blank) ? [] : name));
    return csvReport(columns, stdout.isTerminal);
  },
} satisfies Record<string, (style: Pick<FileKind, 'fields'> & { colors: Colors }) => ReportWriter>;

export type ReportFormat = keyof typeof REPORTS;
export const REPORT_FORMATS = Object.keys(REPORTS);

export interface ReportOptions extends CommonOptions {
  readonly format: ReportFormat;
  readonly each?: boolean;
}

/** Adds the options of a command that reports on many files. */
export function addReport(command: Command, moreFormats: readonly string[] = []): Command {
  command.option('--each', 'fail a named folder that holds nothing to check');
  return addSearch(addFormats(command, [...REPORT_FORMATS, ...moreFormats]));
}

/** Writes each verdict as it comes, and keeps the exit code. */
export class Reporter {
  readonly #report: ReportWriter;
  readonly #counts = { checked: 0, failed: 0, errors: 0, warnings: 0 };

  constructor(
    private readonly kind: FileKind,
    private readonly options: ReportOptions,
    private readonly output: Output = stdout,
  ) {
    this.#report = REPORTS[options.format]({ colors: output.colors(options.color), fields: kind.fields });
  }

  /** The verdicts on each file must be added before the next file is taken. */
  findFiles(paths: readonly string[]): Promise<FileSearch> {
    const { kind, options } = this;
    return findFiles(paths, kind, options, options.each ? this.#demandVerdict.bind(this) : undefined);
  }

  *#demandVerdict(folder: string, files: Iterable<FoundFile>): Generator<FoundFile> {
    const { checked } = this.#counts;
    yield* files;
    if (this.#counts.checked > checked) return;
    const problems = [problem('missing', this.#foundNothing, { file: folder })];
    this.add({ file: folder, valid: false, problems, lines: [], fields: this.kind.fields ?? {} });
  }

  get #foundNothing(): string {
    const { noun, extensions } = this.kind;
    const types = listed(extensions.map((extension) => `.${extension}`));
    return `found no ${noun}: a folder is searched for ${types} files`;
  }

  add(verdict: Verdict): void {
    this.#counts.checked++;
    if (!verdict.valid) this.#counts.failed++;
    for (const problem of verdict.problems) {
      this.#counts[`${problem.severity}s`]++;
      if (!problem.line) reportProblem(problem, this.options.color);
      // Set at once, so that it holds even if the reader of the report leaves early.
      if (!verdict.valid) raiseExitCode(problem.code);
    }
    this.output.queue(this.#report.add(verdict));
  }

  end({ skipped }: FileSearch): void {
    const totals: Totals = { noun: this.kind.noun, ...this.#counts, skipped };
    if (totals.checked > 0) return void this.output.write(this.#report.end(totals));
    const nothingFound = problem('no-input', this.#foundNothing);
    process.exitCode = EXIT.trouble;
    reportProblem(nothingFound, this.options.color);
    stderr.write(skippedLine(totals));
    this.output.write(this.#report.end({ ...totals, nothingFound }));
  }
}
