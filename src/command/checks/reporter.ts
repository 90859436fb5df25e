import manifest from '../../../package.json' with { type: 'json' };
import { problem } from '../../engine/problem.ts';
import { listed } from '../../engine/words.ts';
import { EXIT, exitCodeFor } from '../../system/exit.ts';
import { type Output, reportProblem, stderr, stdout } from '../../system/output.ts';
import type { Colors } from '../../view/style.ts';
import { junitReport } from './junit.ts';
import type { FileKind } from './many-files.ts';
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
import type { FileSearch } from './search.ts';

const REPORTS = {
  text: textReport,
  json: jsonReport,
  github: () => githubReport(repositoryPath),
  junit: () => junitReport(stdout.colors(false)),
  sarif: () => sarifReport(manifest.version, repositoryUri),
} satisfies Record<string, (colors: Colors) => ReportWriter>;

export type ReportFormat = keyof typeof REPORTS;
export const REPORT_FORMATS = Object.keys(REPORTS);

/** Writes each verdict as it comes, and keeps the exit code. */
export class Reporter {
  readonly #report: ReportWriter;
  readonly #counts = { checked: 0, failed: 0, errors: 0, warnings: 0 };

  constructor(
    private readonly kind: FileKind,
    private readonly options: { readonly format: ReportFormat; readonly color?: boolean },
    private readonly output: Output = stdout,
  ) {
    this.#report = REPORTS[options.format](output.colors(options.color));
  }

  add(verdict: Verdict): void {
    this.#counts.checked++;
    if (!verdict.valid) this.#counts.failed++;
    for (const problem of verdict.problems) {
      this.#counts[`${problem.severity}s`]++;
      if (!problem.line) reportProblem(problem, this.options.color);
      // Set at once, so that it holds even if the reader of the report leaves early.
      if (!verdict.valid)
        process.exitCode = Math.max(Number(process.exitCode ?? 0), exitCodeFor(problem.code));
    }
    this.output.queue(this.#report.add(verdict));
  }

  end({ skipped }: FileSearch): void {
    const { noun, extensions } = this.kind;
    const totals: Totals = { noun, ...this.#counts, skipped };
    if (totals.checked > 0) return void this.output.write(this.#report.end(totals));
    const types = listed(extensions.map((extension) => `.${extension}`));
    const nothingFound = problem('no-input', `found no ${noun}: a folder is searched for ${types} files`);
    process.exitCode = EXIT.trouble;
    reportProblem(nothingFound, this.options.color);
    stderr.write(skippedLine(totals));
    this.output.write(this.#report.end({ ...totals, nothingFound }));
  }
}
