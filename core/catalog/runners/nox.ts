import { directoryOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { wordsOf } from '../../text.js';
import { type Definition, defineRunner } from './define.js';
import {
  definitionOf,
  filesImported,
  isFullyRead,
  lastName,
  type PythonFile,
  type PythonTask,
  pythonAt,
  stringsOf,
  tasksIn,
} from './python-tasks.js';
import { callAt } from './support.js';

const MOST_FILES = 20;
const VALUED = wordsOf('-f --noxfile -p --python --force-python -k -t --tags -db --default-venv-backend');
/** `tests-3.12` and `tests(django='5')` are the session `tests`. */
const VARIANT = /-(?:pypy)?[\d.]+t?(?=$|\()|\(.*/g;

/** The noxfile and the files that it loads, since importing a session registers it. */
function sourcesFrom(files: Files, start: string): PythonFile[] {
  const paths = new Set([start]);
  for (const path of paths) {
    const imported = pythonAt(files, path).imports.flatMap((each) =>
      filesImported(each, each.module.startsWith('.') ? path : start, files),
    );
    const usingNox = imported.filter((other) => files.peek(other)?.includes('nox'));
    for (const other of usingNox.slice(0, MOST_FILES - paths.size)) paths.add(other);
  }
  return [...paths].map((path) => pythonAt(files, path));
}

function sessionOf(task: PythonTask, root: string): Definition {
  const location = { path: task.file.path, line: task.defined.line };
  const notified = task.defined.calls.flatMap((call) => (lastName(call) === 'notify' && call.args[0]?.string) || []);
  return definitionOf(
    task,
    root,
    notified.map((name) => callAt(location, root, ['nox', '-s', name])),
  );
}

export const nox = defineRunner({
  id: 'nox',
  programs: ['nox'],
  files: ['noxfile.py'],
  prefix: 'nox -s',
  read(files, path) {
    const noxfile = pythonAt(files, path);
    const sessions = sourcesFrom(files, path).flatMap((file) => tasksIn(file, 'session'));
    const definitions = sessions.map((task) => sessionOf(task, directoryOf(path)));
    const chosen = stringsOf(noxfile.assignments.find(({ name }) => name.endsWith('options.sessions'))?.value);
    const usual = definitions.filter((_, index) => sessions[index]?.marker.keywords.get('default')?.text !== 'False');
    return {
      definitions,
      select: (name) => definitions.filter((each) => name.includes('$') || name.replace(VARIANT, '') === each.name),
      defaults: chosen.length > 0 ? chosen : usual.map(({ name }) => name),
      complete: definitions.length > 0 && isFullyRead(noxfile, 'session', 'nox'),
    };
  },
  request(args) {
    const { operands, passed, values, has } = parseArguments(args, VALUED);
    if (has('-l', '--list', '--list-sessions', '--version', '--install-only')) return undefined;
    const names = has('-s', '-e', '--session', '--sessions') ? [...values('--session', '--sessions'), ...operands] : [];
    const named = names.filter(Boolean).map((name) => [name]);
    // Tags and keywords can pick any session, so all are followed, as for a name that is not known.
    const asked = named.length === 0 && has('-t', '--tags', '-k') ? [['$value']] : named;
    return { asked, passed, file: values('-f', '--noxfile')[0] };
  },
});
