import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The ways to look at one repository. */
export const VIEWS = {
  scan: [],
  claude: ['--agent', 'claude-code'],
  codex: ['--agent', 'codex'],
  workspaces: ['--workspaces'],
};

function digestOf(build) {
  const chunks = join(build, 'dist/chunks');
  const hash = createHash('sha256');
  for (const name of readdirSync(chunks).sort()) {
    if (name.endsWith('.js')) hash.update(readFileSync(join(chunks, name)));
  }
  return hash.digest('hex').slice(0, 16);
}

/** A refusal is a result too, such as that of `--workspaces` where there are none. */
function scanWith(build, { folder, view }) {
  const args = [join(build, 'dist/cli.js'), folder, '--no-config', '--json', ...VIEWS[view]];
  return new Promise((resolve) => {
    execFile(process.execPath, args, { maxBuffer: 2 ** 28 }, (_error, stdout, stderr) => {
      resolve(stdout === '' ? JSON.stringify({ error: stderr.split('\n')[0] }) : stdout);
    });
  });
}

/** Gives a build's report of a scan. With `store`, each is made only once. */
export function reporter(build, store) {
  const digest = digestOf(build);
  return async (scan) => {
    const kept = store && join(store, digest, `${scan.commit}.${scan.view}.json`);
    if (kept && existsSync(kept)) return JSON.parse(readFileSync(kept, 'utf8'));
    const text = await scanWith(build, scan);
    if (kept) {
      mkdirSync(dirname(kept), { recursive: true });
      writeFileSync(kept, text);
    }
    return JSON.parse(text);
  };
}
