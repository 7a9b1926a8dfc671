// Builds dist/: the command, the public API, their code cache and the type declarations.
// --no-types leaves the declarations out. --no-cache leaves out the cache, which suits one version of Node.js only.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { bundle } from './build/bundle.mjs';
import { compileSchemas } from './build/compile-schemas.mjs';
import { keepReachableDeclarations } from './build/declarations.mjs';
import { billOfMaterials, bundledLibraries, licenceNotices } from './build/libraries.mjs';
import loader from './build/load-chunk.cjs';

const root = join(import.meta.dirname, '..');
const dist = join(root, 'dist');

/** Each becomes `dist/NAME.js`, a program of its own. */
const PROGRAMS = { cli: 'cli/main.ts', action: 'cli/action/main.ts', 'fleet-worker': 'cli/fleet/worker.ts' };

/** Each becomes `dist/NAME.mjs`, which the package exports. */
const LIBRARIES = { index: 'index.ts', unstable: 'core/unstable.ts' };

/** An entry of its own puts a module in a chunk of its own, which a run with no use for it never loads. */
const SET_APART = {
  facts: 'core/facts/definitions.ts',
  change: 'core/facts/history/change.ts',
  yaml: 'core/syntax/data/yaml.ts',
  shell: 'core/syntax/shell/source.ts',
  dockerfile: 'core/syntax/dockerfile.ts',
  python: 'core/syntax/python/module.ts',
  regex: 'core/syntax/regex.ts',
  'hook-trace': 'core/facts/guards/hook-trace.ts',
  validators: 'core/config/validators.cjs',
};

function write(path, content, mode = 0o644) {
  mkdirSync(dirname(join(dist, path)), { recursive: true });
  writeFileSync(join(dist, path), content, { mode });
}

function writeCodeCache(path) {
  // Compiling eagerly puts every function in the cache. V8 refuses one that was saved under other flags.
  setFlagsFromString('--no-lazy');
  const script = loader.compile(join(dist, path));
  setFlagsFromString('--lazy');
  write(`${path}.cache`, loader.sealed(join(dist, path), script.createCachedData()));
}

compileSchemas(root);
const { chunks, metafile } = await bundle(root, { ...PROGRAMS, ...SET_APART, ...LIBRARIES });

rmSync(dist, { recursive: true, force: true });
for (const [name, code] of chunks) write(`chunks/${name}`, code);
for (const name of Object.keys(PROGRAMS)) {
  write(`${name}.js`, `#!/usr/bin/env node\nrequire('./load-chunk.js').runProgram('${name}');\n`, 0o755);
}
for (const name of Object.keys(LIBRARIES)) {
  const exported = metafile.outputs[`chunks/${name}.js`].exports.join(', ');
  write(
    `${name}.mjs`,
    `import loader from './load-chunk.js';\nexport const { ${exported} } = loader.loadEntry('${name}');\n`,
  );
}
write('load-chunk.js', readFileSync(join(import.meta.dirname, 'build/load-chunk.cjs')));
write('package.json', '{ "type": "commonjs" }\n');
const libraries = bundledLibraries(root, metafile);
write('THIRD-PARTY-NOTICES.txt', licenceNotices(libraries));
write('bundled.cdx.json', billOfMaterials(libraries));

if (!process.argv.includes('--no-cache')) {
  for (const name of chunks.keys()) writeCodeCache(`chunks/${name}`);
}
if (!process.argv.includes('--no-types')) {
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '--emitDeclarationOnly'], { cwd: root, stdio: 'inherit' });
  keepReachableDeclarations(root, join(dist, 'types'));
  write('types/package.json', '{ "type": "module" }\n');
}
