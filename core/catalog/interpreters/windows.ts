import type { Subprocess } from '../../syntax/subprocesses.js';
import { wordsOf } from '../../text.js';
import type { Interpreter } from './types.js';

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

export const windows: Interpreter = {
  id: 'windows',
  programs: wordsOf('pwsh powershell cmd'),
  extensions: wordsOf('.ps1 .bat .cmd'),
  interpret({ argv: [, ...args] }, { hasScriptExtension }) {
    const file = args.findIndex((arg) => hasScriptExtension(arg) && !arg.includes(' '));
    const inline = args.findIndex((arg) => /^(?:-c|-command|\/c)$/i.test(arg));
    if (inline !== -1) return { text: args.slice(inline + 1).join(' '), argv: [] };
    return file === -1 ? undefined : { argv: args.slice(file).map((arg) => arg.replaceAll('\\', '/')), isFile: true };
  },
  subprocesses: findWindowsCommands,
};
