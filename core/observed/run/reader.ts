import { join } from 'node:path';
import type { CheckRunRecord, Observations } from '../../model/observations.js';
import { namesFileAndLine, showsCacheHit } from '../command-output.js';
import { type Execution, environmentFor, execute } from './execute.js';
import { obstacleTo } from './missing.js';
import { type PlannedCommand, type PlanRequest, planRun } from './plan.js';

export interface RunProgress {
  /** Called once, before anything starts. */
  planned(commands: readonly Pick<PlannedCommand, 'text' | 'directory'>[]): void;
  started(text: string, again: boolean): void;
  finished(record: CheckRunRecord): void;
}

interface RunRequest extends PlanRequest {
  root: string;
  now: Date;
  env: NodeJS.ProcessEnv;
  timeoutSeconds: number;
  progress?: RunProgress;
}

/** A second run that prints no word of a cache is warm when it saves this much. Less can be noise. */
const WARM = { share: 0.5, seconds: 1 };

function isReused(first: Execution, second: Execution): boolean {
  if (second.exitCode !== 0) return false;
  const saved = first.seconds - second.seconds;
  return showsCacheHit(second.output) || (saved >= WARM.seconds && saved >= first.seconds * WARM.share);
}

async function outcomeOf(command: PlannedCommand, { root, env, timeoutSeconds, progress, whole }: RunRequest) {
  const run = (again: boolean) => {
    progress?.started(command.text, again);
    return execute(command.text, { cwd: join(root, command.directory), env: environmentFor(env), timeoutSeconds });
  };
  const first = await run(false);
  const { seconds } = first;
  if (first.timedOut) return { result: 'timed-out', seconds } as const;
  if (first.exitCode === 0) return { result: 'passed', seconds, cached: isReused(first, await run(true)) } as const;
  const reason = obstacleTo(command, first, whole.files);
  if (reason) return { result: 'could-not-run', reason } as const;
  return { result: 'failed', seconds, namesLine: namesFileAndLine(first.output) } as const;
}

/** Runs the commands one after another, so that they do not slow each other down. */
export async function runChecks(request: RunRequest): Promise<Observations> {
  const { commands, refusals } = planRun(request);
  if (commands.length === 0) {
    const advice = 'Name the commands to run under `records.run` in the configuration.';
    const reason = refusals.length > 0 ? refusals.join(' ') : 'No quick validation command was found.';
    return { records: [], notes: [`Nothing was run. ${reason} ${advice}`] };
  }
  request.progress?.planned(commands);
  const records: CheckRunRecord[] = [];
  for (const command of commands) {
    const { text, directory, layers, quick } = command;
    const stamp = {
      kind: 'check-run',
      reader: 'run',
      source: 'fluency-lint --run',
      time: request.now.toISOString(),
    } as const;
    const record = { ...stamp, command: text, directory, layers, quick, ...(await outcomeOf(command, request)) };
    request.progress?.finished(record);
    records.push(record);
  }
  return { records, notes: refusals };
}
