import { unique } from '../../collections.js';
import type { Location } from '../../model/evidence.js';
import { ancestry, baseName, childPath, directoryOf, isWithin, joinPath } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { quoteWords } from '../../syntax/shell/source.js';
import { wordsOf } from '../../text.js';
import { keptToFolders } from '../runners/kept-to.js';
import type { Step, TaskRunner } from '../runners/types.js';
import { commandOfHook, MESSAGE_HOOKS } from '../tools/hook-ids.js';
import type { Invocation } from '../tools/types.js';
import { GIT_EVENTS } from './events.js';
import type { GitHook } from './types.js';

const CONFIG_NAMES = ['prek.toml', '.pre-commit-config.yaml', '.pre-commit-config.yml'];
const ACTIONS = [
  'pre-commit/action',
  'j178/prek-action',
  'tox-dev/action-pre-commit-uv',
  'cloudposse/github-action-pre-commit',
];
const ACTION_INPUTS = ['--extra_args', '--extra-args'];
const VALUED = [
  '-c',
  '--config',
  '--hook-stage',
  '--stage',
  '--from-ref',
  '--to-ref',
  '-s',
  '-o',
  '--color',
  '--skip',
  '-C',
  '--cd',
];
const OLD_STAGES = new Map([
  ['commit', 'pre-commit'],
  ['push', 'pre-push'],
  ['merge-commit', 'pre-merge-commit'],
]);
/** The tool sets this for its hooks. It also tells the tool table that a rewritten file fails the run. */
const HOOK_ENV = { PRE_COMMIT: '1' };
const ONE_FOLDER = /^\^([\w-]+)\/[^|]*$/;

interface Hook {
  names: string[];
  /** Empty for every stage. */
  stages: string[];
  location: Location;
  step: Step;
  isIdle: boolean;
}

const stageOf = (name: string): string => OLD_STAGES.get(name) ?? name;
const runsAt = (hook: Hook, stage: string): boolean => hook.stages.length === 0 || hook.stages.includes(stage);
const open = (files: Files, path: string): DataNode => (path.endsWith('.toml') ? files.toml(path) : files.yaml(path));

function configIn(files: Files, directory: string): string | undefined {
  return CONFIG_NAMES.map((name) => childPath(directory, name)).find(files.isFile);
}

function ownConfigs(files: Files): string[] {
  const directories = unique(
    files
      .named(...CONFIG_NAMES)
      .filter(files.isOwn)
      .map(directoryOf),
  );
  return directories.flatMap((directory) => configIn(files, directory) ?? []);
}

/** `^api/`, or `^packages/(api|web)/`. The pattern is read and never run, since it could take any time. */
const ANCHORED = /^\^([\w./-]*)(?:\((?:\?:)?([\w./|-]+)\)(\/?))?/;

function foldersOf(pattern: string): string[] {
  const [whole = '', start = '', choices = '', end = ''] = ANCHORED.exec(pattern) ?? [];
  const rest = pattern.slice(whole.length);
  if (whole === '' || /^[?*]|\|\^/.test(rest) || (rest.includes('|') && !rest.includes('('))) return [];
  return choices.split('|').map((choice) => directoryOf(start + choice + end));
}

function stepOf(hook: DataNode, id: string, directory: string): Step {
  const args = hook.get('args').strings();
  const entry = hook.get('entry').string()?.trim();
  const language = hook.get('language').string();
  const call = (...argv: string[]): Step => ({ argv, env: HOOK_ENV, directory, location: hook.location });
  if (!entry) return call(...commandOfHook(id), ...args);
  if (language === 'pygrep' || language === 'fail') return call('pygrep', id);
  const isScript = language?.endsWith('script') && !entry.startsWith('.');
  const prefix = language === 'docker_image' ? 'docker run ' : isScript ? './' : '';
  const text = `${prefix}${entry} ${quoteWords(args)}`.trim();
  return { text, env: HOOK_ENV, directory, location: hook.get('entry').textLocation };
}

/** Hooks get tracked files only, so one that is kept to an ignored folder never starts. */
function neverStarts(hook: DataNode, directory: string, files: Files): boolean {
  const folder = ONE_FOLDER.exec(hook.get('files').string() ?? '')?.[1];
  if (folder === undefined || hook.get('always_run').exists) return false;
  const path = childPath(directory, folder);
  return !files.exists(path) && files.isIgnored(`${path}/any`);
}

