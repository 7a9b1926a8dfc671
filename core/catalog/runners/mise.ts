import { childPath, directoryOf } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { parseLeading } from '../../syntax/shell/arguments.js';
import { fitsWildcard } from '../../syntax/wildcard.js';
import { wordsOf } from '../../text.js';
import { isCustomaryTask } from '../purposes.js';
import { type Definition, defineRunner, folderAt, scriptAt } from './define.js';
import { callAt, nowhere } from './support.js';
import type { Step } from './types.js';

const TASK_FOLDERS = ['mise-tasks', '.mise-tasks', 'mise/tasks', '.mise/tasks', '.config/mise/tasks'];
/** Mise merges these with the `mise.toml` beside them. */
const MORE_SETTINGS = ['mise/config.toml', '.mise/config.toml', '.config/mise.toml', '.config/mise/config.toml'];
const BUILT_IN = new Set(
  wordsOf(`activate alias cache completion config current deactivate doctor dr en env exec fmt generate help i implode
  install latest link list lock ls ls-remote outdated plugins prune registry reshim search self-update set settings
  shell sync tasks tool trust u uninstall unset unuse up upgrade use version watch where which x`),
);
const TEMPLATE = /\{\{[^{}]{0,300}\}\}/g;

function tomlTask(name: string, node: DataNode, root: string): Definition {
  const call = (item: DataNode): Step =>
    callAt(item.location, root, ['mise', 'run', ...wordsOf(item.get('task').string() ?? item.string() ?? '')]);
  const commands = node.keys().length > 0 ? [...node.get('run').items(), ...node.get('file').items()] : node.items();
  const command = (item: DataNode, args: readonly string[]): Step[] => {
    if (item.get('task').exists) return [call(item)];
    if (item.get('tasks').exists) return item.get('tasks').items().map(call);
    const script = scriptAt(item, args, folderAt(node.get('dir'), root));
    return [{ ...script, text: script.text.replace(TEMPLATE, '${value}'), errexit: true }];
  };
  return {
    name,
    aliases: node.get('alias').strings(),
    location: node.location,
    description: node.get('description').string(),
    hidden: node.get('hide').value === true,
    steps: (args) => [
      ...node.get('depends').items().map(call),
      ...commands.flatMap((item) => command(item, item === commands.at(-1) ? args : [])),
      ...node.get('depends_post').items().map(call),
    ],
  };
}

function fileTasks(files: Files, root: string): Definition[] {
  return TASK_FOLDERS.flatMap((folder) =>
    files.under(childPath(root, folder)).map((path) => {
      const inside = path.slice(childPath(root, folder).length + 1);
      const name = inside.replace(/\.\w+$|\/_default$/, '').replaceAll('/', ':');
      const location = { path, line: 1 };
      const description = /MISE\]? description="([^"\n]*)/.exec(files.peek(path) ?? '')?.[1];
      const steps = (args: readonly string[]) => [callAt(location, root, [`./${folder}/${inside}`, ...args])];
      return { name, location, description, steps };
    }),
  );
}

export const mise = defineRunner({
  id: 'mise',
  programs: ['mise'],
  files: ['mise.toml', '.mise.toml'],
  prefix: 'mise run',
  read(files, path) {
    const root = directoryOf(path);
    const config = files.toml(path);
    const others = MORE_SETTINGS.map((name) => childPath(root, name)).filter(files.isFile);
    const configs = [...others.map((other) => files.toml(other)), config];
    const defined = configs.flatMap((each) => each.get('tasks').entries());
    const definitions = [...defined.map(([name, node]) => tomlTask(name, node, root)), ...fileTasks(files, root)];
    const hasSiblings = files.children(root).filter((name) => /^\.?mise\..*toml$/.test(name)).length > 1;
    const isWhole = (each: DataNode) => each.exists && !each.get('task_config').exists;
    const complete = root === '' && !hasSiblings && configs.every(isWhole);
    const select = (pattern: string) => definitions.filter(({ name }) => fitsWildcard(name, pattern));
    return {
      definitions,
      select,
      complete,
      defaults: definitions.some(({ name }) => name === 'default') ? ['default'] : [],
    };
  },
  request(args) {
    const valued = wordsOf('-C --cd -j --jobs -E --env');
    const outer = parseLeading(args, valued);
    const [command = 'help', ...rest] = outer.operands;
    if (BUILT_IN.has(command)) return undefined;
    const words = command === 'run' || command === 'r' ? parseLeading(rest, valued).operands : outer.operands;
    const asked: string[][] = [[]];
    for (const word of words) {
      if (word === ':::') asked.push([]);
      else if (word !== '--') asked.at(-1)?.push(word);
    }
    return { asked, folders: outer.values('-C', '--cd') };
  },
  otherwise([name = ''], { argv }) {
    // A name with a path belongs to another project of a monorepo.
    if (/^[/:]/.test(name)) return nowhere(name);
    // Mise keeps gaining commands, so without `run` only a name that is spelled like a task is surely one.
    const isTask = argv.includes('run') || argv.includes('r') || name.includes(':') || isCustomaryTask(name);
    return isTask ? undefined : nowhere(name);
  },
});
