import type { Command, CommandRun, Files, Location, Mask } from '../../../core/unstable.js';
import {
  CHECKING_TASKS,
  type CheckItem,
  DISCARDS,
  defineAnalysis,
  type Effect,
  type Facts,
  FEEDS_REVIEW,
  forgivingFlagOf,
  hasFlag,
  hasWord,
  isEveryday,
  isGit,
  list,
  memoizeWeakly,
  placeKey,
  RULE_CHECKS,
  SECURITY_CHECKS,
  stepOf,
  unique,
  uniqueBy,
  wordsOf,
} from '../../../core/unstable.js';

/** A check in CI, or in a task for checks, whose failure is thrown away. */
export interface MaskedCheck extends CheckItem {
  security: boolean;
  /** The task's command, when no CI job reaches the check. */
  task?: string;
  /** What throws it away, as written. */
  reason: string;
  cause?: Mask['cause'];
  /** For a tool that exits 0 whatever it finds: how to make it fail. */
  remedy?: string;
  /** The same tool can fail CI in another place. */
  gatesElsewhere: boolean;
  /** Its name or its arguments show that it is there to write a report, or is meant to be optional. */
  reportsOnly: boolean;
}

const SECURITY: readonly Effect[] = SECURITY_CHECKS;
const REWRITES: readonly Effect[] = ['fix', 'generate', 'snapshot-update'];
const lineAt = ({ path, line }: Location, files: Files): string =>
  (files.text(path) ?? '').split('\n', line).at(-1) ?? '';
const REPORTING_WORDS =
  list(`report, reports, sarif, baseline, annotate, annotations, comment, summary, metrics, stats, advisory,
  informational, optional, experimental, nightly, beta, canary, next, head, flaky, unstable, quarantine, quarantined,
  nonblocking, blocking, warn, warning, benchmark, bench, retry, attempt, preview, reviewdog, autofix`);
const REPAIRING_WORDS = list('fix, autofix, commit, diff, suggester');
const RESULT_FILES = list('junit, junitxml, trx');
const REPORT_FORMATS = list('sarif, json, xml, checkstyle, html, codeclimate, gitlab, junit, template');

const SAYS_OPTIONAL = /\b(?:informational|advisory|non-?blocking|report[- ]only|warn(?:ings?)?[- ]only)\b/i;
const WRITES_ANNOTATIONS = / --(?:output-)?format[= ]github\b/;
const LINES_OF_COMMENT = 4;

/** A task's description, or a comment at the mask or just above it, says that the check is meant not to fail. */
function isSaidToBeOptional({ command }: CommandRun, { location: { path, line } }: Mask, files: Files): boolean {
  const lines = (files.text(path) ?? '').split('\n', line).slice(-LINES_OF_COMMENT);
  const comments = lines.map((text) => text.split('# ')[1] ?? '');
  const descriptions = command.tasks.filter(({ location }) => location.path === path && location.line <= line);
  const [own] = descriptions.toSorted((a, b) => b.location.line - a.location.line);
  return [...comments, own?.description ?? ''].some((text) => SAYS_OPTIONAL.test(text));
}

const taskNamesOf = memoizeWeakly(({ tasks }: Command) => unique(tasks.map(({ name }) => name)));

/** A linter that repairs as it goes is still a check where it is named as one, and nothing is committed. */
function isThereToRewrite({ effects, command }: CommandRun): boolean {
  if (!effects.some((effect) => REWRITES.includes(effect))) return false;
  const names = [stepOf(command)?.name ?? '', ...taskNamesOf(command)].join(' ');
  const work = command.job?.steps.map(({ run }) => ('text' in run ? run.text : run.argv[0])).join(' ');
  const repairs = work === undefined || hasWord(`${command.job?.name} ${names} ${work}`, REPAIRING_WORDS);
  return repairs || !effects.includes('lint') || !hasWord(names, CHECKING_TASKS);
}

