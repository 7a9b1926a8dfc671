// Runs the uvu suites, split over the machine's cores. Arguments keep only the files whose path holds one of them.
// --system runs the suites that drive outside programs, and only those.
import { spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

const root = join(import.meta.dirname, '..');
const SHARDS_PER_CORE = 4;
/** Each shard loads the whole source, so a few suites are quicker in one. */
const FEWEST_IN_SHARD = 15;
const isSystem = process.argv.includes('--system');
const filters = process.argv.slice(2).filter((argument) => argument !== '--system');
const files = readdirSync(join(root, 'tests'), { recursive: true })
  .map((file) => `tests/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && file.startsWith('tests/system/') === isSystem)
  .filter((file) => filters.length === 0 || filters.some((filter) => file.includes(filter)))
  .sort();

function tally(output, exitCode) {
  const count = (label) => Number(output.match(new RegExp(`^ {2}${label}: +(\\d+)`, 'm'))?.[1] ?? 0);
  const passed = count('Passed');
  // A process that dies or stalls prints no totals, which must not pass.
  const broke = exitCode !== 0 || count('Total') === 0;
  return { passed, failed: Math.max(count('Total') - passed, broke ? 1 : 0) };
}

// Node.js reads extra certificates at every start, and only the system tests reach a registry.
const env = isSystem ? process.env : { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

function runShard(shard) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'scripts/run-suites.mjs', ...shard], { cwd: root, env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
    });
  }
  return new Promise((resolve) => {
    child.on('close', (exitCode) => {
      process.stdout.write(output);
      resolve(tally(stripVTControlCharacters(output), exitCode));
    });
  });
}

// Suites differ widely in length, so there are more shards than cores, and a free core takes the next.
const shardCount = Math.min(
  availableParallelism() * SHARDS_PER_CORE,
  isSystem ? files.length : Math.ceil(files.length / FEWEST_IN_SHARD),
);
const shards = Array.from({ length: shardCount }, (_, shard) =>
  files.filter((_, index) => index % shardCount === shard),
);
const results = [];
async function runWhatIsLeft() {
  while (shards.length > 0) results.push(await runShard(shards.shift()));
}
await Promise.all(Array.from({ length: availableParallelism() }, runWhatIsLeft));

const passed = results.reduce((sum, result) => sum + result.passed, 0);
const failed = results.reduce((sum, result) => sum + result.failed, 0);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 && passed > 0 ? 0 : 1;
