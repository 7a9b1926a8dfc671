import { joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { findSubprocesses } from '../../syntax/subprocesses.js';
import { wordsOf } from '../../text.js';
import { parseScriptCall, runsNoFile, scriptIn } from './script-call.js';
import type { Interpreted, Interpreter } from './types.js';

const STARTERS = wordsOf('run check_call check_output call Popen system run_command run_cmd sh');
const OWN_PROGRAM = new Map([['sys.executable', 'python']]);
const MODULE_OPTION = /^-[A-Zbu]{0,3}m$/;
const MODULE_PROGRAMS = new Map([
  ['pre_commit', 'pre-commit'],
  ['pip_audit', 'pip-audit'],
]);

function interpretModule([name = '', ...args]: readonly string[], directory: string, files: Files): Interpreted {
  const file = `${name.replaceAll('.', '/')}.py`;
  if (files.isFile(joinPath(directory, file) ?? '')) return { argv: [file, ...args], isFile: true };
  return { argv: [MODULE_PROGRAMS.get(name) ?? name, ...args] };
}

export const python: Interpreter = {
  id: 'python',
  programs: wordsOf('python pypy py'),
  extensions: ['.py'],
  interpret({ argv, directory }, around) {
    const parsed = parseScriptCall(argv, ['-W', '-X']);
    const isModule = !runsNoFile(parsed) && parsed.options.some(([name]) => MODULE_OPTION.test(name));
    return isModule ? interpretModule(parsed.operands, directory, around.files) : scriptIn(parsed, directory, around);
  },
  subprocesses: (text) => findSubprocesses(text, STARTERS, OWN_PROGRAM),
};
