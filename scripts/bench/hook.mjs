// The agent hook after several kinds of turn, against a bare start of Node.js and against a full scan.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { git } from './generate.mjs';
import { median } from './measure.mjs';

const CLI = join(import.meta.dirname, '../../dist/cli.js');
const HOOK = [CLI, 'hook', '--no-config'];
const BARE = { name: 'node -e 0', args: ['-e', '0'] };
const SCAN = { name: 'a scan', args: [CLI, '--no-config', '--json'] };
const RUNS = 3;
const SOURCE_FILE = /^(?!.*(?:test|spec|config|example|scripts?\/))[^.].*\/.*\.(c|cs|go|java|js|php|py|rb|rs|ts)$/i;
const GUIDES = ['AGENTS.md', 'CLAUDE.md', 'README.md'];
const MANIFESTS = ['package.json', 'pyproject.toml', 'Cargo.toml', 'go.mod', 'pom.xml', 'composer.json', 'Makefile'];

/** Milliseconds by the clock, and of the processor with git's share. Only a shell is told that of grandchildren. */
function timeOnce(args, cwd, scratch) {
  // A session remembers what it has judged, so each run is a new one.
  const input = JSON.stringify({ hook_event_name: 'Stop', session_id: randomUUID(), stop_hook_active: false, cwd });
  const script = 'TIMEFORMAT="%3R %3U %3S"; time "$@" >/dev/null';
  const env = { ...process.env, LC_ALL: 'C', TMPDIR: scratch };
  const { stderr } = spawnSync('bash', ['-c', script, 'bash', process.execPath, ...args], { cwd, env, input });
  if (!/^[\d. ]+\n$/.test(stderr)) throw new Error(`${args.join(' ')} failed in ${cwd}: ${stderr}`);
  const [clock, user, system] = String(stderr).split(' ').map(Number);
  return { clock: clock * 1000, cpu: (user + system) * 1000 };
}

function ratiosOf(against, cwd, scratch) {
  const runs = Array.from({ length: RUNS }, () => [HOOK, against.args].map((args) => timeOnce(args, cwd, scratch)));
  const [clock, cpu] = ['clock', 'cpu'].map((kind) => [0, 1].map((side) => median(runs.map((run) => run[side][kind]))));
  return { time: clock[0], clock: clock[0] / clock[1], cpu: cpu[0] / cpu[1] };
}

/** Each change gives the function that takes it back. */
function edit(file) {
  const before = readFileSync(file);
  appendFileSync(file, '\n');
  return () => writeFileSync(file, before);
}

function move(file) {
  const target = file.replace(/\.\w+$/, '_moved$&');
  renameSync(file, target);
  return () => renameSync(target, file);
}

function turnsIn(clone) {
  const firstOf = (names) => names.map((name) => join(clone, name)).find(existsSync);
  const sources = git(clone, 'ls-files', '-z')
    .split('\0')
    .filter((path) => SOURCE_FILE.test(path));
  const guidance = readFileSync(firstOf(GUIDES) ?? import.meta.filename, 'utf8');
  const middle = sources.slice(sources.length / 2, sources.length / 2 + 1);
  const named = sources.filter((path) => guidance.includes(path));
  return [
    { name: 'nothing', against: BARE, file: clone, change: () => () => {} },
    { name: 'source edited', against: BARE, file: firstOf(middle), change: edit },
    { name: 'source moved', against: SCAN, file: firstOf([...named, ...middle]), change: move },
    { name: 'guidance edited', against: SCAN, file: firstOf(GUIDES), change: edit },
    { name: 'manifest edited', against: SCAN, file: firstOf(MANIFESTS), change: edit },
  ].filter(({ file }) => file);
}

export function hook(repositories, scratch, { row, ms, times }) {
  row('hook', 'time', 'ratio', 'by CPU', 'against');
  const results = repositories.flatMap((repository) => {
    const clone = join(scratch, basename(repository));
    git(scratch, 'clone', '--quiet', '--shared', '--no-checkout', repository, clone);
    git(clone, 'read-tree', 'HEAD');
    // A file that the repository has no content for would pass for one that the turn deleted.
    spawnSync('git', ['checkout-index', '--all', '--index', '--quiet'], { cwd: clone });
    const lacking = git(clone, 'ls-files', '-z', '--deleted').split('\0').filter(Boolean);
    if (lacking.length > 0) git(clone, 'update-index', '--skip-worktree', '--', ...lacking);
    const own = turnsIn(clone).map(({ name, against, file, change }) => {
      const undo = change(file);
      const { time, clock, cpu } = ratiosOf(against, clone, scratch);
      undo();
      row(`${basename(repository).slice(0, 25)}: ${name}`, ms(time), times(clock), times(cpu), against.name);
      return { name, against, clock, cpu };
    });
    rmSync(clone, { recursive: true });
    return own;
  });
  for (const name of new Set(results.map((result) => result.name))) {
    const own = results.filter((result) => result.name === name);
    const medians = ['clock', 'cpu'].map((kind) => times(median(own.map((result) => result[kind]))));
    row(`The median repository: ${name}`, '', ...medians, own[0].against.name);
  }
}
