import type { Settings } from '../../core/config/settings.js';
import { CodeRefused } from '../../core/config/trust.js';
import { UsageError } from '../../core/errors.js';
import type { FormatContext, Report } from '../../core/model/report.js';
import { connectionFrom } from '../../core/observed/github/connection.js';
import { hasGitDirectory } from '../../core/snapshot/git.js';
import { locate } from '../../core/snapshot/locate.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import { withoutLevelNotes } from '../../core/suppression/gaps.js';
import { diffMarkdown } from '../../formatters/diff/markdown.js';
import { diffStylish } from '../../formatters/diff/stylish.js';
import { hasNews } from '../../formatters/diff/summary.js';
import { annotationsOf } from '../../formatters/github.js';
import { markdown } from '../../formatters/markdown.js';
import { sarif } from '../../formatters/sarif.js';
import { stylish } from '../../formatters/stylish.js';
import { writeNamedFile } from '../destination.js';
import { compareRevisions } from '../operations/comparison.js';
import { plainContext } from '../output.js';
import { assess } from '../project/assess.js';
import { openBaseline } from '../project/baseline-file.js';
import { scanFailures } from '../project/baseline-version.js';
import { gateFor } from '../project/gate.js';
import { settingsFor } from '../project/open.js';
import { sourcesFor } from '../project/sources.js';
import { print } from '../streams.js';
import { publishComment } from './comment.js';
import { readEvent } from './event.js';
import { deepen, fetchSides, openCheckout } from './fetch.js';
import { type Inputs, readInputs } from './inputs.js';
import { installPacks } from './packs.js';
import { annotate, type Environment, setOutputs, writeSummary } from './runner.js';

interface Result {
  report: Report;
  settings: Settings;
  delta?: number | null;
  log: string;
  summary: string;
  /** Whether the summary is worth a new comment. */
  hasNews: boolean;
  /** The findings that this run answers for. */
  findings: Report['findings'];
  failures: readonly string[];
}

/** Gives the exit code. */
export async function runAction(env: Environment): Promise<number> {
  const inputs = readInputs(env);
  const event = readEvent(env);
  const { root, scope } = locate(inputs.path);
  if (!hasGitDirectory(root)) throw new UsageError('There is no git repository here. Run actions/checkout first.');

  installPacks(inputs.packs, root, env);
  const checkout = openCheckout(root, env, inputs.token);
  deepen(checkout);
  const sides = fetchSides(checkout, event, inputs.baseRef);
  const result = sides ? await compare(inputs, sides) : await scanAlone(inputs, root, scope, !event.isPrivileged);
  const { report, settings, summary, failures } = result;

  print(result.log);
  const alerts = withoutLevelNotes({ submetrics: report.submetrics, findings: result.findings });
  for (const annotation of annotationsOf(alerts)) print(`${annotation}\n`);
  setOutputs(env, { score: report.score, level: report.ladder?.level, delta: result.delta });
  writeSummary(env, summary);
  if (inputs.sarifFile) writeNamedFile(inputs.sarifFile, sarif(report, contextOf(settings)), [root]);
  for (const failure of failures) annotate('error', failure);
  if (inputs.comment && event.pullRequest) {
    await publishComment(connectionFrom(env, inputs.token), event.pullRequest, scope, result);
  }
  return failures.length > 0 ? 1 : 0;
}

const contextOf = ({ registry }: Settings): FormatContext => ({ ...plainContext(registry), columns: 120 });

/** Only the base's code runs, and those who can merge into the base can edit the workflow too. */
async function compare(inputs: Inputs, sides: { base: string; head: string }): Promise<Result> {
  const { diff, report, settings } = await compareRevisions({ ...inputs, ...sides, trust: true });
  for (const caveat of diff.caveats) annotate('warning', caveat);
  return {
    report,
    settings,
    delta: diff.delta,
    log: diffStylish(diff, contextOf(settings)),
    summary: diffMarkdown(diff),
    hasNews: hasNews(diff),
    findings: diff.findings.added,
    failures: diff.failures,
  };
}

/** A push or a schedule has no base, so the commit is judged as the command line would judge it. */
async function scanAlone(inputs: Inputs, root: string, scope: string, trust: boolean): Promise<Result> {
  if (inputs.maxDrop !== undefined) annotate('notice', 'This event has no base, so max-drop needs base-ref to apply.');
  const snapshot = await openSnapshot({ root });
  const settings = await settingsFor(snapshot, scope, { ...inputs, trust }).catch((error) => {
    if (!(error instanceof CodeRefused)) throw error;
    const cause = `${error.source.label} is code, and under this event the checkout may be a stranger’s.`;
    throw new UsageError(`${cause} Set base-ref, so that the base’s configuration judges it.`);
  });
  const project = { snapshot, scope, settings, sources: sourcesFor(inputs, snapshot) };
  const stored = openBaseline(project, {});
  const report = await assess(project, stored?.baseline);
  return {
    report,
    settings,
    log: stylish(report, contextOf(settings)),
    summary: markdown(report, contextOf(settings)),
    hasNews: true,
    findings: report.findings,
    failures: await scanFailures(report, gateFor(settings, inputs, stored !== undefined), project, stored),
  };
}
