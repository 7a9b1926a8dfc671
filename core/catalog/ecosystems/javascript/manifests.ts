import { ancestry, childPath, directoryOf } from '../../../paths.js';
import type { Files } from '../../../syntax/files.js';
import type { Manifest } from '../types.js';

/** The package manager that writes each lockfile. */
export const JAVASCRIPT_LOCKFILES: ReadonlyMap<string, string> = new Map([
  ['pnpm-lock.yaml', 'pnpm'],
  ['yarn.lock', 'yarn'],
  ['bun.lock', 'bun'],
  ['bun.lockb', 'bun'],
  ['package-lock.json', 'npm'],
  ['npm-shrinkwrap.json', 'npm'],
]);

const MANAGER_FILES = [...JAVASCRIPT_LOCKFILES, ['pnpm-workspace.yaml', 'pnpm'], ['bunfig.toml', 'bun']] as const;
const MANAGERS = new Set(JAVASCRIPT_LOCKFILES.values());
const DEPENDENCY_KEYS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];
const PROJECT_KEYS = ['name', 'scripts', 'workspaces', 'engines', 'packageManager', ...DEPENDENCY_KEYS];

function managerOf(directory: string, files: Files): string {
  for (const folder of ancestry(directory)) {
    const declared = files.json(childPath(folder, 'package.json')).get('packageManager').string()?.split('@')[0];
    if (declared && MANAGERS.has(declared)) return declared;
    const shown = MANAGER_FILES.find(([name]) => files.isFile(childPath(folder, name)));
    if (shown) return shown[1];
  }
  return 'npm';
}

export function readPackage(path: string, files: Files): Manifest | undefined {
  const manifest = files.json(path);
  // A file that only sets "type" marks a module format, not a project.
  if (!PROJECT_KEYS.some((key) => manifest.get(key).exists)) return undefined;
  const tool = managerOf(directoryOf(path), files);
  const script = (name: string) => (manifest.get('scripts', name).exists ? `${tool} run ${name}` : undefined);
  return {
    name: manifest.get('name').string(),
    tool,
    dependencies: DEPENDENCY_KEYS.flatMap((key) => manifest.get(key).keys()),
    commands: {
      install: `${tool} install`,
      build: script('build'),
      test: script('test') ?? (tool === 'bun' ? 'bun test' : undefined),
    },
  };
}

export function readDeno(path: string, files: Files): Manifest | undefined {
  const manifest = files.json(path);
  if (manifest.keys().length === 0) return undefined;
  return {
    name: manifest.get('name').string(),
    tool: 'deno',
    dependencies: manifest.get('imports').keys(),
    commands: { install: 'deno install', test: 'deno test' },
  };
}