function hooksOf(config: DataNode, directory: string, files: Files): Hook[] {
  const listed = config
    .get('repos')
    .items()
    .flatMap((repo) => repo.get('hooks').items());
  return listed.flatMap((hook) => {
    const id = hook.get('id').string();
    if (!id) return [];
    const fallback = MESSAGE_HOOKS.includes(id) ? ['commit-msg'] : config.get('default_stages').strings();
    const stages = hook.get('stages').exists ? hook.get('stages').strings() : fallback;
    const names = [id, ...hook.get('alias').strings()];
    const isIdle = neverStarts(hook, directory, files);
    const folders = foldersOf(hook.get('files').string() ?? '').map((folder) => joinPath(directory, folder) ?? '');
    const step = { ...stepOf(hook, id, directory), keptTo: keptToFolders(folders) };
    return { names, stages: stages.map(stageOf), location: hook.location, step, isIdle };
  });
}

/** The arguments after `run`, or undefined when the call runs no hooks. */
function runArguments({ argv: [program = '', ...words] }: Invocation): string[] | undefined {
  if (ACTIONS.includes(program)) {
    if (words.includes('--install-only=true')) return undefined;
    return wordsOf(parseArguments(words, []).values(...ACTION_INPUTS)[0] ?? '--all-files');
  }
  if (words.some((word) => ['--version', '-V', '--help', '-h'].includes(word))) return undefined;
  const [subcommand = 'run'] = parseArguments(words, VALUED).operands;
  return subcommand === 'run' ? words.filter((_, index) => index !== words.indexOf('run')) : undefined;
}

export const preCommit: TaskRunner = {
  id: 'pre-commit',
  programs: ['pre-commit', 'pre_commit', 'prek', ...ACTIONS],
  tasks: () => [],
  expand(invocation, files) {
    const words = runArguments(invocation);
    if (!words) return undefined;
    const fileList = words.indexOf('--files');
    const { operands, values } = parseArguments(fileList === -1 ? words : words.slice(0, fileList), VALUED);
    const [given] = values('-c', '--config');
    const nearest = ancestry(invocation.directory).flatMap((directory) => configIn(files, directory) ?? [])[0];
    const path = given ? joinPath(invocation.directory, given) : nearest;
    if (!path || !files.isFile(path)) return { steps: [], opaque: [given ?? '.pre-commit-config.yaml'] };

    // prek also runs the configurations of the projects below its own.
    const isWorkspace = !given && baseName(invocation.argv[0] ?? '').startsWith('prek');
    const below = isWorkspace ? ownConfigs(files).filter((other) => isWithin(other, directoryOf(path))) : [];
    const directoryFor = (config: string) => (given ? invocation.directory : directoryOf(config));
    const hooks = unique([path, ...below]).flatMap((config) =>
      hooksOf(open(files, config), directoryFor(config), files),
    );

    const stage = stageOf(values('--hook-stage', '--stage')[0] ?? 'pre-commit');
    const skipped = [...values('--skip'), ...(invocation.env.SKIP ?? '').split(',').map((name) => name.trim())];
    const isAmong = (hook: Hook, names: string[]) => hook.names.some((name) => names.includes(name));
    const chosen = hooks
      .filter((hook) => runsAt(hook, stage) && !hook.isIdle && !isAmong(hook, skipped))
      .filter((hook) => operands.length === 0 || isAmong(hook, operands));
    const opaque = operands.filter((name) => !hooks.some((hook) => hook.names.includes(name)));
    return { steps: chosen.map((hook) => hook.step), opaque };
  },
};

export function preCommitHooks(files: Files): GitHook[] {
  return ownConfigs(files).flatMap((path) => {
    const config = open(files, path);
    const directory = directoryOf(path);
    const hooks = hooksOf(config, directory, files);
    const manager = path.endsWith('.toml') ? 'prek' : 'pre-commit';
    const installed = ['pre-commit', ...config.get('default_install_hook_types').strings()];
    const events = unique([...installed, ...hooks.flatMap((hook) => hook.stages)]);
    return events.flatMap((event) => {
      const location = hooks.find((hook) => runsAt(hook, event))?.location;
      if (!location || !GIT_EVENTS.includes(event)) return [];
      const argv = [manager, 'run', ...(event === 'pre-commit' ? [] : ['--hook-stage', event])];
      return { event, manager, location, step: { argv, env: {}, directory, location } };
    });
  });
}
