// Tasks that Python's project managers keep in TOML: Poe, PDM, Hatch, Pipenv and Pixi.

import { baseName, directoryOf } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { parseLeading } from '../../syntax/shell/arguments.js';
import { quoteWords } from '../../syntax/shell/source.js';
import { wordsOf } from '../../text.js';
import type { Invocation } from '../tools/types.js';
import { type Definition, defineRunner, folderAt, type Request, scriptAt } from './define.js';
import { callAt, forwardTo } from './support.js';
import type { Script, Step } from './types.js';

const PLACEHOLDER = /\{args(?::([^{}]*))?\}/g;

const sectionOf = (files: Files, path: string, tool: string) =>
  baseName(path) === 'pyproject.toml' ? files.toml(path).get('tool', tool) : files.toml(path);

/** A task's command, with the caller's arguments in place of `{args}` or at its end. */
function commandAt(node: DataNode, args: readonly string[], prefix = ''): Script {
  const plain = scriptAt(node);
  const filled = plain.text.replace(PLACEHOLDER, (_, fallback = '') => quoteWords(args) || fallback);
  return { ...plain, text: prefix + (filled === plain.text ? scriptAt(node, args).text : filled) };
}

function ownCommand(node: DataNode, args: readonly string[]): Script[] {
  const command = node.keys().length > 0 ? [node.get('cmd'), node.get('shell')].find(({ exists }) => exists) : node;
  if (!command) return [];
  const script = { ...commandAt(command, args), directory: folderAt(node.get('cwd')) };
  // A `cmd` is one command, however many lines it takes.
  return [node.get('shell').exists ? script : { ...script, text: script.text.trim().replace(/\\?\n/g, ' ') }];
}

function definitionsOf(table: DataNode, steps: (node: DataNode, args: readonly string[]) => Step[]): Definition[] {
  return table.entries().map(([name, node]) => ({
    name,
    location: node.location,
    description: node.get('help').string() ?? node.get('description').string(),
    hidden: name.startsWith('_'),
    steps: (args) => steps(node, args),
  }));
}

function afterRun(args: readonly string[]): Request | undefined {
  const valued = wordsOf('-e --environment -p --project --venv --manifest-path');
  const [command, ...rest] = parseLeading(args, valued).operands;
  return command === 'run' ? { asked: [parseLeading(rest, valued).operands] } : undefined;
}

const asProgram = (words: readonly string[], call: Invocation) => forwardTo(call.directory, words);

function poeSteps(node: DataNode, args: readonly string[]): Step[] {
  const call = (item: DataNode) =>
    callAt(item.location, directoryOf(node.path), ['poe', ...wordsOf(item.string() ?? '')]);
  const list = Array.isArray(node.value)
    ? node
    : [node.get('sequence'), node.get('parallel')].find(({ exists }) => exists);
  const parts = list?.items().flatMap((item) => (item.string() === undefined ? poeSteps(item, []) : call(item)));
  const steps = [
    ...[...node.get('deps').items(), ...node.get('ref').items()].map(call),
    ...(parts ?? ownCommand(node, args)),
  ];
  const ignored = node.get('ignore_fail');
  const mask = ignored.value === true ? { reason: 'ignore_fail', location: ignored.location } : undefined;
  return steps.map((step) => ({ ...step, mask: step.mask ?? mask }));
}

export const poe = defineRunner({
  id: 'poe',
  programs: ['poe', 'poethepoet'],
  files: ['pyproject.toml', 'poe_tasks.toml'],
  prefix: 'poe',
  read(files, path) {
    const section = sectionOf(files, path, 'poe');
    const complete = section.keys().every((key) => !/^include|^groups$/.test(key));
    return section.exists ? { definitions: definitionsOf(section.get('tasks'), poeSteps), complete } : undefined;
  },
  request(args) {
    const { operands, values } = parseLeading(args, ['-C', '--directory', '--root']);
    return { asked: [operands], folders: values('-C', '--directory', '--root') };
  },
});

export const pdm = defineRunner({
  id: 'pdm',
  programs: ['pdm'],
  files: ['pyproject.toml'],
  prefix: 'pdm run',
  read(files, path) {
    const steps = (node: DataNode, args: readonly string[]) => [
      ...node
        .get('composite')
        .items()
        .map((item) => commandAt(item, args, 'pdm run ')),
      ...ownCommand(node, args),
    ];
    return { definitions: definitionsOf(sectionOf(files, path, 'pdm').get('scripts'), steps), complete: false };
  },
  request: afterRun,
  otherwise: asProgram,
});

function hatchScripts(environment: string, table: DataNode): Definition[] {
  const steps = (node: DataNode, args: readonly string[]) =>
    node.items().map((item) => {
      const script = commandAt(item, args);
      const text = script.text.replace(/^- /, '');
      const mask = text === script.text ? undefined : { reason: 'a leading `-`', location: script.location };
      const [first = ''] = wordsOf(text);
      const isScript = table.get(first).exists && table.get(first).value !== node.value;
      return { ...script, text: isScript ? `hatch run ${environment}:${text}` : text, mask };
    });
  return definitionsOf(table, steps).map((script) =>
    environment === 'default'
      ? { ...script, aliases: [`default:${script.name}`] }
      : { ...script, name: `${environment}:${script.name}` },
  );
}

export const hatch = defineRunner({
  id: 'hatch',
  programs: ['hatch'],
  files: ['hatch.toml', 'pyproject.toml'],
  prefix: 'hatch run',
  read(files, path) {
    const environments = sectionOf(files, path, 'hatch').get('envs').entries();
    const definitions = environments.flatMap(([name, node]) => hatchScripts(name, node.get('scripts')));
    // Every environment inherits the default one's scripts.
    const select = (name: string) => definitions.filter((script) => script.name === name.slice(name.indexOf(':') + 1));
    return { definitions, select, complete: false };
  },
  request: (args) => afterRun(args.filter((arg) => !arg.startsWith('+'))),
  otherwise: ([name = '', ...args], call) => asProgram([name.slice(name.indexOf(':') + 1), ...args], call),
});

export const pipenv = defineRunner({
  id: 'pipenv',
  programs: ['pipenv'],
  files: ['Pipfile'],
  prefix: 'pipenv run',
  read: (files, path) => ({ definitions: definitionsOf(files.toml(path).get('scripts'), ownCommand), complete: false }),
  request: afterRun,
  otherwise: asProgram,
});

const valuesOf = (table: DataNode): DataNode[] => table.entries().map(([, node]) => node);

export const pixi = defineRunner({
  id: 'pixi',
  programs: ['pixi'],
  files: ['pixi.toml', 'pyproject.toml'],
  prefix: 'pixi run',
  read(files, path) {
    const section = sectionOf(files, path, 'pixi');
    const steps = (node: DataNode, args: readonly string[]) => [
      ...node
        .get('depends-on')
        .items()
        .flatMap((other) => other.string() ?? other.get('task').string() ?? [])
        .map((name) => callAt(node.location, directoryOf(path), ['pixi', 'run', name])),
      ...ownCommand(node, args),
    ];
    const owners = [section, ...valuesOf(section.get('feature')), ...valuesOf(section.get('environments'))];
    // Of two tasks with one name the later counts, which must be the one for every platform.
    const tables = [...owners.flatMap((owner) => valuesOf(owner.get('target'))), ...owners];
    return { definitions: tables.flatMap((table) => definitionsOf(table.get('tasks'), steps)), complete: false };
  },
  request: afterRun,
  otherwise: asProgram,
});
