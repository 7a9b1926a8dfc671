// Builds dist/: the command, the public API, their code cache and the type declarations.
// --no-types leaves the declarations out. --no-cache leaves the cache to the first run, and so gives the same bytes anywhere.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bundle } from './build/bundle.mjs';
import codeCache from './build/code-cache.cjs';
import { compileSchemas } from './build/compile-schemas.mjs';
import { keepReachableDeclarations } from './build/declarations.mjs';
import { billOfMaterials, bundledLibraries, licenceNotices } from './build/libraries.mjs';

const root = join(import.meta.dirname, '..');
const dist = join(root, 'dist');

/** Each becomes `dist/NAME.js`, a program of its own. */
const PROGRAMS = { cli: 'cli/main.ts', action: 'cli/action/main.ts', 'fleet-worker': 'cli/fleet/worker.ts' };

/** Each becomes `dist/NAME.mjs`, which the package exports. */
const LIBRARIES = { index: 'index.ts', unstable: 'core/unstable.ts' };

function write(path, content, mode = 0o644) {
  mkdirSync(dirname(join(dist, path)), { recursive: true });
  writeFileSync(join(dist, path), content, { mode });
}

compileSchemas(root);
const { chunks, metafile } = await bundle(root, { ...PROGRAMS, ...LIBRARIES });

rmSync(dist, { recursive: true, force: true });
for (const [name, code] of chunks) write(`chunks/${name}`, code);
for (const name of Object.keys(PROGRAMS)) {
  write(`${name}.js`, `#!/usr/bin/env node\nrequire('./load-chunk.cjs').runProgram('${name}');\n`, 0o755);
}
for (const name of Object.keys(LIBRARIES)) {
  const exported = metafile.outputs[`chunks/${name}.js`].exports.join(', ');
  write(
    `${name}.mjs`,
    `import loader from './load-chunk.cjs';\nexport const { ${exported} } = loader.loadEntry('${name}');\n`,
  );
}
for (const name of ['load-chunk.cjs', 'code-cache.cjs'])
  write(name, readFileSync(join(import.meta.dirname, 'build', name)));
write('package.json', '{ "type": "commonjs" }\n');
const libraries = bundledLibraries(root, metafile);
write('THIRD-PARTY-NOTICES.txt', licenceNotices(libraries));
write('bundled.cdx.json', billOfMaterials(libraries));

if (!process.argv.includes('--no-cache')) {
  for (const name of chunks.keys()) codeCache.compile(join(dist, 'chunks', name), { mayStore: true });
}
if (!process.argv.includes('--no-types')) {
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '--emitDeclarationOnly'], { cwd: root, stdio: 'inherit' });
  keepReachableDeclarations(root, join(dist, 'types'));
  write('types/package.json', '{ "type": "module" }\n');
}
