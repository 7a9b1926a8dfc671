// Finds the commands that a program in another language plainly starts.

import type { Language } from '../../facts/graph/script-files.js';
import type { Location } from '../../model/evidence.js';
import { directoryOf, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { quoteWords } from '../../syntax/shell/source.js';
import { lineFinder } from '../../text.js';
import type { Script } from '../runners/types.js';

const STARTERS: Partial<Record<Language, string>> = {
  python: 'run check_call check_output call Popen system run_command run_cmd sh',
  javascript: 'exec execSync execFile execFileSync spawn spawnSync execa execaSync execaCommand run sh',
  ruby: 'system system! sh exec run step',
  other: 'system exec passthru shell_exec Run RunV RunWith RunWithV Command',
};

/** A name, and the opening of its arguments or of a template. */
const CALL =
  /(?<![\w$])([A-Za-z_]\w{0,20}!?|\$)(?:\(\s{0,200}| |(?=`))(?=[["'`]|f["']|sys\.executable|process\.execPath)/g;
const ARGUMENT = /[\s,[\]]{0,200}(?:[fr]?(["'`])((?:\\.|(?!\1)[^\\\n]){0,500})\1|(\*?[\w.]{1,60})(?=\s{0,20}[,\])]))/y;
const INTERPOLATION = /[#$]?\{[^{}]{0,100}\}/g;
const OWN_INTERPRETER = new Map([
  ['sys.executable', 'python'],
  ['process.execPath', 'node'],
]);
const PROGRAM = /^(?:[a-z.$][\w./${}-]*|[A-Z_]+=\S*)(?: |$)/;
const COMMENT = /^\s*(?:#|\/\/|\*|::|rem\b)/i;
const MOST_ARGUMENTS = 40;

/** The literal arguments from an offset on. A plain name among them is an unknown word. */
function argumentsAt(text: string, offset: number): string[] {
  const words: string[] = [];
  ARGUMENT.lastIndex = offset;
  for (let match = ARGUMENT.exec(text); match && words.length < MOST_ARGUMENTS; match = ARGUMENT.exec(text)) {
    const [whole, , literal, name = ''] = match;
    if (words.length > 0 && /^[ \t\r]*\n/.test(whole) && !whole.includes(',')) break;
    words.push(literal?.replace(INTERPOLATION, '$value') ?? OWN_INTERPRETER.get(name) ?? '$value');
  }
  return words;
}

export interface Subprocess {
  text: string;
  line: number;
}

/** The calls in source text whose name is among `starters`, as shell text. Lines count from 1. */
export function findSubprocesses(text: string, starters: readonly string[]): Subprocess[] {
  const lineAt = lineFinder(text);
  const lines = text.split('\n');
  return [...text.matchAll(CALL)].flatMap((match) => {
    const [opening, name = ''] = match;
    if (name !== '$' && !starters.includes(name)) return [];
    const line = lineAt(match.index);
    const words = argumentsAt(text, match.index + opening.length).slice(name === 'step' ? 1 : 0);
    const [first = ''] = words;
    if (!PROGRAM.test(first) || COMMENT.test(lines[line - 1]?.slice(0, 200) ?? '')) return [];
    return { text: first.includes(' ') ? first : quoteWords(words), line };
  });
}

const WINDOWS_COMMAND = /^(?:& |call |exec \{ )?([a-z.][\w.\\/-]*(?: [^=].*)?)$/;
const WINDOWS_KEYWORDS = new Set(
  `if else elseif for foreach while do switch try catch finally function param return throw exit set setlocal endlocal
  goto echo pause begin process end break continue default using`.split(/\s+/),
);

/** PowerShell and batch files start programs by naming them at the start of a line. */
function findWindowsCommands(text: string): Subprocess[] {
  return text.split('\n').flatMap((written, index) => {
    const command = WINDOWS_COMMAND.exec(written.trim().replace(/^@/, ''))?.[1];
    if (!command || WINDOWS_KEYWORDS.has(command.split(' ', 1)[0] ?? '') || /^\.[A-Z ]/.test(command)) return [];
    return { text: command.replaceAll('\\', '/').replace(/[ `^}]$/, ''), line: index + 1 };
  });
}

/** Whether such a call runs, and with what, cannot be told without running the program. */
export function asScripts(found: readonly Subprocess[], start: Location, directory: string): Script[] {
  return found.map(({ text, line }) => ({
    text,
    location: { path: start.path, line: start.line + line - 1 },
    directory,
    conditional: true,
  }));
}

export function subprocessesOf(text: string, language: Language): Subprocess[] {
  if (language === 'windows') return findWindowsCommands(text);
  return findSubprocesses(text, STARTERS[language]?.split(' ') ?? []);
}

/** The files that a Ruby script loads to do its work, as `bin/ci` does. */
export function partsOf(path: string, text: string, files: Files): string[] {
  return [...text.matchAll(/^require_relative ["']([\w./-]+)["']/gm)]
    .map(([, name = '']) => joinPath(directoryOf(path), name.endsWith('.rb') ? name : `${name}.rb`) ?? '')
    .filter((part) => files.isFile(part));
}

const PRINTING = /^(?:print|console\.\w+|puts|echo|@echo|Write-Host|Write-Output|pass|exit 0|<\?php)(?:[ (]|$)/;

export function onlyPrints(text: string): boolean {
  const lines = text.split('\n').map((line) => line.trim());
  return lines.every((line) => line === '' || COMMENT.test(line) || (PRINTING.test(line) && !/;./.test(line)));
}
