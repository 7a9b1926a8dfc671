import { mkdtempSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { endBy, INTERRUPTS } from '../../core/system/processes.js';
import type { Job, Result } from './job.js';
import { type Answerer, createWorker, type Worker } from './worker-process.js';

interface PoolOptions {
  /** The worker's file. */
  program: string;
  size: number;
  timeoutSeconds: number;
  answer?: Answerer;
  onResult(result: Result): void;
}

const REMOVAL = { recursive: true, force: true, maxRetries: 5 };

/** Runs the biggest first, so that no core is left waiting for one at the end. No worker or clone outlasts it. */
export async function runJobs(jobs: readonly Omit<Job, 'scratch'>[], options: PoolOptions): Promise<void> {
  const { program, size, timeoutSeconds, answer, onResult } = options;
  const queue = jobs.toSorted((a, b) => a.size - b.size);
  const workers = queue.slice(0, size).map(() => createWorker(program, timeoutSeconds, answer));
  const clones = mkdtempSync(join(tmpdir(), 'fluency-fleet-'));

  async function drain(worker: Worker): Promise<void> {
    for (let job = queue.pop(); job; job = queue.pop()) {
      const scratch = join(clones, `clone-${queue.length}`);
      onResult(await worker.run({ ...job, scratch }));
      await rm(scratch, REMOVAL);
    }
    worker.stop();
  }

  function cleanUp(): void {
    queue.length = 0;
    for (const worker of workers) worker.stop();
    rmSync(clones, REMOVAL);
    for (const signal of INTERRUPTS) process.off(signal, interrupt);
    process.off('exit', cleanUp);
  }

  function interrupt(signal: NodeJS.Signals): void {
    cleanUp();
    endBy(signal);
  }

  for (const signal of INTERRUPTS) process.on(signal, interrupt);
  process.on('exit', cleanUp);
  try {
    await Promise.all(workers.map(drain));
  } finally {
    cleanUp();
  }
}
