import { type ChildProcess, fork } from 'node:child_process';
import { messageOf } from '../../core/errors.js';
import type { Observations } from '../../core/model/observations.js';
import { endGroup, HAS_GROUPS } from '../../core/system/processes.js';
import { errorRow } from '../../features/fleet/assemble.js';
import type { Answer, Job, Question, Result } from './job.js';

export type Answerer = (name: string, question: Question) => Promise<Observations>;

export interface Worker {
  /** Never rejects: a crash or a timeout gives a row with its error, and the next job gets a new process. */
  run(job: Job): Promise<Result>;
  stop(): void;
}

/** Most of what a scan allocates lives until its end, so a large young generation saves copying it again and again. */
const NODE_FLAGS = ['--max-semi-space-size=64'];

export function createWorker(program: string, timeoutSeconds: number, answer?: Answerer): Worker {
  let current: ChildProcess | undefined;
  let settle: ((outcome: Result | string) => void) | undefined;
  let reply: ((question: Question) => void) | undefined;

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
    child.on('message', (message: Result | Question) => {
      if (child !== current) return;
      if ('row' in message) settle?.(message);
      else reply?.(message);
    });
    child.on('error', (error) => crashed(messageOf(error)));
    child.on('exit', (code, signal) => crashed(signal ? `${signal}, perhaps for lack of memory` : `exit code ${code}`));
    return child;
  }

  function run(job: Job): Promise<Result> {
    return new Promise((resolve) => {
      const late = `It was stopped after ${timeoutSeconds} s. --timeout allows more.`;
      const deadline = performance.now() + timeoutSeconds * 1000;
      let timer = setTimeout(stop, timeoutSeconds * 1000, late);
      // The clock stands still while a repository waits for its turn at the host, or for a rate limit.
      reply = async (question) => {
        const [asker, left] = [current, deadline - performance.now()];
        clearTimeout(timer);
        const message: Answer | undefined = await answer?.(job.name, question).then(
          (observations) => ({ observations }),
          (error) => ({ refusal: messageOf(error) }),
        );
        if (asker !== current) return;
        timer = setTimeout(stop, Math.max(0, left), late);
        if (message) asker?.send(message);
      };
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
