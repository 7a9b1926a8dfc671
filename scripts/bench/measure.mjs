// Whole-process time and peak memory.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const PEAK_MEMORY_HOOK = join(import.meta.dirname, 'peak-memory.cjs');

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

function runNode(args, options) {
  const result = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe', 'pipe'], ...options });
  if (result.status !== 0 && result.status !== 1) throw new Error(`${args.join(' ')} failed: ${result.stderr}`);
  return result;
}

/** The median milliseconds of each command. They take turns, so that a busy moment hits all alike. */
export function timeSideBySide(commands, runs, cwd) {
  const samples = commands.map(() => []);
  for (let run = 0; run < runs; run += 1) {
    for (const [index, args] of commands.entries()) {
      const start = performance.now();
      runNode(args, { cwd });
      samples[index].push(performance.now() - start);
    }
  }
  return samples.map(median);
}

/** In a run of its own, which also warms the file cache for the timed ones. */
export function peakMegabytes(args, cwd) {
  const { output } = runNode(['--require', PEAK_MEMORY_HOOK, ...args], { cwd });
  return Number(output[3]) / 1024;
}
