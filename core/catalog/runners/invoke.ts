import { directoryOf } from '../../paths.js';
import { parseLeading } from '../../syntax/shell/arguments.js';
import { defineRunner } from './define.js';
import { definitionOf, isFullyRead, lastName, pythonAt, tasksIn } from './python-tasks.js';

export const invoke = defineRunner({
  id: 'invoke',
  programs: ['invoke', 'inv'],
  files: ['tasks.py'],
  prefix: 'invoke',
  read(files, path) {
    // Other libraries use this name too, and their files need not be parsed.
    const file = files.text(path)?.includes('invoke') ? pythonAt(files, path) : undefined;
    if (!file?.imports.some(({ module }) => module.split('.')[0] === 'invoke')) return undefined;
    const definitions = tasksIn(file, 'task')
      .map((task) => definitionOf(task, directoryOf(path)))
      .map((task) => ({ ...task, name: task.name.replaceAll('_', '-') }));
    // A collection gives its tasks other names.
    const hasCollections = file.calls.some((call) => call.name.includes('Collection') || lastName(call) === 'Task');
    return { definitions, complete: !hasCollections && isFullyRead(file, 'task', 'invoke') };
  },
  request(args) {
    const { operands, has } = parseLeading(args, ['-c', '-r']);
    return has('-l', '--list', '--help', '-c') ? undefined : { asked: [operands.slice(0, 1)] };
  },
});
