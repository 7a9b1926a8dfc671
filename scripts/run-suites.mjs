// Runs the named test files in this process.
import { resolve } from 'node:path';
import { run } from 'uvu/run';

// Inside a git hook these would point the tests' own repositories at this one.
for (const name of ['GIT_DIR', 'GIT_INDEX_FILE', 'GIT_WORK_TREE']) delete process.env[name];

await run(process.argv.slice(2).map((name) => ({ name, file: resolve(name) })));
