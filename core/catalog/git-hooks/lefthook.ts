import { isBaseName } from '../../branches.js';
import { unique } from '../../collections.js';
import { joinPath } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { quoteWords } from '../../syntax/shell/source.js';
import { keptToGlobs } from '../runners/kept-to.js';
import type { Script, TaskRunner } from '../runners/types.js';
import { GIT_EVENTS } from './events.js';
import type { GitHook } from './types.js';

const CONFIG_PATHS = ['lefthook', '.lefthook', '.config/lefthook'].flatMap((stem) =>
  ['yml', 'yaml', 'toml', 'json', 'jsonc'].map((extension) => `${stem}.${extension}`),
);
const SELECTORS = ['--command', '--commands', '--job', '--jobs'];
const ENDS_IN_FAILURE = /(?:^|\n|; |&& )(?:exit [1-9]|false)$/;

interface Job {
  name: string;
  script: Script;
  /** It runs only on the base branch. */
  onlyOnBase: boolean;
}

/** What a job inherits. */
interface Group {
  root: string;
  globs: readonly string[];
}

const TOP: Group = { root: '', globs: [] };

function open(files: Files, path: string): DataNode {
  if (path.endsWith('.toml')) return files.toml(path);
  return /\.jsonc?$/.test(path) ? files.json(path) : files.yaml(path);
}

function configsOf(files: Files): DataNode[] {
  const path = CONFIG_PATHS.find(files.isFile);
  if (!path) return [];
  const extended = open(files, path)
    .get('extends')
    .strings()
    .flatMap((other) => joinPath('', other) ?? []);
  return unique([path, ...extended]).map((each) => open(files, each));
}

function isOnlyOnBase(owner: DataNode): boolean {
  const conditions = owner.get('only').items();
  return conditions.some((condition) => isBaseName(condition.get('ref').string() ?? ''));
}

const alwaysFails = ({ text }: Script): boolean => ENDS_IN_FAILURE.test(text.trimEnd().slice(-80));

function jobsOf(config: DataNode, group: string): Job[] {
  const hook = config.get(group);
  const scriptFolder = `${config.get('source_dir').string() ?? '.lefthook'}/${group}`;

  function read(
    name: string,
    job: DataNode,
    { root, globs: inherited }: Group,
    file = job.get('script').string(),
  ): Job[] {
    if (job.get('skip').value === true) return [];
    const directory = joinPath('', job.get('root').string() ?? root) ?? '';
    // A glob counts from the top of the repository, whatever the job's root.
    const globs = [...inherited, ...job.get('glob').strings()];
    const keptTo = keptToGlobs(globs, '');
    const run = job.get('run');
    const text = run.string();
    const onlyOnBase = [hook, job].some(isOnlyOnBase);
    if (text)
      return [{ name, onlyOnBase, script: { text, directory, location: run.textLocation, errexit: false, keptTo } }];
    if (!file) return readList(job.get('group', 'jobs'), { root: directory, globs });
    const call = `${job.get('runner').string() ?? ''} ${quoteWords([`./${scriptFolder}/${file}`])}`.trim();
    return [{ name, onlyOnBase, script: { text: call, directory: '', location: job.location, keptTo } }];
  }
  function readList(list: DataNode, outer: Group): Job[] {
    return list.items().flatMap((job) => read(job.get('name').string() ?? '', job, outer));
  }

  if (hook.get('skip').value === true) return [];
  return [
    ...hook
      .get('commands')
      .entries()
      .flatMap(([name, job]) => read(name, job, TOP)),
    ...hook
      .get('scripts')
      .entries()
      .flatMap(([name, job]) => read(name, job, TOP, name)),
    ...readList(hook.get('jobs'), TOP),
  ];
}

/** Git's own events, and the groups that a person runs by name. */
function groupsOf(files: Files) {
  return configsOf(files).flatMap((config) =>
    config
      .entries()
      .map(([name, { location }]) => ({ name, location, jobs: jobsOf(config, name) }))
      .filter(({ jobs }) => jobs.length > 0),
  );
}

export const lefthook: TaskRunner = {
  id: 'lefthook',
  programs: ['lefthook'],
  tasks: (files) =>
    groupsOf(files)
      .filter(({ name }) => !GIT_EVENTS.includes(name))
      .map(({ name, location }) => ({
        runner: 'lefthook',
        name,
        command: `lefthook run ${name}`,
        directory: '',
        location,
      })),
  expand({ argv }, files) {
    const { operands, values } = parseArguments(argv.slice(1), [...SELECTORS, '--file', '--exclude', '--tag']);
    const [subcommand, group] = operands;
    if (subcommand !== 'run' || !group) return undefined;
    const chosen = values(...SELECTORS).flatMap((names) => names.split(','));
    const jobs = configsOf(files).flatMap((config) => jobsOf(config, group));
    const steps = jobs.filter(({ name }) => chosen.length === 0 || chosen.includes(name)).map(({ script }) => script);
    return { steps, opaque: jobs.length === 0 ? [group] : [] };
  },
};

export function lefthookHooks(files: Files): GitHook[] {
  return groupsOf(files)
    .filter(({ name }) => GIT_EVENTS.includes(name))
    .map(({ name, location, jobs }) => ({
      event: name,
      manager: 'lefthook',
      location,
      refusesBase: jobs.find(({ onlyOnBase, script }) => onlyOnBase && alwaysFails(script))?.script.location,
      step: { argv: ['lefthook', 'run', name], env: {}, directory: '', location },
    }));
}
