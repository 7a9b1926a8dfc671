import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { driverOf } from './agents.js';
import type { Run, Stage } from './driver.js';
import type { Call } from './scene.js';

const CACHE = process.env.FLUENCY_AGENTS_CACHE ?? join(homedir(), '.cache', 'fluency-lint-agents');

export async function newestVersion(agent: string): Promise<string> {
  const driver = await driverOf(agent);
  return execFileSync('npm', ['view', driver.package, 'version'], { encoding: 'utf8' }).trim();
}

async function install(agent: string, version?: string): Promise<string> {
  const driver = await driverOf(agent);
  const wanted = `${driver.package}@${version ?? driver.version}`;
  const folder = join(CACHE, wanted.slice(1).replaceAll(/[/@]/g, '-'));
  const program = join(folder, 'node_modules', '.bin', driver.program);
  if (existsSync(program)) return program;
  mkdirSync(folder, { recursive: true });
  execFileSync('npm', ['install', '--prefix', folder, '--no-audit', '--no-fund', wanted], { stdio: 'inherit' });
  return program;
}

/** Starts the real agent in a repository, in a network namespace of its own, with a model that makes these calls. */
export async function runAgent(agent: string, scene: Stage['scene'], calls: Call[], version?: string): Promise<Run> {
  const program = await install(agent, version);
  const inside = [process.execPath, '--import', 'tsx', join(import.meta.dirname, 'inside.ts')];
  const output = execFileSync('unshare', ['-rn', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...inside], {
    cwd: import.meta.dirname,
    env: { PATH: process.env.PATH },
    input: JSON.stringify({ agent, program, scene, calls }),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return JSON.parse(output);
}
