// Runners that call the scripts of many packages: Turborepo, Nx and Lerna.

import { directoryOf } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { quoteWords } from '../../syntax/shell/source.js';
import { fitsWildcard } from '../../syntax/wildcard.js';
import { wordsOf } from '../../text.js';
import { APPEARANCES } from '../tools/built-in.js';
import { folderAt, scriptAt } from './define.js';
import { runEverywhere } from './npm.js';
import { type Package, packageAbove, selectPackages, workspaceAbove } from './packages.js';
import { callAt, combine, fileIn, ownFiles, unseen } from './support.js';
import type { Expansion, Step, Task, TaskRunner } from './types.js';

const TURBO_COMMANDS = new Set(
  wordsOf('boundaries daemon gen generate info link login logout ls prune query scan telemetry unlink bin'),
);
const TURBO_VALUED = wordsOf('--filter -F --concurrency --cache-dir --log-order --output-logs --env-mode --ui --cwd');

/** The tasks that are asked for, and those that they depend on. A task of one package is `package#task`. */
function withDependencies(names: readonly string[], pipeline: DataNode): Set<string> {
  const all = new Set(names);
  for (const name of all) {
    const needed = pipeline.get(name, 'dependsOn').strings();
    for (const other of needed) all.add(other.replace(/^\^/, ''));
    if (pipeline.get(`//#${name}`).exists) all.add(`//#${name}`);
  }
  return all;
}

export const turbo: TaskRunner = {
  id: 'turbo',
  programs: ['turbo'],
  selectors: [{ programs: ['turbo'], picks: ['--filter', '-F'] }],
  tasks: () => [],
  expand({ argv, directory }, files) {
    const { operands, passed, values, has } = parseArguments(argv.slice(1), TURBO_VALUED);
    if (TURBO_COMMANDS.has(operands[0] ?? '') || has('--dry', '--dry-run')) return undefined;
    const asked = ['run', 'watch'].includes(operands[0] ?? '') ? operands.slice(1) : operands;
    const workspace = workspaceAbove(files, directory);
    const config = files.json(fileIn(files, workspace.directory, ['turbo.json', 'turbo.jsonc']) ?? 'turbo.json');
    const root = packageAbove(files, workspace.directory);
    const here = workspace.members.filter((member) => member.directory === directory);
    const filters = values('--filter', '-F');
    const members =
      filters.length === 0 && here.length > 0 ? here : selectPackages(workspace.members, filters, directory);
    const ownersOf = (owner: string | undefined): Package[] => {
      if (owner === undefined) return workspace.members.length === 0 && root ? [root] : members;
      return owner === '//' && root ? [root] : workspace.members.filter((member) => member.name === owner);
    };
    const names = withDependencies(asked, config.get(config.get('tasks').exists ? 'tasks' : 'pipeline'));
    const runs = [...names].reverse().map((name) => {
      const [script = '', owner] = name.split('#').reverse();
      return runEverywhere(ownersOf(owner), script, asked.includes(name) ? passed : []);
    });
    const all = combine(runs);
    return all.steps.length > 0 ? { ...all, alsoTool: true } : unseen(...asked);
  },
};

export const lerna: TaskRunner = {
  id: 'lerna',
  programs: ['lerna'],
  selectors: [{ programs: ['lerna'], picks: ['--scope'], skips: ['--ignore'] }],
  tasks: () => [],
  expand({ argv, directory }, files) {
    const { operands, passed, values } = parseArguments(
      argv.slice(1),
      wordsOf('--scope --ignore --since --concurrency'),
    );
    const [command, names = ''] = operands;
    if (command !== 'run') return undefined;
    const filters = [...values('--scope'), ...values('--ignore').map((name) => `!${name}`)];
    const members = selectPackages(workspaceAbove(files, directory).members, filters, directory);
    return { ...combine(names.split(',').map((name) => runEverywhere(members, name, passed))), alsoTool: true };
  },
};

