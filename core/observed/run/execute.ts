import { spawn } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { TOKEN_NAME, UNATTENDED } from '../../catalog/setup/variables.js';
import { endBy, endGroup, endTree, HAS_GROUPS, INTERRUPTS } from '../../system/processes.js';

export interface Execution {
  /** Null when a signal ended it. */
  exitCode: number | null;
  timedOut: boolean;
  seconds: number;
  /** The start and the end of what it printed. */
  output: string;
}

interface ExecutionOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutSeconds: number;
}

const KEPT_OUTPUT = 64 * 1024;
/** How long a process that got away may hold the output open after the command has ended. */
const DRAIN_MS = 500;

/** Under a git hook, these would turn a test's own git commands on the scanned repository. */
const GIT_LOCATION = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE)$/;
const SHORTEST_TOKEN = 12;

/** Takes out tokens, and any variable that holds a copy of one. */
export function environmentFor(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const all = Object.entries(env).map(([name, value = '']) => ({ name, value }));
  const tokens = all.filter(({ name, value }) => TOKEN_NAME.test(name) && value.length >= SHORTEST_TOKEN);
  const kept = all.filter(
    ({ name, value }) =>
      !TOKEN_NAME.test(name) && !GIT_LOCATION.test(name) && !tokens.some((it) => value.includes(it.value)),
  );
  return { ...Object.fromEntries(kept.map(({ name, value }) => [name, value])), ...UNATTENDED };
}

/** Runs shell text with no input. When it ends, or this process is interrupted, so does all that it started. */
export function execute(text: string, { cwd, env, timeoutSeconds }: ExecutionOptions): Promise<Execution> {
  const started = performance.now();
  const child = spawn(text, { shell: true, cwd, env, detached: HAS_GROUPS, stdio: ['ignore', 'pipe', 'pipe'] });
  let head = '';
  let tail = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (chunk: string) => {
      if (head.length < KEPT_OUTPUT) head += chunk;
      else tail = (tail + chunk).slice(-KEPT_OUTPUT);
    });
  }

  let timedOut = false;
  let seconds = 0;
  const limit = setTimeout(() => {
    timedOut = true;
    if (child.pid) endTree(child.pid);
  }, timeoutSeconds * 1000);
  const interrupt = (signal: NodeJS.Signals) => {
    if (child.pid) endTree(child.pid);
    endBy(signal);
  };
  for (const signal of INTERRUPTS) process.once(signal, interrupt);

  child.on('exit', () => {
    seconds = Math.round(performance.now() - started) / 1000;
    clearTimeout(limit);
    if (child.pid && HAS_GROUPS) endGroup(child.pid);
    setTimeout(() => {
      child.stdout.destroy();
      child.stderr.destroy();
    }, DRAIN_MS).unref();
  });

  return new Promise((resolve) => {
    const finish = (exitCode: number | null) => {
      clearTimeout(limit);
      for (const signal of INTERRUPTS) process.off(signal, interrupt);
      resolve({ exitCode, timedOut, seconds, output: stripVTControlCharacters(head + tail) });
    };
    child.on('error', () => finish(127));
    child.on('close', finish);
  });
}
