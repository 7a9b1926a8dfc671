// Programs that start several commands or package scripts at once.

import type { Files } from '../../syntax/files.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { fitsWildcard } from '../../syntax/wildcard.js';
import { wordsOf } from '../../text.js';
import { runScript } from './npm.js';
import { packageAbove } from './packages.js';
import { combine, forwardTo, undefinedTask } from './support.js';
import type { Expansion, TaskRunner } from './types.js';

/** The scripts that fit a name such as `lint:*`. Any words after the name are their arguments. */
function scriptsLike(text: string, directory: string, files: Files): Expansion {
  const [pattern = '', ...args] = wordsOf(text).filter((word) => word !== '--' && !/^\{.\}$/.test(word));
  const owner = packageAbove(files, directory);
  const names = [...(owner?.scripts.keys() ?? [])].filter((name) => fitsWildcard(name, pattern.replace(/\(!.*/, '')));
  if (!owner || names.length === 0) return undefinedTask(pattern, owner?.manifest.exists === true);
  return combine(names.map((name) => runScript(owner, name, args)));
}

const inShell = (text: string, directory: string) => forwardTo(directory, ['sh', '-c', text]);

export const runAll: TaskRunner = {
  id: 'npm-run-all',
  programs: ['npm-run-all', 'npm-run-all2', 'run-s', 'run-p'],
  tasks: () => [],
  expand: ({ argv, directory }, files) =>
    combine(
      parseArguments(argv.slice(1), ['--max-parallel']).operands.map((text) => scriptsLike(text, directory, files)),
    ),
};

const CONCURRENTLY_VALUED = wordsOf(
  '-n --names -c --prefix-colors -p --prefix -s --success -m --max-processes --restart-tries --hide --name-separator',
);

export const concurrently: TaskRunner = {
  id: 'concurrently',
  programs: ['concurrently', 'conc'],
  tasks: () => [],
  expand({ argv, directory }, files) {
    const commands = parseArguments(argv.slice(1), CONCURRENTLY_VALUED).operands.map((text) => {
      const script = /^(?:npm|pnpm|yarn|bun):(.*)/.exec(text)?.[1];
      return script === undefined ? inShell(text, directory) : scriptsLike(script, directory, files);
    });
    return combine(commands);
  },
};

export const serverAndTest: TaskRunner = {
  id: 'start-server-and-test',
  programs: ['start-server-and-test', 'start-test', 'server-test'],
  tasks: () => [],
  expand({ argv, directory }, files) {
    const commands = parseArguments(argv.slice(1)).operands.filter((word) => !/^(?:https?[-:]|tcp:|:?\d)/.test(word));
    const isScript = (word: string) => packageAbove(files, directory)?.scripts.has(word);
    return combine(
      commands.map((text) => (isScript(text) ? scriptsLike(text, directory, files) : inShell(text, directory))),
    );
  },
};
