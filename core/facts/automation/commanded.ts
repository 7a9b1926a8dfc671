import type { CiJob } from '../../catalog/ci/types.js';
import type { Lexicon } from '../../catalog/languages/types.js';
import type { ToolRun } from '../../catalog/runners/types.js';
import { GENERATED_HEADER } from '../../catalog/tools/generated.js';
import { groupBy, uniqueBy } from '../../collections.js';
import { baseName, joinPath } from '../../paths.js';
import type { CommandRun } from '../commands/types.js';
import { sourceOfFile } from '../guards/source.js';
import type { ReadContext } from '../types.js';
import { asksToChangeCode, asksToDeliver, asksToPropose, ordersIn, setsCap, speaksOfChecks } from './prompts.js';
import type { AgentWorkflow } from './types.js';

const ANY_TOOL_FLAGS = [
  '--dangerously-skip-permissions',
  '--dangerously-bypass-approvals-and-sandbox',
  '--allow-all-tools',
  '--yolo',
  'bypassPermissions',
  'danger-full-access',
];
const ANY_TOOL_VALUE = /--allowed[-_]?tools[= ]["']?\*["']?(?:\s|$)|--approval-mode[= ]yolo/i;
const TOOL_LIMIT = /disallowed[-_]?tools|--deny-tool|--tools\b/i;
const ALLOWED_TOOLS = /^--allowed[-_]?tools=(.{1,2000})$/is;
const WRITING_TOOL =
  /Edit|Write|mcp__|\$|Bash(?!\()|Bash\((?:\*|git[: ](?:\*|commit|push|apply)|gh[: ](?:\*|pr create|api))/;
const PUSH = /^git .{0,80}push\b|git-auto-commit|add-and-commit|github-push-action/;
const ON_REQUEST = /\b(?:comment|review)\.body\b/;
const FAILURE_ROUTE = /failure|failed|always\(\)|slack|notif|assignee|reviewer/i;
const PROMPT_FILE = /[\w./-]+/g;
/** A prompt that is put together while the job runs. */
const UNSEEN_PROMPT = [
  /\$\{\{ ?(?:steps|needs|env|inputs|runner)\./,
  /\$\(|(?:^| )\$\{?\w+\}?(?: |$)/m,
  /(?:^| )\/[\w:-]+(?: |$)/m,
];
const PROSE_WORK = /\b(?:changelog|release notes|readme|documentation|docs|translat\w+|report|digest)\b/i;
/** A prompt states its purpose in this many sentences. */
const OPENING_ORDERS = 6;
const LONGEST_HEADER = 200;
const RETRY_LOOP = /(?:^|[;&] ?)\s{0,40}(?:until|while !) /;
const ENDLESS_LOOP = /\bwhile (?:true|:|\[ 1 \])(?:[ ;]|$)/;

/** The CI jobs that start an agent, and the scripts that start one in a loop. */
export function commandedWorkflows(context: ReadContext, lexicon: Lexicon): AgentWorkflow[] {
  const runs = context.facts.commands.runs('agent');
  const inJobs = [...groupBy(runs, ({ command }) => command.job)].flatMap(([job, jobRuns]) =>
    job ? [jobWorkflow(job, jobRuns, context, lexicon)] : jobRuns.flatMap((run) => scriptWorkflow(run, context) ?? []),
  );
  return uniqueBy(inJobs, ({ location }) => `${location.path}:${location.line}`);
}

function anyToolFlag({ argv }: ToolRun): string | undefined {
  const text = argv.join(' ');
  if (TOOL_LIMIT.test(text)) return undefined;
  return ANY_TOOL_FLAGS.find((flag) => text.includes(flag)) ?? ANY_TOOL_VALUE.exec(text)?.[0].trim();
}

/** It is given a list of tools, and none of them can change a file. */
function onlyReads({ argv }: ToolRun): boolean {
  const lists = argv.flatMap((word) => ALLOWED_TOOLS.exec(word)?.[1] ?? []);
  return lists.length > 0 && !lists.some((tools) => WRITING_TOOL.test(tools));
}

/** The arguments of a run, with the text of the prompt files that they name. */
function promptOf({ argv, directory }: ToolRun, { files }: ReadContext): string {
  const text = argv
    .slice(1)
    .map((word) => (word.includes(' ') ? `\n${word}` : word))
    .join(' ')
    .replace(/--[\w-]{1,40}=/g, '\n');
  const named = (text.match(PROMPT_FILE) ?? []).filter((word) => /\.(?:md|txt)$/.test(word));
  return [text, ...named.map((name) => files.text(joinPath(directory, name) ?? '') ?? '')].join('\n');
}

/** A job that follows a scheduled workflow has no schedule of its own. The limits of a generated one are not set in it. */
function hasOwnSchedule({ triggers, location }: CiJob, { files }: ReadContext): boolean {
  const text = triggers.includes('schedule') ? files.text(location.path) : undefined;
  if (text === undefined || GENERATED_HEADER.test(text.slice(0, LONGEST_HEADER))) return false;
  return text.includes('cron') || !text.includes('workflow_run');
}

function jobWorkflow(
  job: CiJob,
  runs: [CommandRun, ...CommandRun[]],
  context: ReadContext,
  lexicon: Lexicon,
): AgentWorkflow {
  const { facts, files } = context;
  const [first] = runs;
  const prompt = runs.map((run) => promptOf(run, context)).join('\n');
  const orders = ordersIn(prompt, lexicon);

  const { later, downstream } = runsAfter(job, first, context);
  const calls = later.map(({ argv }) => argv.join(' '));

  const proposes = [...orders, ...calls].some(asksToPropose);
  const pushes = orders.some(asksToDeliver) || calls.some((call) => PUSH.test(call));
  const isAskedFor = ON_REQUEST.test(job.condition ?? '') || job.approval !== undefined;
  // What is proposed, or pushed to a proposal, meets the checks and the review of any other change.
  const isReviewed = proposes || job.preMerge || runs.length > 1;
  const isChecked = [...later, ...downstream].some((run) => run.canFail && facts.validation.isReal(run));
  const isUnseen = UNSEEN_PROMPT.some((pattern) => pattern.test(prompt));
  const ownCheck = speaksOfChecks(prompt, lexicon) ? 'self' : 'none';

  return {
    kind: 'ci',
    name: job.name,
    location: first.location,
    chain: first.chain,
    directory: '',
    changesCode:
      (proposes || pushes || orders.slice(0, OPENING_ORDERS).some(asksToChangeCode)) &&
      !isAskedFor &&
      !runs.every(onlyReads) &&
      !PROSE_WORK.test(orders.slice(0, OPENING_ORDERS).join(' ')),
    loop:
      shellLoop(first, context) ??
      (hasOwnSchedule(job, context) ? { kind: 'schedule', location: first.location } : undefined),
    capped:
      job.timeoutMinutes !== undefined || setsCap(prompt) || /\btimeout/i.test(files.text(first.location.path) ?? ''),
    anyTool: runs.map(anyToolFlag).find(Boolean),
    verification: isReviewed || isChecked || isUnseen ? 'separate' : ownCheck,
    hasOwner: FAILURE_ROUTE.test(files.text(job.location.path) ?? ''),
  };
}

/** What runs after the agent in its job, and in the jobs that wait for that one. */
function runsAfter(job: CiJob, agent: CommandRun, { facts }: ReadContext) {
  const own = facts.commands.all.filter((command) => command.job === job);
  const sinceStart = own.slice(own.indexOf(agent.command)).flatMap(({ runs }) => runs);
  const waits = (other?: CiJob) => other?.location.path === job.location.path && other.needs.includes(job.name);
  return {
    later: sinceStart.slice(sinceStart.findIndex(({ effects }) => effects.includes('agent')) + 1),
    downstream: facts.commands.all.filter((command) => waits(command.job)).flatMap(({ runs }) => runs),
  };
}

/** The `while true` or `until` that a run stands in, unless it counts its rounds. */
function shellLoop({ location }: ToolRun, { files }: ReadContext): AgentWorkflow['loop'] {
  const lines = sourceOfFile(files, location.path)?.lines ?? [];
  const start = lines.slice(0, location.line).findLastIndex((line) => ENDLESS_LOOP.test(line) || RETRY_LOOP.test(line));
  if (start === -1) return undefined;
  const end = lines.findIndex((line, index) => index >= start && /(?:^|;) {0,40}done\b/.test(line));
  const body = lines.slice(start, end + 1).join('\n');
  if (end < location.line - 1 || /-[gl][te] |\bread /.test(body)) return undefined;
  const kind = RETRY_LOOP.test(body) || /\b(?:break|exit|return)\b/.test(body) ? 'until-done' : 'endless';
  return { kind, location: { path: location.path, line: start + 1 } };
}

function scriptWorkflow(run: CommandRun, context: ReadContext): AgentWorkflow | undefined {
  const loop = run.command.origin === 'task' ? shellLoop(run, context) : undefined;
  if (!loop) return undefined;
  const { location, chain, directory } = run;
  const known = { changesCode: false, capped: false, verification: 'separate', hasOwner: true } as const;
  return {
    ...known,
    kind: 'script',
    name: baseName(location.path),
    location,
    chain,
    directory,
    loop,
    anyTool: anyToolFlag(run),
  };
}
