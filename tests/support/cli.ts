import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const PROJECT_ROOT = join(import.meta.dirname, '../..');
export const CLI = join(PROJECT_ROOT, 'dist/cli.js');

// A GitHub runner describes its own workflow in these, and the command under test must not take that for its own.
for (const name of Object.keys(process.env)) {
  if (/^(?:GITHUB|GH)_/.test(name)) delete process.env[name];
}

/** Runs the built command. */
export function run(args, { cwd = undefined, env = {} } = {}) {
  return spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
}

/** Runs the built command with `--json`. Exit 1 is a result too, and stands in `status`. */
export function runJson(args, options = {}) {
  const { status, stdout, stderr } = run([...args, '--json'], options);
  if (status !== 0 && status !== 1) throw new Error(`Exit ${status}: ${stderr}`);
  return Object.defineProperty(JSON.parse(stdout), 'status', { value: status, enumerable: false });
}

export const findingsOf = (report, ruleId) => report.findings.filter((finding) => finding.ruleId === ruleId);

export const levelOf = (report, id) => report.submetrics.find((submetric) => submetric.id === id).level;
