import { childPath, directoryOf } from '../../paths.js';
import { parseLeading } from '../../syntax/shell/arguments.js';
import { fitsWildcard } from '../../syntax/wildcard.js';
import { defineRunner, scriptAt } from './define.js';
import { callAt } from './support.js';

export const deno = defineRunner({
  id: 'deno',
  programs: ['deno'],
  files: ['deno.json', 'deno.jsonc'],
  prefix: 'deno task',
  read(files, path) {
    const directory = directoryOf(path);
    const config = files.json(path);
    const definitions = config
      .get('tasks')
      .entries()
      .map(([name, node]) => ({
        name,
        location: node.location,
        description: node.get('description').string(),
        steps: (args: readonly string[]) => [
          ...node
            .get('dependencies')
            .strings()
            .map((other) => callAt(node.location, directory, ['deno', 'task', other])),
          scriptAt(node.get('command').exists ? node.get('command') : node, args),
        ],
      }));
    // Deno also runs package scripts, and the tasks of a workspace's root.
    const isAlone = directory === '' && !files.isFile(childPath(directory, 'package.json'));
    const select = (pattern: string) => definitions.filter(({ name }) => fitsWildcard(name, pattern));
    return { definitions, select, complete: config.exists && isAlone && !config.get('workspace').exists };
  },
  request([command, ...args]) {
    const parsed = parseLeading(args, ['--cwd', '--config', '-c', '--filter', '-f']);
    if (command !== 'task') return undefined;
    return { asked: [parsed.operands], file: parsed.values('--config', '-c')[0] };
  },
});
