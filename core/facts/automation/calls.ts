import { anyToolFlagIn, isReadOnlyCall } from '../../catalog/agents/command-lines.js';
import { JOB_SIGNS } from '../../catalog/agents/surroundings.js';
import type { CiJob } from '../../catalog/ci/types.js';
import type { ToolRun } from '../../catalog/runners/types.js';
import { groupBy } from '../../collections.js';
import { baseName, directoryOf, joinPath } from '../../paths.js';
import type { CommandRun } from '../commands/types.js';
import { sourceOfFile } from '../guards/source.js';
import type { Facts } from '../types.js';
import type { AgentCall, AgentJob, Automation } from './types.js';

const PROMPT_FILE = /[\w./-]+/g;
const RETRY_LOOP = /(?:^|[;&] ?)\s{0,40}(?:until|while !) /;
const ENDLESS_LOOP = /\bwhile (?:true|:|\[ 1 \])(?:[ ;]|$)/;

export function readCalls(facts: Facts): Pick<Automation, 'jobs' | 'scripts'> {
  const runs = facts.commands.runs('agent');
  const callOf = (run: ToolRun): AgentCall => ({
    run,
    prompt: promptOf(run, facts),
    missingPrompt: missingPromptOf(run, facts),
    anyTool: anyToolFlagIn(run.argv, facts.knowledge.agents),
    onlyReads: isReadOnlyCall(run.argv, facts.knowledge.agents),
    loop: shellLoop(run, facts),
  });
  return {
    jobs: [...groupBy(runs, ({ command }) => command.job)].flatMap(([job, [first, ...others]]): AgentJob[] =>
      job ? [{ job, calls: [callOf(first), ...others.map(callOf)], ...runsAfter(job, first, facts) }] : [],
    ),
    scripts: runs.filter(({ command }) => command.origin === 'task').map(callOf),
  };
}

function promptOf({ argv, directory }: ToolRun, { files }: Facts): string {
  const text = argv
    .slice(1)
    .map((word) => (word.includes(' ') ? `\n${word}` : word))
    .join(' ')
    .replace(/--[\w-]{1,40}=/g, '\n');
  const named = (text.match(PROMPT_FILE) ?? []).filter((word) => /\.(?:md|txt)$/.test(word));
  return [text, ...named.map((name) => files.text(joinPath(directory, name) ?? '') ?? '')].join('\n');
}

function missingPromptOf({ argv, directory, location }: ToolRun, { files }: Facts): string | undefined {
  const name = JOB_SIGNS.promptFile.exec(argv.join(' '))?.[1];
  const path = name && joinPath(directory, name);
  if (!path || files.exists(path) || files.isIgnored(path) || files.isOutOfSight(path)) return undefined;
  // An earlier step that names the file too may write it. A folder that is not there is made by one.
  const caller = files.text(location.path) ?? '';
  const mayBeMade = caller.split(baseName(path)).length > 2 || !files.isDirectory(directoryOf(path));
  return mayBeMade || JOB_SIGNS.otherCheckout.test(caller) ? undefined : path;
}

/** What runs after the agent in its job, and in the jobs that wait for that one. */
function runsAfter(job: CiJob, agent: CommandRun, facts: Facts) {
  const own = facts.commands.all.filter((command) => command.job === job);
  const sinceStart = own.slice(own.indexOf(agent.command)).flatMap(({ runs }) => runs);
  const waits = (other?: CiJob) => other?.location.path === job.location.path && other.needs.includes(job.name);
  return {
    later: sinceStart.slice(sinceStart.findIndex(({ effects }) => effects.includes('agent')) + 1),
    downstream: facts.commands.all.filter((command) => waits(command.job)).flatMap(({ runs }) => runs),
  };
}

/** The `while true` or `until` that a run stands in, unless it counts its rounds. */
function shellLoop({ location }: ToolRun, { files }: Facts): AgentCall['loop'] {
  const lines = sourceOfFile(files, location.path)?.lines ?? [];
  const start = lines.slice(0, location.line).findLastIndex((line) => ENDLESS_LOOP.test(line) || RETRY_LOOP.test(line));
  if (start === -1) return undefined;
  const end = lines.findIndex((line, index) => index >= start && /(?:^|;) {0,40}done\b/.test(line));
  const body = lines.slice(start, end + 1).join('\n');
  if (end < location.line - 1 || /-[gl][te] |\bread /.test(body)) return undefined;
  const kind = RETRY_LOOP.test(body) || /\b(?:break|exit|return)\b/.test(body) ? 'until-done' : 'endless';
  return { kind, location: { path: location.path, line: start + 1 } };
}
