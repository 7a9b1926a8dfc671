import { memoizeWeakly } from '../../collections.js';
import { baseName, extensionOf } from '../../paths.js';
import { shebangOf } from '../../syntax/shell/options.js';
import { others } from './others.js';
import { plainProgram } from './programs.js';
import { shell } from './shell.js';
import type { Interpreter } from './types.js';

/** Finds interpreters by program and by file. Of two that claim one, the earlier wins. */
export const lookUpIn = memoizeWeakly((interpreters: readonly Interpreter[]) => {
  const indexBy = (key: 'programs' | 'extensions') =>
    new Map(interpreters.toReversed().flatMap((each) => each[key].map((name) => [name, each] as const)));
  const [byProgram, byExtension] = [indexBy('programs'), indexBy('extensions')];
  return {
    ofProgram: (name: string) => byProgram.get(name),
    hasScriptExtension: (path: string) => byExtension.has(extensionOf(path)),
    ofFile(path: string, text: string): Interpreter {
      const shebang = shebangOf(text);
      const named = shebang.map((word) => byProgram.get(plainProgram(baseName(word)))).find(Boolean);
      return named ?? byExtension.get(extensionOf(path)) ?? (shebang.length > 0 || extensionOf(path) ? others : shell);
    },
  };
});
