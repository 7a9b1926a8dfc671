import { childPath, directoryOf, joinPath } from '../../paths.js';
import { unlessSecret } from '../../secrets/mask.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { isAssignment, parseArguments, splitAssignment } from '../../syntax/shell/arguments.js';
import { absolute } from '../../syntax/shell/root.js';
import { quoteWords } from '../../syntax/shell/source.js';
import { fitsWildcard } from '../../syntax/wildcard.js';
import { wordsOf } from '../../text.js';
import { type Definition, defineRunner, folderAt, scriptAt } from './define.js';
import { callAt } from './support.js';
import type { Step } from './types.js';

const NAMES = ['Taskfile', 'taskfile', 'Taskfile.dist', 'taskfile.dist'].flatMap((name) => [
  `${name}.yml`,
  `${name}.yaml`,
]);
const TEMPLATE = /\{\{([^{}]{0,300})\}\}/g;
const CONTROL = /^[-\s]*(?:if|else|end|range|exeExt)\b/;
const MOST_FILES = 100;

interface Included {
  file: DataNode;
  /** Such as `docs:`. */
  prefix: string;
  /** Where its commands run. */
  directory: string;
  /** The folder of the first Taskfile. */
  root: string;
}

function filler(task: DataNode, { file, root }: Included, args: readonly string[]): (text: string) => string {
  const given = new Map([
    ...args.filter(isAssignment).map(splitAssignment),
    ['CLI_ARGS', quoteWords(args.filter((arg) => !isAssignment(arg)))],
    ['ROOT_DIR', absolute(root)],
    ['TASKFILE_DIR', absolute(directoryOf(file.path))],
  ]);
  const fill = (text: string, depth: number): string =>
    text.slice(0, 20_000).replace(TEMPLATE, (_, expression: string) => {
      if (CONTROL.test(expression)) return '';
      const name = /(?:^|[\s(-])\.(\w+)/.exec(expression)?.[1];
      if (name === undefined) return '${value}';
      // A task's variable may be defined by the one of the same name that it was given.
      const own = depth === 0 ? task.get('vars', name).string() : undefined;
      const set = own ?? given.get(name) ?? file.get('vars', name).string() ?? task.get('vars', name).string();
      const value = unlessSecret(name, set);
      const filled = value !== undefined && depth < 2 ? fill(value.slice(0, 500), depth + 1) : undefined;
      const fallback = /default "([^"]*)"/.exec(expression)?.[1];
      return filled && !filled.startsWith('${') ? filled : (fallback ?? filled ?? `\${${name}}`);
    });
  return (text) => fill(text, 0);
}

function stepsOf(task: DataNode, included: Included, args: readonly string[]): Step[] {
  const fill = filler(task, included, args);
  const directory = folderAt(task.get('dir'), included.directory);
  const options = [...task.get('set').strings(), ...included.file.get('set').strings()];
  const maskOf = (node: DataNode) => {
    const setting = [node, task].map((owner) => owner.get('ignore_error')).find((flag) => flag.value === true);
    return setting && { reason: 'ignore_error', location: setting.location };
  };
  const call = (node: DataNode): Step => {
    const name = fill(node.get('task').string() ?? node.string() ?? '');
    const variables = node.get('vars').entries();
    const assignments = variables.map(([key, value]) => `${key}=${fill(value.string() ?? '${value}')}`);
    const full = name.startsWith(':') ? name.slice(1) : included.prefix + name;
    return { ...callAt(node.location, included.root, ['task', full, ...assignments]), mask: maskOf(node) };
  };
  const command = (node: DataNode): Step => {
    if (node.get('task').exists) return call(node);
    const script = scriptAt(node.get('cmd').exists ? node.get('cmd') : node, [], directory);
    return {
      ...script,
      text: fill(script.text),
      errexit: true,
      pipefail: options.includes('pipefail'),
      mask: maskOf(node),
    };
  };
  const commands = task.keys().length > 0 ? [...task.get('cmds').items(), ...task.get('cmd').items()] : task.items();
  return [...task.get('deps').items().map(call), ...commands.map(command)];
}

function definitionsOf(included: Included): Definition[] {
  const { file, prefix } = included;
  return file
    .get('tasks')
    .entries()
    .map(([name, task]) => ({
      name: prefix + name,
      aliases: [
        ...task
          .get('aliases')
          .strings()
          .map((alias) => prefix + alias),
        ...(name === 'default' && prefix ? [prefix.slice(0, -1)] : []),
      ],
      location: task.location,
      description: task.get('desc').string() ?? task.get('summary').string(),
      hidden: task.get('internal').value === true || name.includes('*'),
      steps: (args) => stepsOf(task, included, args),
    }));
}

function includedBy(parent: Included, files: Files): (Included | undefined)[] {
  const folder = directoryOf(parent.file.path);
  return parent.file
    .get('includes')
    .entries()
    .flatMap(([name, node]) => {
      const base = joinPath(folder, node.get('taskfile').string() ?? node.string() ?? '/') ?? '/';
      const path = [base, ...NAMES.map((file) => childPath(base, file))].find((candidate) => files.isFile(candidate));
      if (path === undefined) return undefined;
      const directory = node.get('dir').exists ? folderAt(node.get('dir')) : parent.directory;
      const prefix = node.get('flatten').value === true ? parent.prefix : `${parent.prefix}${name}:`;
      const included = { ...parent, file: files.yaml(path), prefix, directory };
      // Another name for a namespace is not followed, so no name is certainly missing.
      return node.get('aliases').exists ? [included, undefined] : included;
    });
}

export const taskfile = defineRunner({
  id: 'task',
  programs: ['task', 'go-task'],
  files: NAMES,
  prefix: 'task',
  read(files, path) {
    const root = directoryOf(path);
    const all: (Included | undefined)[] = [{ file: files.yaml(path), prefix: '', directory: root, root }];
    for (const included of all) {
      if (included) all.push(...(all.length < MOST_FILES ? includedBy(included, files) : [undefined]));
    }
    const definitions = all.flatMap((included) => (included ? definitionsOf(included) : []));
    const defaults = definitions.filter(({ name }) => name === 'default').map(({ name }) => name);
    const select = (name: string) => definitions.filter((task) => fitsWildcard(name, task.name)).slice(0, 1);
    return { definitions, select, complete: all.every((included) => included?.file.exists), defaults };
  },
  request(args) {
    const { operands, passed, values, has } = parseArguments(args, wordsOf('-d --dir -t --taskfile -o --output -C'));
    if (has(...wordsOf('-l --list -a --list-all --version -h --help --init --summary'))) return undefined;
    return {
      asked: operands.filter((word) => !isAssignment(word)).map((name) => [name]),
      passed: [...operands.filter(isAssignment), ...passed],
      folders: values('-d', '--dir'),
      file: values('-t', '--taskfile')[0],
    };
  },
});
