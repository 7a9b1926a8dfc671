// The scripts of a Dart workspace, which Melos keeps in its own file or in the root manifest.
import { baseName, directoryOf } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import { parseLeading } from '../../syntax/shell/arguments.js';
import { wordsOf } from '../../text.js';
import type { Invocation } from '../tools/types.js';
import { defineRunner, scriptAt } from './define.js';
import { callAt, forwardTo, unseen } from './support.js';
import type { Expansion, Step } from './types.js';

const VALUED = wordsOf('-c --concurrency --scope --ignore --diff --dir-exists --file-exists --depends-on --category');
const OWN_COMMANDS = wordsOf('bootstrap bs clean analyze format publish version list init');

function stepsOf(node: DataNode, args: readonly string[]): Step[] {
  const scripts = node.get('steps').items();
  if (scripts.length === 0) {
    const command = [node.get('run'), node.get('exec'), node].find((each) => each.string() !== undefined);
    return command ? [scriptAt(command, args)] : [];
  }
  // A step of one word names another script.
  return scripts.map((step) => {
    const words = wordsOf(step.string() ?? '');
    const directory = directoryOf(node.path);
    return words.length === 1 ? callAt(step.location, directory, ['melos', 'run', ...words]) : scriptAt(step);
  });
}

function ownCommand([name = '', ...args]: readonly string[], { directory }: Invocation): Expansion {
  if (name === 'exec') return forwardTo(directory, parseLeading(args, VALUED).operands.flatMap(wordsOf));
  return OWN_COMMANDS.includes(name) ? { steps: [], alsoTool: true } : unseen(name);
}

export const melos = defineRunner({
  id: 'melos',
  programs: ['melos'],
  files: ['melos.yaml', 'pubspec.yaml'],
  prefix: 'melos run',
  read(files, path) {
    const settings = baseName(path) === 'melos.yaml' ? files.yaml(path) : files.yaml(path).get('melos');
    if (!settings.exists) return undefined;
    const scripts = settings.get('scripts').entries();
    const definitions = scripts.map(([name, node]) => ({
      name,
      location: node.location,
      description: node.get('description').string(),
      steps: (args: readonly string[]) => stepsOf(node, args.slice(args.indexOf('--') + 1 || args.length)),
    }));
    return { definitions, complete: false };
  },
  request: (args) => ({ asked: [args[0] === 'run' ? parseLeading(args.slice(1)).operands : args] }),
  otherwise: ownCommand,
});
