// Bundles the extension, and puts the built linter beside it for projects that have none installed.
import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundledLibraries, licenceNotices } from '../../scripts/build/libraries.mjs';

const here = import.meta.dirname;
const root = join(here, '../..');
if (!existsSync(join(root, 'dist/cli.js'))) throw new Error('Build the linter first: run `npm ci` at the root.');

rmSync(join(here, 'dist'), { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: ['extension.js'],
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  external: ['vscode'],
  metafile: true,
});
writeFileSync(join(here, 'dist/THIRD-PARTY-NOTICES.txt'), licenceNotices(bundledLibraries(here, metafile)));

// The code cache fits only the Node.js that built it.
const filter = (path) => path !== join(root, 'dist/types') && !path.endsWith('.cache');
for (const name of ['dist', 'schema', 'package.json']) {
  cpSync(join(root, name), join(here, 'dist/server', name), { recursive: true, filter });
}
cpSync(join(root, 'LICENSE'), join(here, 'LICENSE'));
