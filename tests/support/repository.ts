import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'fluency-test-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

const SETTINGS = [
  'user.name=Test',
  'user.email=test@example.com',
  'commit.gpgsign=false',
  'core.autocrlf=false',
  'core.symlinks=true',
];

export function git(root, ...args) {
  const settings = SETTINGS.flatMap((setting) => ['-c', setting]);
  return execFileSync('git', [...settings, ...args], { cwd: root, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** Writes text, bytes or `{ symlink }` to each path. Null deletes it. */
export function writeFiles(root, files) {
  // Links come last, since Windows looks at the target to choose between a link to a file and one to a folder.
  const isLink = ([, content]) => Number(Boolean(content?.symlink));
  for (const [path, content] of Object.entries(files).sort((a, b) => isLink(a) - isLink(b))) {
    const target = join(root, path);
    rmSync(target, { recursive: true, force: true });
    if (content === null) continue;
    mkdirSync(dirname(target), { recursive: true });
    if (content.symlink) symlinkSync(content.symlink, target);
    else writeFileSync(target, content, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 });
  }
}

/** A folder without git, removed when the tests end. */
export function createFolder(files = {}) {
  const root = mkdtempSync(join(scratch, 'repo-'));
  writeFiles(root, files);
  return root;
}

export function commit(root, files, message = 'Change') {
  writeFiles(root, files);
  git(root, 'add', '--all');
  git(root, 'commit', '--quiet', '--allow-empty', '--message', message);
  return git(root, 'rev-parse', 'HEAD');
}

/** A git repository on `main` with the files in one commit. */
export function createRepository(files = {}) {
  const root = createFolder();
  git(root, 'init', '--quiet', '--initial-branch=main');
  commit(root, files, 'Start');
  return root;
}
