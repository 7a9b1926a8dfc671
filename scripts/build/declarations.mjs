// The compiler declares every module, and only those that the published entries reach belong in the package.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const RELATIVE_IMPORT = /(?:from |import\()['"](\.[^'"]+)\.js['"]/g;

export function keepReachableDeclarations(folder) {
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
    writeFileSync(file, text);
  }
}
