import { ancestry, childPath, directoryOf } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { lineMatching, wordsOf } from '../../text.js';
import type { Call, Task, TaskRunner } from '../runners/types.js';
import { pluginCall } from './plugin-call.js';
import { xtaskScripts } from './xtask.js';

const CONFIG_PATHS = ['.cargo/config.toml', '.cargo/config'];
const CRATE_ROOTS = ['src/lib.rs', 'src/main.rs'];
const DENIES_WARNINGS = /^#!\[(?:deny|forbid)\([\w:, ]{0,200}\bwarnings\b/m;
const COMPILING = ['build', 'check', 'test', 'nextest'];
/** Cargo ignores an alias that has the name of one of its own commands. */
const BUILT_IN = [...COMPILING.slice(0, 3), 'run', 'bench', 'doc', 'clean', 'install', 'publish'];

function configIn(files: Files, directory: string): DataNode[] {
  const path = CONFIG_PATHS.map((name) => childPath(directory, name)).find(files.isFile);
  return path ? [files.toml(path)] : [];
}

function taskOf(name: string, { path, location }: DataNode): Task {
  return { runner: 'cargo', name, command: `cargo ${name}`, directory: directoryOf(directoryOf(path)), location };
}

function strictCompile(files: Files, directory: string): Call[] {
  const settings = ancestry(directory).flatMap((folder) => {
    const manifest = files.toml(childPath(folder, 'Cargo.toml'));
    const lints = [manifest, manifest.get('workspace')].map((table) => table.get('lints', 'rust', 'warnings'));
    const flags = configIn(files, folder).map((config) => config.get('build', 'rustflags'));
    return [
      ...lints.filter((level) => (level.string() ?? level.get('level').string()) === 'deny'),
      ...flags.filter((list) => /-D ?warnings/.test(list.strings().join(' '))),
    ];
  });
  const attributes = CRATE_ROOTS.map((name) => childPath(directory, name)).flatMap((path) => {
    const line = lineMatching(files.peek(path) ?? '', DENIES_WARNINGS);
    return line === undefined ? [] : { path, line };
  });
  const [location] = [...settings.map((setting) => setting.location), ...attributes];
  return location ? [pluginCall('rustc -Dwarnings', location, directory)] : [];
}

function xtaskCrate(files: Files, name: string): string | undefined {
  if (!/task/.test(name)) return undefined;
  const manifests = files.named('Cargo.toml').filter((path) => /task/.test(path));
  const manifest = manifests.find((path) => files.toml(path).get('package', 'name').string() === name);
  return manifest && directoryOf(manifest);
}

export const cargo: TaskRunner = {
  id: 'cargo',
  programs: ['cargo'],
  // `cargo run` starts one crate's program, which may check any other.
  selectors: [
    {
      programs: ['cargo', 'cross'],
      picks: ['-p', '--package', '--manifest-path'],
      skips: ['--exclude'],
      widens: ['run'],
    },
  ],
  tasks(files) {
    const folders = files.named('Cargo.toml').filter(files.isOwn).map(directoryOf);
    const aliases = folders
      .flatMap((folder) => configIn(files, folder))
      .flatMap((config) => config.get('alias').entries());
    return aliases.filter(([name]) => !BUILT_IN.includes(name)).map(([name, alias]) => taskOf(name, alias));
  },
  expand({ argv, env, directory }, files) {
    const [name = '', ...rest] = argv.slice(1).filter((word) => !word.startsWith('+'));
    const configs = BUILT_IN.includes(name) ? [] : ancestry(directory).flatMap((folder) => configIn(files, folder));
    const alias = configs.map((config) => config.get('alias', name)).find(({ exists }) => exists);
    if (alias) {
      const words = alias.strings().flatMap(wordsOf);
      const step = {
        argv: ['cargo', ...words.filter((word) => word !== '\\'), ...rest],
        env,
        directory,
        location: alias.location,
      };
      return { steps: [step], tasks: [taskOf(name, alias)] };
    }
    if (COMPILING.includes(name)) return { steps: strictCompile(files, directory), alsoTool: true };
    if (name !== 'run' || !rest.includes('--')) return undefined;

    const [target = ''] = parseArguments(rest, ['-p', '--package', '--bin']).values('-p', '--package', '--bin');
    const crate = xtaskCrate(files, target);
    const subcommand = rest[rest.indexOf('--') + 1];
    if (!crate || !subcommand) return undefined;
    return { steps: xtaskScripts(files, crate, subcommand, directory), alsoTool: true };
  },
};
