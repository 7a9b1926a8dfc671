// Turns the source and its libraries into CommonJS chunks that load on demand.
import { basename, join } from 'node:path';
import { build, transform } from 'esbuild';

const TARGET = { platform: 'node', target: 'node20.19' };

/** Being an entry puts a module in a chunk of its own. These are large, and many runs have no use for them. */
const LARGE = [
  'core/catalog/knowledge.ts',
  'core/catalog/agents/table.ts',
  'core/config/schemas.ts',
  'core/facts/definitions.ts',
  'core/facts/history/change.ts',
  'core/facts/guards/hook-trace.ts',
  'core/syntax/data/yaml.ts',
  'core/syntax/dockerfile.ts',
  'core/syntax/python/module.ts',
  'core/syntax/regex.ts',
  'core/syntax/shell/source.ts',
];

/** Every scan or every rule needs these, and they must not bring a large one along. */
const SMALL = [
  'core/catalog/agents/hazards.ts',
  'core/catalog/releases/signs.ts',
  'core/catalog/tools/rows.ts',
  'core/catalog/tools/script-names.ts',
  'core/catalog/tools/traits.ts',
  'core/catalog/wrappers/unwrap.ts',
  'core/facts/analysis.ts',
  'core/model/policy.ts',
  'node_modules/picomatch/index.js',
];

const SET_APART = Object.fromEntries([...LARGE, ...SMALL].map((path) => [`apart-${path.replace(/\W+/g, '-')}`, path]));

const nativeImport = {
  name: 'native-import',
  setup({ onLoad }) {
    onLoad({ filter: /[/\\]import-module\.ts$/ }, () => ({
      contents: 'export const importModule = __importModule, OWN_FILE = __filename;',
    }));
  },
};

/** esbuild leaves patterns as they are, and one other character makes V8 keep the whole chunk at two bytes each. */
const inAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** esbuild splits only ES modules, and only scripts can use the code cache, so each chunk becomes a function. */
async function toScript({ path, text }) {
  const { code } = await transform(text, {
    ...TARGET,
    format: 'cjs',
    supported: { 'dynamic-import': false },
    logLevel: 'warning',
  });
  return [basename(path), `(function (module, require, __filename, __importModule) {${inAscii(code)}\n})`];
}

/** Gives the text of each chunk by its file name, and esbuild's record of what went into them. */
export async function bundle(root, entryPoints) {
  const { outputFiles, metafile } = await build({
    ...TARGET,
    absWorkingDir: root,
    entryPoints: { ...entryPoints, ...SET_APART },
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
  const used = outputFiles.filter(({ path }) => !Object.hasOwn(SET_APART, basename(path, '.js')));
  return { chunks: new Map(await Promise.all(used.map(toScript))), metafile };
}
