import { baseName, type Command, type Facts } from '../../../core/unstable.js';

const EVERYDAY_NAMES = [
  ...['setup', 'bootstrap', 'install', 'postinstall', 'prepare'],
  ...['dev', 'start', 'serve', 'run', 'test'],
];

/** The tasks that everyone runs without a second thought. A variant such as `test:live` is a choice. */
export const everydayCommands = ({ commands }: Facts): Command[] =>
  commands.all.filter(
    ({ task, side }) => task && !side && EVERYDAY_NAMES.includes(baseName(task.name).replace(/\.sh$/, '')),
  );
