// hk's settings are a Pkl program. The steps and hooks that it states plainly are read, and nothing is evaluated.

import type { Location } from '../../model/evidence.js';
import type { Files } from '../../syntax/files.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { cached } from '../runners/support.js';
import type { Script, TaskRunner } from '../runners/types.js';
import { commandsOfHkStep } from '../tools/hook-ids.js';
import { GIT_EVENTS } from './events.js';
import type { GitHook } from './types.js';

type Mode = 'check' | 'fix';

interface HkStep {
  name: string;
  /** Undefined for a step in a shared list. */
  hook?: string;
  commands: Partial<Record<Mode, Script>>;
}

interface HkHook {
  location: Location;
  fixes: boolean;
  /** It takes steps from a shared list. */
  shares: boolean;
}

const CONFIG_PATHS = ['hk.pkl', '.config/hk.pkl'];

const STRING = /"(?:\\.|[^"\\])*"?/g;
const ENTRY = /^\["([^"]{1,100})"\]/;
const PROPERTY = /^(?:local )?(\w{1,60})/;
const COMMAND = /^\w{1,20} ?= ?"((?:\\.|[^"\\])+)"/;

const readConfig = cached((files, path) => {
  const steps: HkStep[] = [];
  const hooks = new Map<string, HkHook>();
  /** The names of the blocks that are open. */
  const blocks: string[] = [];

  function define(mode: Mode, command: string | undefined, location: Location): void {
    const step = steps.at(-1);
    const text = command?.replace(/\\(["\\])/g, '$1').replace(/\{\{[^{}]{0,80}\}\}/g, '.');
    if (step && text) step.commands[mode] = { text, location, directory: '', doubtful: true };
  }

  function readStructure(line: string, location: Location): void {
    const hookName = blocks[0] === 'hooks' ? blocks[1] : undefined;
    const hook = hooks.get(hookName ?? '');
    const entry = ENTRY.exec(line)?.[1];
    if (entry && blocks.join() === 'hooks') hooks.set(entry, { location, fixes: false, shares: false });
    else if (entry && blocks.at(-1) !== 'env') steps.push({ name: entry, hook: hookName, commands: {} });
    if (hook && /^fix ?= ?true/.test(line)) hook.fixes = true;
    if (hook && /^steps ?= ?\(?(?!new )\w|^(?:steps \{ ?)?\.\.\.\w/.test(line)) hook.shares = true;
  }

  function readCommands(line: string, location: Location): void {
    const builtIn = ENTRY.test(line) && /\bBuiltins\.(\w{1,60})/.exec(line)?.[1];
    if (builtIn) {
      const [check, fix] = commandsOfHkStep(builtIn);
      define('check', check, location);
      define('fix', fix, location);
    }
    const property = PROPERTY.exec(line)?.[1];
    const mode = property === 'command' ? blocks.at(-1) : property;
    if (mode === 'check' || mode === 'fix') define(mode, COMMAND.exec(line)?.[1], location);
  }

  let inText = false;
  (files.text(path) ?? '').split('\n').forEach((written, index) => {
    const line = written.trim().slice(0, 1000);
    const isDelimiter = line.split('"""').length === 2;
    if (isDelimiter) inText = !inText;
    if (inText || isDelimiter || line.startsWith('//')) return;
    const location = { path, line: index + 1 };
    readStructure(line, location);
    readCommands(line, location);
    for (const [brace] of line.replace(STRING, '').matchAll(/[{}]/g)) {
      if (brace === '}') blocks.pop();
      else blocks.push((ENTRY.exec(line) ?? PROPERTY.exec(line))?.[1] ?? '');
    }
  });
  return { steps, hooks };
});

function configOf(files: Files) {
  const path = CONFIG_PATHS.find(files.isFile);
  return path === undefined ? undefined : readConfig(files, path);
}

export const hk: TaskRunner = {
  id: 'hk',
  programs: ['hk'],
  tasks: () => [],
  expand({ argv }, files) {
    const { operands, values, has } = parseArguments(argv.slice(1), ['--step', '-S', '--exclude', '--format']);
    const [subcommand = '', named = ''] = operands;
    const config = configOf(files);
    if (!config || !['run', 'check', 'fix'].includes(subcommand)) return undefined;
    const name = subcommand === 'run' ? named : subcommand;
    const hook = config.hooks.get(name);
    if (!hook) return { steps: [], opaque: [name] };

    const fixes = (hook.fixes || name === 'fix' || has('--fix')) && !has('--check');
    const chosen = values('--step', '-S');
    const steps = config.steps
      .filter((step) => (step.hook === undefined ? hook.shares : step.hook === name))
      .filter((step) => chosen.length === 0 || chosen.includes(step.name))
      .flatMap(({ commands }) => (fixes ? commands.fix : undefined) ?? commands.check ?? []);
    return { steps };
  },
};

export function hkHooks(files: Files): GitHook[] {
  return [...(configOf(files)?.hooks ?? [])]
    .filter(([event]) => GIT_EVENTS.includes(event))
    .map(([event, { location }]) => ({
      event,
      manager: 'hk',
      location,
      step: { argv: ['hk', 'run', event], env: {}, directory: '', location },
    }));
}
