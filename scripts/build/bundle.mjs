// Turns the source and its libraries into CommonJS chunks that load on demand.
import { basename, join } from 'node:path';
import { build, transform } from 'esbuild';
import { withStableSpreads } from './stable-spreads.mjs';

const TARGET = { platform: 'node', target: 'node20.19' };

const nativeImport = {
  name: 'native-import',
  setup({ onLoad }) {
    onLoad({ filter: /[/\\]import-module\.ts$/ }, () => ({
      contents: 'export const importModule = __importModule, OWN_FILE = __filename;',
    }));
  },
};

/** esbuild splits only ES modules, and only scripts can use the code cache, so each chunk is converted. */
async function toScript({ path, text }) {
  const { code } = await transform(text, {
    ...TARGET,
    format: 'cjs',
    supported: { 'dynamic-import': false },
    logLevel: 'warning',
  });
  return [basename(path), withStableSpreads(code)];
}

/** Gives the text of each chunk by its file name, and esbuild's record of what went into them. */
export async function bundle(root, entryPoints) {
  const { outputFiles, metafile } = await build({
    ...TARGET,
    absWorkingDir: root,
    entryPoints,
    outdir: 'chunks',
    write: false,
    bundle: true,
    splitting: true,
    format: 'esm',
    mainFields: ['module', 'main'],
    // Only cosmiconfig's TypeScript loader asks for it, and that loader is never used.
    external: ['typescript'],
    // Its build for Node.js reads the environment for every token.
    alias: { yaml: join(root, 'node_modules/yaml/browser/index.js') },
    plugins: [nativeImport],
    metafile: true,
    logLevel: 'warning',
  });
  return { chunks: new Map(await Promise.all(outputFiles.map(toScript))), metafile };
}
