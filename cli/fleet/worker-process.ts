import { type ChildProcess, fork } from 'node:child_process';
import { messageOf } from '../../core/errors.js';
import { endGroup, HAS_GROUPS } from '../../core/system/processes.js';
import { errorRow } from '../../features/fleet/assemble.js';
import type { Job, Result } from './job.js';

export interface Worker {
  /** Never rejects: a crash or a timeout gives a row with its error, and the next job gets a new process. */
  run(job: Job): Promise<Result>;
  stop(): void;
}

/** Most of what a scan allocates lives until its end, so a large young generation saves copying it again and again. */
const NODE_FLAGS = ['--max-semi-space-size=64'];

export function createWorker(program: string, timeoutSeconds: number): Worker {
  let current: ChildProcess | undefined;
  let settle: ((outcome: Result | string) => void) | undefined;

  function stop(reason = 'The run ended.'): void {
    // This ends git and ssh too. A thread could not be stopped while it waits for one of them, hence a process.
    if (current?.pid) endGroup(current.pid);
    current = undefined;
    settle?.(reason);
  }

  function start(): ChildProcess {
    const child = fork(program, {
      execArgv: NODE_FLAGS,
      detached: HAS_GROUPS,
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const crashed = (cause: string) => {
      if (child === current) stop(`The scan crashed (${cause}).`);
    };
    child.on('message', (result: Result) => child === current && settle?.(result));
    child.on('error', (error) => crashed(messageOf(error)));
    child.on('exit', (code, signal) => crashed(signal ? `${signal}, perhaps for lack of memory` : `exit code ${code}`));
    return child;
  }

  function run(job: Job): Promise<Result> {
    return new Promise((resolve) => {
      const late = `It was stopped after ${timeoutSeconds} s. --timeout allows more.`;
      const timer = setTimeout(stop, timeoutSeconds * 1000, late);
      settle = (outcome) => {
        clearTimeout(timer);
        settle = undefined;
        resolve(typeof outcome === 'string' ? { row: errorRow(job.name, outcome) } : outcome);
      };
      current ??= start();
      current.send(job);
    });
  }

  return { run, stop };
}
