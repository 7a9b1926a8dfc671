// The compiler declares every module, and only those that the published entries reach belong in the package.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const RELATIVE_IMPORT = /(?:from |import\()['"](\.[^'"]+)\.js['"]/g;

/** The shell tree is part of the unstable API, and its library is bundled, so its types come along. */
function withShellTypes(text, file, folder) {
  const path = relative(dirname(file), join(folder, 'unbash.js')).replaceAll('\\', '/');
  return text.replaceAll("from 'unbash'", `from './${path}'`);
}

export function keepReachableDeclarations(root, folder) {
  const reached = new Set(['index.d.ts', 'core/unstable.d.ts'].map((entry) => join(folder, entry)));
  const texts = new Map();
  for (const file of reached) {
    const text = readFileSync(file, 'utf8');
    texts.set(file, text);
    for (const [, module] of text.matchAll(RELATIVE_IMPORT)) reached.add(join(dirname(file), `${module}.d.ts`));
  }
  rmSync(folder, { recursive: true });
  for (const [file, text] of texts) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, withShellTypes(text, file, folder));
  }
  copyFileSync(join(root, 'node_modules/unbash/dist/types.d.ts'), join(folder, 'unbash.d.ts'));
}
