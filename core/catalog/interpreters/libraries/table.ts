import { fromJavaScript } from '../../../syntax/trace/code/from-javascript.js';
import { fromPython } from '../../../syntax/trace/code/from-python.js';
import type { Code } from '../../../syntax/trace/code/tree.js';
import type { Library } from '../../../syntax/trace/code/values.js';
import { JAVASCRIPT_LIBRARY } from './javascript.js';
import { PYTHON_LIBRARY } from './python.js';

/** A language other than the shell's in which a hook can be traced. */
export interface TracedLanguage {
  read(text: string): Code;
  library: Library;
  /** The flag that gives its interpreter a program as text. */
  codeFlag: string;
  /** The interpreter's status when its script is missing. */
  withoutScript: number;
}

/** By the id of the interpreter. */
export const TRACED_LANGUAGES = new Map<string, TracedLanguage>([
  ['python', { read: fromPython, library: PYTHON_LIBRARY, codeFlag: '-c', withoutScript: 2 }],
  ['javascript', { read: fromJavaScript, library: JAVASCRIPT_LIBRARY, codeFlag: '-e', withoutScript: 1 }],
]);
