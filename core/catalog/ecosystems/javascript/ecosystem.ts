import { baseName, childPath } from '../../../paths.js';
import type { Files } from '../../../syntax/files.js';
import { expandMembers, manifestsNamed } from '../support.js';
import type { Ecosystem, Project } from '../types.js';
import { imports } from './imports.js';
import { JAVASCRIPT_LOCKFILES, readDeno, readPackage } from './manifests.js';
import { REGISTRIES } from './registries.js';
import { variables } from './variables.js';

const EXACT_VERSION = /^(?:=?v?\d+\.\d+\.\d+(?:[-+][\w.-]+)?$|workspace:|file:|link:)/;

function exactPackageJson({ location }: Project, files: Files): string | undefined {
  const manifest = files.json(location.path);
  const entries = ['dependencies', 'devDependencies'].flatMap((key) => manifest.get(key).entries());
  const isExact = entries.length > 0 && entries.every(([, version]) => EXACT_VERSION.test(version.string() ?? ''));
  return isExact ? location.path : undefined;
}

export const javascript: Ecosystem = {
  id: 'javascript',
  extensions: ['.js', '.jsx', '.mjs', '.cjs', '.ts', '.tsx', '.mts', '.cts', '.vue', '.svelte', '.astro'],
  manifests: manifestsNamed('package.json', 'deno.json', 'deno.jsonc'),
  read: (path, files) => (baseName(path).startsWith('deno') ? readDeno(path, files) : readPackage(path, files)),
  members(directory, files) {
    const workspaces = files.json(childPath(directory, 'package.json')).get('workspaces');
    const globs = [
      files.yaml(childPath(directory, 'pnpm-workspace.yaml')).get('packages'),
      workspaces,
      workspaces.get('packages'),
    ].flatMap((list) => list.strings());
    return expandMembers(files, directory, globs, 'package.json');
  },
  projectMarkers: ['package.json'],
  strictJson: ['package.json'],
  vendoredFolders: ['node_modules', 'bower_components', '.yarn'],
  siteGenerators: ['@docusaurus/core', '@astrojs/starlight', 'vitepress', 'vuepress', 'docsify-cli', 'mintlify'],
  runtimes: {
    known: [
      {
        name: 'Node.js',
        tools: ['node', 'nodejs'],
        files: ['.nvmrc', '.node-version'],
        images: ['node'],
        lineParts: 1,
      },
      { name: 'Bun', tools: ['bun'], files: ['.bun-version'] },
      { name: 'Deno', tools: ['deno'], files: ['.dvmrc'] },
      { name: 'VS Code', tools: [] },
    ],
    fields: [
      ['package.json', 'Node.js', 'range', ['engines', 'node']],
      ['package.json', 'Node.js', 'pin', ['volta', 'node']],
      ['package.json', 'Node.js', 'range', /"runtime": ?\{\s{0,40}"name": ?"node",\s{0,40}"version": ?"([^"]+)/],
      ['package.json', 'Bun', 'range', ['engines', 'bun']],
      ['package.json', 'Bun', 'pin', /"packageManager": ?"bun@([\d.]+)/],
      ['package.json', 'VS Code', 'range', ['engines', 'vscode']],
      ['.npmrc', 'Node.js', 'pin', /^use-node-version ?= ?(\S+)/m],
    ],
  },
  packageManagers: {
    language: 'JavaScript',
    lockfiles: JAVASCRIPT_LOCKFILES,
    declared({ location }, files) {
      const field = files.json(location.path).get('packageManager');
      const value = field.string()?.split('@')[0];
      return value ? { value, location: field.location } : undefined;
    },
    plainInstall: /^(?:npm|pnpm|yarn|bun) (?:ci|install)(?: --(?!global)[\w-]{1,40}){0,4}$/,
    companions: ['bun', 'yarn'],
  },
  registries: REGISTRIES,
  databaseSettings: [{ files: ['schema.prisma'], pattern: /\bprovider {1,20}= "(?!prisma)(\w+)"/g }],
  proxySettings: [
    {
      files: ['vite.config.ts', 'vite.config.js', 'vite.config.mts', 'proxy.conf.json', 'package.json'],
      pattern: /\b(?:target|proxy)["']?: ?["']https?:\/\/(?:localhost|127\.0\.0\.1):(\d{2,5})/g,
    },
  ],
  variables,
  exportsSubpath: (manifest, subpath, files) => files.json(manifest).get('exports').get(`./${subpath}`).exists,
  exactVersions: exactPackageJson,
  lockfiles: [
    ['pnpm-lock.yaml', /^(?:importers|packages|dependencies|devDependencies):/m],
    ['package-lock.json', /"(?:packages|dependencies)": ?\{\s{0,20}"/],
    ['npm-shrinkwrap.json', /"(?:packages|dependencies)": ?\{\s{0,20}"/],
    ['yarn.lock', /^ {2}version:? /m],
    ['bun.lock', /"(?:workspaces|packages)": ?\{\s{0,20}"/],
    ['bun.lockb', /bun/],
    ['deno.lock', /"(?:specifiers|remote|packages)"/],
  ],
  imports,
  advice: {
    runtime: '`engines` in package.json, or a version file',
    pinning: "the package manager's lockfile",
    linter: 'ESLint or Biome',
    scanner: "the package manager's `audit` command",
    formatter: '`prettier --write .`',
  },
};