/** What Nx's executors run, by the last part of their package's name. */
const EXECUTORS = new Map(
  Object.entries({
    ...Object.fromEntries(APPEARANCES.flatMap(({ inNx }) => Object.entries(inNx?.executors ?? {}))),
    'jest:jest': 'jest',
    'vite:test': 'vitest run',
    'vitest:test': 'vitest run',
    'vite:build': 'vite build',
    'js:tsc': 'tsc',
    'cypress:cypress': 'cypress run',
    'playwright:playwright': 'playwright test',
  }),
);
/** The targets that Nx's plugins give to projects, and what they run. */
const INFERRED = new Map(
  Object.entries({
    ...Object.fromEntries(APPEARANCES.flatMap(({ inNx }) => Object.entries(inNx?.plugins ?? {}))),
    '@nx/jest/plugin': ['test', 'jest'],
    '@nx/vite/plugin': ['test', 'vitest run'],
    '@nx/vitest': ['test', 'vitest run'],
    '@nx/js/typescript': ['typecheck', 'tsc --noEmit'],
    '@nx/playwright/plugin': ['e2e', 'playwright test'],
    '@nx/cypress/plugin': ['e2e', 'cypress run'],
  }),
);
const NX_COMMANDS = /^(?:format|reset|graph|g$|generate|migrate|show|list|report|release|init|add|sync|connect|daemon)/;
const MOST_NX_PROJECTS = 100;
const NX_VALUED = wordsOf('-p --projects --exclude --base --head -c --configuration --parallel');

function targetSteps(target: DataNode, root: string): Step[] {
  const executed = EXECUTORS.get(target.get('executor').string()?.split('/').at(-1) ?? '');
  if (executed) return [callAt(target.location, directoryOf(target.path), wordsOf(executed))];
  const commands = [
    target.get('command'),
    target.get('options', 'command'),
    ...target.get('options', 'commands').items(),
  ];
  return commands
    .map((node) => (node.get('command').exists ? node.get('command') : node))
    .filter((node) => node.exists)
    .map((node) => ({ ...scriptAt(node, [], folderAt(target.get('options', 'cwd'), root)), conditional: true }));
}

function inferredSteps(name: string, root: string, files: Files): Step[] {
  const plugins = files.json(fileIn(files, root, ['nx.json']) ?? 'nx.json').get('plugins');
  return plugins.items().flatMap((node) => {
    const [target, command = ''] = INFERRED.get(node.get('plugin').string() ?? node.string() ?? '') ?? [];
    return target === name ? callAt(node.location, root, wordsOf(command)) : [];
  });
}

function nxTarget(name: string, projects: readonly string[], directory: string, files: Files): Expansion {
  const workspace = workspaceAbove(files, directory);
  const isPicked = (project: DataNode) =>
    projects.length === 0 || projects.some((pattern) => fitsWildcard(project.get('name').string() ?? '', pattern));
  const configured = ownFiles(files, 'project.json')
    .map((path) => files.json(path))
    .filter(isPicked)
    .flatMap((project) => targetSteps(project.get('targets', name), workspace.directory));
  // A script that calls Nx only stands in for a target that is defined elsewhere.
  const doesItself = ({ scripts }: Package) => !scripts.get(name)?.node.string()?.startsWith('nx ');
  const found = combine([
    runEverywhere(selectPackages(workspace.members, projects, directory).filter(doesItself), name),
    { steps: [...configured, ...inferredSteps(name, workspace.directory, files)] },
  ]);
  return found.steps.length > 0 ? { ...found, alsoTool: true } : unseen(name);
}

/** The targets that projects spell out, as far as it is known what they run. */
function nxTasks(files: Files): Task[] {
  if (ownFiles(files, 'nx.json').length === 0) return [];
  return ownFiles(files, 'project.json')
    .slice(0, MOST_NX_PROJECTS)
    .flatMap((path) => {
      const project = files.json(path);
      const owner = project.get('name').string();
      const directory = directoryOf(path);
      const targets = owner ? project.get('targets').entries() : [];
      return targets
        .filter(([, target]) => targetSteps(target, directory).length > 0)
        .map(([name, { location }]) => {
          const command = quoteWords(['npx', 'nx', 'run', `${owner}:${name}`]);
          return { runner: 'nx', name, command, directory, location };
        });
    });
}

export const nx: TaskRunner = {
  id: 'nx',
  programs: ['nx'],
  selectors: [{ programs: ['nx'], picks: ['-p', '--projects'], skips: ['--exclude'] }],
  tasks: nxTasks,
  expand({ argv, directory }, files) {
    const { operands, values } = parseArguments(argv.slice(1), NX_VALUED);
    const [command = '', ...rest] = operands;
    if (command === '' || NX_COMMANDS.test(command)) return undefined;
    const listed = (words: readonly string[]) => words.flatMap((word) => word.split(',')).filter(Boolean);
    if (command === 'run-many' || command === 'affected') {
      const projects = listed(values('-p', '--projects'));
      const targets = listed([...values('-t', '--target', '--targets'), ...rest]);
      return { ...combine(targets.map((name) => nxTarget(name, projects, directory, files))), alsoTool: true };
    }
    const [project, target = ''] = command === 'run' ? (rest[0] ?? '').split(':') : [rest[0], command];
    return nxTarget(target.replace(/^affected:/, ''), project ? [project] : [], directory, files);
  },
};