function reportsOnly(run: CommandRun, testsGate: boolean): boolean {
  const { command, argv, chain, effects } = run;
  // The step that publishes the results may fail on them.
  if (run.mask?.cause && command.job?.artifacts && hasWord(argv.join(' '), RESULT_FILES)) return true;
  const names = [command.job?.name ?? '', stepOf(command)?.name ?? '', ...taskNamesOf(command)];
  if (names.some((name) => hasWord(name, REPORTING_WORDS))) return true;
  // Tests that write a report are still the tests, unless others stand guard.
  if (effects.includes('test') && !testsGate) return false;
  // An action takes a whole command line as one input.
  const words = argv.slice(1).flatMap(wordsOf);
  const step = stepOf(command)?.run;
  return (
    (step !== undefined && 'text' in step && step.text.includes('::warning')) ||
    (run.advisory === true && !run.remedy && !forgivingFlagOf(run)) ||
    names.some((name) => hasWord(name, ['coverage'])) ||
    chain.some((link) => hasWord(link.text, FEEDS_REVIEW)) ||
    hasFlag({ argv: ['', ...words] }, '-o', '--output', '--output-file') ||
    words.some((word) => REPORT_FORMATS.includes(word.replace(/^--?(?:[\w-]{1,30}=)?/, '')))
  );
}

/** Whether any command on the way to the run keeps its output or passes it on, for something else to judge. */
function isOutputUsed({ chain }: CommandRun, files: Files): boolean {
  return chain.some((link) => {
    const line = lineAt(link, files);
    const start = Math.max(0, line.indexOf(link.text.split(' ', 1)[0] ?? ''));
    return /[$<]\(|`/.test(line.slice(0, start)) || /[|>]|\\$/.test(line.slice(start));
  });
}

/** What throws the failure away for good. */
function discardOf(run: CommandRun, files: Files): Mask | undefined {
  const { mask, location, command } = run;
  // The job is reported as a whole.
  if (mask?.cause === 'dead-filter') return undefined;
  if (mask?.cause && lineAt(mask.location, files).trim() !== 'exit 0') return mask;
  if (mask && DISCARDS.some((pattern) => pattern.test(mask.reason))) return mask;
  if (mask)
    return lineAt(mask.location, files).trim() === 'exit 0' ? { reason: 'exit 0', location: mask.location } : undefined;
  const reason = forgivingFlagOf(run);
  if (!reason) return run.remedy && !isOutputUsed(run, files) ? { reason: run.tool, location } : undefined;
  // A script, a pipe or a file may hand the output to something that judges it.
  return command.scripts.length > 0 || /[|>]|\$\(/.test(lineAt(location, files)) ? undefined : { reason, location };
}

/** A task for checks, all of which are made unable to fail. */
const isToothlessTask = ({ task, runs }: Command): boolean =>
  CHECKING_TASKS.includes(task?.name ?? '') && !runs.some((run) => run.canFail && run.effects.length > 0);

function findMaskedChecks({ commands, files }: Facts): MaskedCheck[] {
  const checks = commands.runs('test', ...RULE_CHECKS, ...SECURITY_CHECKS);
  const inCi = checks.filter(({ command }) => command.job);
  const gates = inCi.filter((run) => run.canFail);
  const gating = new Set(gates.map((run) => run.tool));
  const testsGate = gates.some(({ effects }) => effects.includes('test'));
  const toothless = new Set(commands.all.filter(isToothlessTask));
  const masked = [...inCi, ...checks.filter(({ command }) => toothless.has(command))].flatMap((run) => {
    const { effects, tool, chain, command } = run;
    if (run.canFail || !isEveryday(command) || run.grade === 'declared') return [];
    const mask = discardOf(run, files);
    if (!mask || isGit(run) || isThereToRewrite(run)) return [];
    const security = effects.every((effect) => SECURITY.includes(effect));
    const raisesAlerts = security && WRITES_ANNOTATIONS.test(run.argv.join(' '));
    const isOptional = raisesAlerts || reportsOnly(run, testsGate) || isSaidToBeOptional(run, mask, files);
    const verdict = { security, gatesElsewhere: gating.has(tool), reportsOnly: isOptional };
    return [
      {
        title: tool,
        ...mask,
        chain,
        task: command.task?.command,
        remedy: run.mask ? undefined : run.remedy,
        ...verdict,
      },
    ];
  });
  return uniqueBy(masked, ({ title, location }) => `${title} ${placeKey(location)}`);
}

export const maskedChecksOf = defineAnalysis('masked checks', findMaskedChecks);
