import { joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { commandLineOf } from '../../syntax/python/commands.js';
import { parsePython } from '../../syntax/python/module.js';
import { namesProgram, type Subprocess } from '../../syntax/subprocesses.js';
import { wordsOf } from '../../text.js';
import { parseScriptCall, runsNoFile, scriptIn } from './script-call.js';
import type { Interpreted, Interpreter } from './types.js';

const STARTERS = wordsOf('run check_call check_output call Popen system run_command run_cmd sh');
/** Most scripts start nothing, and need not be parsed. */
const MAY_START = new RegExp(`\\b(?:${STARTERS.join('|')})\\((?!\\)|\\w{1,60}\\()|\\bfrom subprocess\\b`);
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

function subprocessesIn(text: string): Subprocess[] {
  if (!MAY_START.test(text)) return [];
  const module = parsePython(text);
  return module.calls.flatMap((call) => {
    if (!STARTERS.includes(call.name.slice(call.name.lastIndexOf('.') + 1))) return [];
    // A script's own helper may take the words one by one.
    const isStandard = call.name.startsWith('subprocess.') || call.args[0]?.items !== undefined;
    const command = commandLineOf(isStandard ? call.args.slice(0, 1) : call.args, call, module);
    return namesProgram(command) && command !== '$value' ? { text: command, line: call.line } : [];
  });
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
  subprocesses: subprocessesIn,
};
