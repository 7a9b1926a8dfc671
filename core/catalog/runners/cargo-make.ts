import { directoryOf } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { defineRunner, folderAt } from './define.js';
import type { Step } from './types.js';

const VALUED = ['--makefile', '--cwd', '-p', '--profile', '-e', '--env', '--env-file', '-l', '--loglevel'];

function stepsOf(task: DataNode): Step[] {
  const call = (argv: string[], { location }: DataNode, directory: string): Step => ({
    argv,
    env: {},
    directory,
    location,
  });
  const others = (key: string) =>
    task
      .get(key)
      .strings()
      .map((name) => call(['makers', name], task.get(key), directoryOf(task.path)));
  const directory = folderAt(task.get('cwd'));
  const command = task.get('command');
  const scripts = task.get('script_runner').exists ? [] : task.get('script').items();
  const ignores = task.get('ignore_errors');
  const mask = ignores.value === true ? { reason: 'ignore_errors', location: ignores.location } : undefined;
  const own: Step[] = command.exists
    ? [call([...command.strings(), ...task.get('args').strings()], command, directory)]
    : scripts.map((line) => ({ text: line.string() ?? '', location: line.textLocation, directory }));
  return [
    ...others('dependencies'),
    ...others('alias'),
    ...own.map((step) => ({ ...step, mask })),
    ...others('run_task'),
  ];
}

export const cargoMake = defineRunner({
  id: 'cargo-make',
  programs: ['cargo', 'makers'],
  files: ['Makefile.toml'],
  prefix: 'cargo make',
  read(files, path) {
    const tasks = files.toml(path).get('tasks').entries();
    const definitions = tasks.map(([name, task]) => ({
      name,
      location: task.location,
      description: task.get('description').string(),
      hidden: task.get('private').value === true,
      steps: () => stepsOf(task),
    }));
    // It brings hundreds of tasks of its own.
    return { definitions, complete: false, defaults: ['default'] };
  },
  request(args, { argv: [program] }) {
    if (program === 'cargo' && args[0] !== 'make') return undefined;
    const { operands, values } = parseArguments(program === 'cargo' ? args.slice(1) : args, VALUED);
    return { asked: operands.length > 0 ? [operands] : [], folders: values('--cwd'), file: values('--makefile')[0] };
  },
});
