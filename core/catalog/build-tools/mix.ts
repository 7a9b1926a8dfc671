import type { Location } from '../../model/evidence.js';
import { ancestry, childPath, directoryOf } from '../../paths.js';
import { withoutComments } from '../../syntax/comments.js';
import { quoteWords } from '../../syntax/shell/source.js';
import { enclosed, stringsIn } from '../../syntax/source-text.js';
import { lineFinder, wordsOf } from '../../text.js';
import { cached } from '../runners/support.js';
import type { Step, Task, TaskRunner } from '../runners/types.js';
import { pluginCall } from './plugin-call.js';

const ALIAS_LIST = /\bdefp? aliases\b[^[]{0,80}\[|\baliases: \[/;
const ALIAS = /(?:"([\w.-]{1,80})"|\b(\w{1,80})):\s{1,80}(?=["[&])/g;

interface Alias {
  task: Task;
  commands: string[];
}

const readProject = cached((files, path) => {
  const code = withoutComments(files.text(path) ?? '', 'whole-line');
  const lineAt = lineFinder(code);
  const at = (offset: number): Location => ({ path, line: lineAt(offset) });
  const head = ALIAS_LIST.exec(code);
  const start = head ? head.index + head[0].length : 0;
  const list = head ? enclosed(code, start - 1) : '';
  const aliases = [...list.matchAll(ALIAS)].map(({ 0: key, 1: inQuotes, 2: bare, index }): Alias => {
    const name = inQuotes ?? bare ?? '';
    const value = index + key.length;
    const literals =
      list[value] === '"' ? stringsIn(list.slice(value, value + 2000)).slice(0, 1) : stringsIn(enclosed(list, value));
    return {
      task: { runner: 'mix', name, command: `mix ${name}`, directory: directoryOf(path), location: at(start + index) },
      commands: literals.map((literal) => literal.value),
    };
  });
  const strict = code.indexOf('warnings_as_errors: true');
  return { aliases, strictAt: strict === -1 ? undefined : at(strict) };
});

export const mix: TaskRunner = {
  id: 'mix',
  programs: ['mix'],
  tasks: (files) =>
    files
      .named('mix.exs')
      .filter(files.isOwn)
      .flatMap((path) => readProject(files, path).aliases.map(({ task }) => task)),
  expand({ argv: [, name = '', ...rest], directory }, files) {
    const path = ancestry(directory)
      .map((folder) => childPath(folder, 'mix.exs'))
      .find(files.isFile);
    if (!path) return undefined;
    const { aliases, strictAt } = readProject(files, path);
    const isStrict = strictAt && (name === 'compile' || name === 'test');
    const strict = isStrict ? [pluginCall('elixirc --warnings-as-errors', strictAt, directory)] : [];
    const alias = aliases.find(({ task }) => task.name === name);
    if (!alias) return isStrict ? { steps: strict, alsoTool: true } : undefined;

    // Inside an alias, its own name means the task that it wraps.
    const others = alias.commands.filter((command) => wordsOf(command)[0] !== name);
    const steps = others.map((command): Step => {
      const line = command === alias.commands.at(-1) ? `${command} ${quoteWords(rest)}`.trim() : command;
      const text = line.startsWith('cmd ') ? line.slice('cmd '.length) : `mix ${line}`;
      return { text, location: alias.task.location, directory: alias.task.directory, doubtful: true };
    });
    const opaque = alias.commands.length === 0 ? [name] : [];
    return {
      steps: [...strict, ...steps],
      tasks: [alias.task],
      opaque,
      alsoTool: others.length < alias.commands.length,
    };
  },
};
