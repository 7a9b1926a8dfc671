// npm run bench -- FOLDER [PART...]: measures the built command on a folder of git repositories.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { DIMENSIONS, git } from './generate.mjs';
import { hook } from './hook.mjs';
import { typeInGuidance } from './lsp.mjs';
import { median, peakMegabytes, timeSideBySide } from './measure.mjs';

const root = join(import.meta.dirname, '../..');
const CLI = join(root, 'dist/cli.js');
const PEER = '@kodus/agent-readiness@0.1.3';
const EMPTY_NODE = ['-e', '0'];
const RUNS = 3;
const SOURCE_FILE = /^[^.].*\.(c|cs|go|java|js|php|py|rb|rs|ts)$/;

const scan = (repository) => [CLI, repository, '--no-config', '--json'];
const sum = (values) => values.reduce((total, value) => total + value, 0);
const row = (name, ...cells) => console.log(name.padEnd(44) + cells.map((cell) => String(cell).padStart(12)).join(''));
const ms = (time) => `${time.toFixed(0)} ms`;
const mb = (size) => `${size.toFixed(0)} MB`;
const times = (ratio) => `${ratio.toFixed(2)}×`;

function installPeer() {
  const prefix = join(root, '.cache/peer');
  const entry = join(prefix, 'node_modules/@kodus/agent-readiness/dist/index.js');
  if (existsSync(entry)) return entry;
  mkdirSync(prefix, { recursive: true });
  execSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund --silent ${PEER}`, { cwd: prefix });
  return entry;
}

/** The command as it runs in the Action, with no code cache. Under an option of Node.js, it makes none. */
function uncachedCommand(scratch) {
  const copy = join(scratch, 'uncached');
  cpSync(join(root, 'dist'), copy, { recursive: true, filter: (path) => !path.endsWith('.cache') });
  return ['--no-warnings', join(copy, 'cli.js')];
}

function besideThePeer(repositories, scratch) {
  const peer = installPeer();
  const uncached = uncachedCommand(scratch);
  const show = (name, { ours, cold, theirs, memory }) =>
    row(name, ms(ours), ms(cold), mb(memory), ms(theirs), times(ours / theirs));
  row('Scan', 'ours', 'no cache', 'memory', 'peer', 'ratio');
  const results = repositories.map((repository) => {
    const [, ...args] = scan(repository);
    // Without these flags the peer starts a web server.
    const ofPeer = [peer, repository, '--ci', '--no-web', '--format', 'json'];
    const memory = peakMegabytes(scan(repository));
    const [ours, cold, theirs] = timeSideBySide([scan(repository), [...uncached, ...args], ofPeer], RUNS);
    show(basename(repository), { ours, cold, theirs, memory });
    return { ours, cold, theirs, memory };
  });
  const [ours, cold, theirs] = ['ours', 'cold', 'theirs'].map((side) => sum(results.map((result) => result[side])));
  show('Total, and peak', { ours, cold, theirs, memory: Math.max(...results.map(({ memory }) => memory)) });
}

function startUp() {
  const [empty, version, help] = timeSideBySide([EMPTY_NODE, [CLI, '--version'], [CLI, '--help']], 21);
  row('node -e 0', ms(empty));
  row('--version', ms(version), times(version / empty));
  row('--help', ms(help), times(help / empty));
}

function staged(repositories, scratch) {
  const ratios = repositories.flatMap((repository) => {
    const sources = git(repository, 'ls-files', '-z')
      .split('\0')
      .filter((path) => SOURCE_FILE.test(path));
    const path = sources[Math.floor(sources.length / 2)];
    if (!path) return [];
    // The change is staged in a clone, so the repository stays as it is.
    const clone = join(scratch, basename(repository));
    git(scratch, 'clone', '--quiet', '--shared', '--no-checkout', repository, clone);
    git(clone, 'read-tree', 'HEAD');
    execSync('git checkout-index --all --index --quiet || true', { cwd: clone, stdio: 'ignore' });
    const changed = `${readFileSync(join(clone, path), 'utf8')}\n`;
    const id = execSync('git hash-object -w --stdin', { cwd: clone, input: changed, encoding: 'utf8' }).trim();
    git(clone, 'update-index', '--cacheinfo', `100644,${id},${path}`);
    const [empty, ours] = timeSideBySide(
      [EMPTY_NODE, [CLI, '--staged', '--no-config', '--preset', 'pre-commit']],
      5,
      clone,
    );
    rmSync(clone, { recursive: true });
    row(`--staged ${basename(repository)}`.slice(0, 43), ms(ours), times(ours / empty));
    return ours / empty;
  });
  row('--staged, the median repository', '', times(median(ratios)));
}

function growth(_repositories, scratch) {
  for (const [dimension, { usual, generate, flagsFor }] of Object.entries(DIMENSIONS)) {
    const [small, large] = [usual, usual * 10].map((count) => {
      const repository = join(scratch, `${dimension}-${count}`);
      generate(repository, count);
      const command = [...scan(repository), ...(flagsFor?.(repository) ?? [])];
      const memory = peakMegabytes(command);
      const [time] = timeSideBySide([command], RUNS);
      row(`${count} ${dimension}`, ms(time), mb(memory));
      return { time, memory };
    });
    row(`Ten times the ${dimension}`, times(large.time / small.time), times(large.memory / small.memory));
  }
}

function fleet(repositories) {
  const [together, ...alone] = timeSideBySide(
    [[CLI, 'fleet', ...repositories, '--json'], ...repositories.map(scan)],
    RUNS,
  );
  row('fleet, and one by one', ms(together), ms(sum(alone)), times(together / sum(alone)));
}

function ax(repositories) {
  for (const repository of repositories) {
    const command = [
      CLI,
      'ax',
      'handle errors when the configuration is read',
      '--path',
      repository,
      '--no-config',
      '--json',
    ];
    const memory = peakMegabytes(command);
    row(`ax ${basename(repository)}`.slice(0, 43), ms(timeSideBySide([command], RUNS)[0]), mb(memory));
  }
}

async function lsp(repositories) {
  const sizeOf = (repository) => git(repository, 'ls-files', '-z').split('\0').length;
  const largest = repositories.reduce((one, other) => (sizeOf(other) > sizeOf(one) ? other : one));
  row(`lsp ${basename(largest)}`.slice(0, 43), 'time', 'processor');
  for (const [name, { time, cpu }] of await typeInGuidance(CLI, largest)) row(name, ms(time), ms(cpu));
}

const PARTS = { peer: besideThePeer, start: startUp, staged, growth, fleet, ax, lsp, hook };
const [folder, ...asked] = process.argv.slice(2);
if (!folder || asked.some((part) => !Object.hasOwn(PARTS, part))) {
  console.error(`Usage: npm run bench -- FOLDER [${Object.keys(PARTS).join('] [')}]`);
  process.exit(2);
}
const repositories = readdirSync(folder)
  .map((name) => resolve(folder, name))
  .filter((path) => existsSync(join(path, '.git')));
const scratch = mkdtempSync(join(tmpdir(), 'fluency-bench-'));
console.log(`Node.js ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
try {
  for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) {
    console.log();
    await PARTS[part](repositories, scratch, { row, ms, times });
  }
} finally {
  rmSync(scratch, { recursive: true });
}
