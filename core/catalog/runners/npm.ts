// Package scripts, as npm, pnpm, Yarn and Bun run them.

import { childPath, joinPath } from '../../paths.js';
import { editDistance } from '../../spelling.js';
import type { Files } from '../../syntax/files.js';
import { parseArguments, parseLeading } from '../../syntax/shell/arguments.js';
import { countOf, wordsOf } from '../../text.js';
import { isLiteral, type Selection } from '../tools/selections.js';
import type { Invocation } from '../tools/types.js';
import { managerOf, type Package, packageAbove, packageAt, selectPackages, workspaceAbove } from './packages.js';
import { combine, folderAfter, forwardTo, nowhere, ownFiles, undefinedTask, withArguments } from './support.js';
import type { Expansion, TaskRunner } from './types.js';

const DIRECTORY_OPTIONS = wordsOf('--prefix -C --dir --cwd');
const FILTER_OPTIONS = wordsOf('--filter -F --filter-prod --workspace --include');
const VALUED = [...DIRECTORY_OPTIONS, ...FILTER_OPTIONS, ...wordsOf('--loglevel --reporter --workspace-concurrency')];
const FOREACH_VALUED = wordsOf('--from --include --exclude -j --jobs');
const AT_ROOT = new Map([
  ['pnpm', ['-w', '--workspace-root']],
  ['yarn', ['-T', '--top-level']],
]);
const RUN = new Set(['run', 'run-script']);
const NPM_SHORTHANDS = new Map(Object.entries({ t: 'test', test: 'test', start: 'start', stop: 'stop' }));
/** Commands of the package managers themselves. A script of the same name does not replace them. */
const BUILT_IN = new Set(
  wordsOf(`install i ci add remove rm uninstall update up upgrade link unlink publish pack audit outdated list ls why
  init create config set get cache store dedupe prune rebuild fetch import patch patch-commit deploy env setup version
  info view login logout whoami bin root licenses global plugin npm constraints workspaces workspace pm dlx x help
  approve-builds self-update install-test dist-tag pkg policies doctor`),
);
const YARN_SCRIPTS = new Set(['setup', 'deploy', 'env', 'doctor', 'fetch', 'update']);

/** A script with its `pre` and `post` scripts. */
export function runScript(owner: Package, name: string, args: readonly string[] = []): Expansion {
  const scripts = [`pre${name}`, name, `post${name}`].flatMap((key) => owner.scripts.get(key) ?? []);
  const steps = scripts.map(({ task, node }) => ({
    text: withArguments(node.string() ?? '', task.name === name ? args : []),
    location: task.location,
    directory: owner.directory,
    errexit: false,
  }));
  return { steps, tasks: scripts.map(({ task }) => task) };
}

export const runEverywhere = (members: readonly Package[], name: string, args: readonly string[] = []): Expansion =>
  combine(members.filter((member) => member.scripts.has(name)).map((member) => runScript(member, name, args)));

interface Request {
  /** The subcommand or script, and what follows it. */
  words: string[];
  /** It says `run`, or a shorthand for it. */
  explicit: boolean;
  folders: string[];
  filters: string[];
  recursive: boolean;
  atRoot: boolean;
  optional: boolean;
}

function readRequest(manager: string, args: readonly string[]): Request {
  const isNpm = manager === 'npm';
  const valued = isNpm ? [...VALUED, '-w'] : VALUED;
  const spelled = args.map((arg) => (arg === '-ws' ? '--workspaces' : arg));
  let parsed = isNpm ? parseArguments(spelled, valued) : parseLeading(args, valued);
  const options = [...parsed.options];
  const descend = (count: number, more = valued) => {
    const rest = [...parsed.operands.slice(count), ...(isNpm ? ['--', ...parsed.passed] : [])];
    parsed = isNpm ? parseArguments(rest) : parseLeading(rest, more);
    options.push(...parsed.options);
  };
  const [first = '', second = ''] = parsed.operands;
  if (manager === 'yarn' && first === 'workspace') {
    options.push(['--filter', second]);
    descend(2);
  } else if (manager === 'yarn' && first === 'workspaces' && (second === 'foreach' || second === 'run')) {
    options.push(['--recursive', '']);
    descend(2, FOREACH_VALUED);
  }
  const explicit = RUN.has(parsed.operands[0] ?? '');
  if (explicit) descend(1);
  const values = (...names: string[]) => options.filter(([name]) => names.includes(name)).map(([, value]) => value);
  const [name = '', ...rest] = [...parsed.operands, ...parsed.passed];
  const shorthand = !explicit && (isNpm || manager === 'pnpm') ? NPM_SHORTHANDS.get(name) : undefined;
  return {
    words: [shorthand ?? name, ...(rest[0] === '--' ? rest.slice(1) : rest)],
    explicit: explicit || shorthand !== undefined,
    folders: values(...DIRECTORY_OPTIONS),
    filters: values(...FILTER_OPTIONS, ...(isNpm ? ['-w'] : [])),
    recursive: values('-r', '--recursive', '--workspaces').length > 0,
    atRoot: values(...(AT_ROOT.get(manager) ?? [])).length > 0,
    optional: values('--if-present').length > 0,
  };
}

function targetsOf(request: Request, directory: string, files: Files): Package[] {
  const { filters } = request;
  if (!request.recursive && filters.length === 0) {
    const owner = packageAbove(files, request.atRoot ? workspaceAbove(files, directory).directory : directory);
    return owner ? [owner] : [];
  }
  return selectPackages(workspaceAbove(files, directory).members, filters, directory);
}

const beforePublishing = (owner: Package | undefined): Expansion | undefined =>
  owner && { ...runScript(owner, 'prepublishOnly'), alsoTool: true };

function isOwnCommand(manager: string, name: string): boolean {
  if (manager === 'npm' || (manager === 'bun' && (name === 'test' || name === 'build'))) return true;
  return BUILT_IN.has(name) && (manager === 'pnpm' || !YARN_SCRIPTS.has(name));
}

const USUAL_SCRIPTS = new Set(wordsOf('test build lint dev start check format typecheck'));

/** Every manager but npm also runs the programs of dependencies, when no script has the name. */
function programOf(manager: string, { words, explicit }: Request): string[] | undefined {
  const [name = '', ...rest] = words;
  if (manager === 'npm' || (manager === 'pnpm' && explicit) || /[:$]/.test(name) || USUAL_SCRIPTS.has(name))
    return undefined;
  return name === 'exec' ? parseLeading(rest).operands : words;
}

function isCertainlyAbsent(name: string, manager: string, targets: readonly Package[], files: Files): boolean {
  const [first] = targets;
  if (!first || name.startsWith('/') || name === 'env' || !targets.every((target) => target.manifest.exists))
    return false;
  if (name === 'start' && files.isFile(childPath(first.directory, 'server.js'))) return false;
  // Yarn finds a script with a colon in any workspace.
  if (manager !== 'yarn' || !name.includes(':')) return true;
  return !workspaceAbove(files, first.directory).members.some((member) => member.scripts.has(name));
}

function expand({ argv, directory: start }: Invocation, files: Files): Expansion | undefined {
  const [manager = '', ...args] = argv;
  const request = readRequest(manager, args);
  const [name = '', ...rest] = request.words;
  if (!request.explicit && name === 'publish') return beforePublishing(packageAbove(files, start));
  if (name === '' || (!request.explicit && isOwnCommand(manager, name))) return undefined;
  const directory = folderAfter(files, start, request.folders);
  const targets = directory === undefined ? [] : targetsOf(request, directory, files);
  const [first] = targets;
  if (!first && picksNoPackage({ argv, directory: start, env: {} }, request, files))
    return { steps: [], alsoTool: true };
  const asksWhatChanged = request.filters.some((filter) => filter.includes('['));
  if (targets.some((target) => target.scripts.has(name)))
    return { ...runEverywhere(targets, name, rest), alsoTool: asksWhatChanged };
  if (manager === 'bun' && (/[./]/.test(name) || files.isFile(joinPath(start, name) ?? ''))) return undefined;

  const program = programOf(manager, request);
  if (program)
    return forwardTo(
      (targets.length === 1 && request.filters.length > 0 ? first : undefined)?.directory ?? directory ?? start,
      program,
    );
  if (files.named('package.json').length === 0) return nowhere(name);
  return request.optional ? { steps: [] } : undefinedTask(name, isCertainlyAbsent(name, manager, targets, files));
}

/** A package manager takes an unknown word for a program, so only a slip in one of its own commands is certain. */
function misspeltCommand({ words: [name = ''], explicit }: Request, packages: readonly Package[]): Selection[] {
  const isSlip = name.length >= 7 && !BUILT_IN.has(name) && [...BUILT_IN].some((own) => editDistance(own, name) === 1);
  const isDefined = ({ manifest }: Package) => JSON.stringify(manifest.value ?? '').includes(name);
  if (explicit || !isSlip || packages.some(isDefined)) return [];
  return [
    { kind: 'subcommand', name, selectsAny: false, searched: 'its own commands, the scripts and the dependencies' },
  ];
}

/** A name or a folder, which may have wildcards. */
const isPlainFilter = (filter: string): boolean => isLiteral(filter.replace(/^\.\//, '').replace(/(?<=.)\*/g, 'x'));

function picksNoPackage(call: Invocation, { filters }: Request, files: Files): boolean {
  const picked = filters.length > 0 ? selections(call, files).filter(({ kind }) => kind === 'package') : [];
  return picked.length > 0 && picked.length === filters.length && !picked.some(({ selectsAny }) => selectsAny);
}

function selections({ argv: [manager = '', ...args], directory }: Invocation, files: Files): Selection[] {
  const request = readRequest(manager, args);
  const manifests = files.named('package.json');
  if (manifests.length === 0 || files.submodules.length > 0) return [];
  const names = request.words[0] === 'create' ? [] : request.filters.filter(isPlainFilter);
  // npm's `--include` names kinds of dependency.
  const filters = args.some((arg) => arg.startsWith('--include')) ? [] : names;
  const isShort = filters.length === 0 && (request.explicit || manager === 'npm');
  const packages = isShort ? [] : manifests.map((path) => packageAt(files, path));
  if (isShort || !packages.every(({ manifest }) => manifest.exists)) return [];
  const searched = countOf(packages.length, 'package manifest');
  const picked = filters.map((name) => {
    const selectsAny =
      selectPackages(packages, [name], folderAfter(files, directory, request.folders) ?? directory).length > 0;
    return { kind: 'package' as const, name, selectsAny, searched };
  });
  return [...picked, ...misspeltCommand(request, packages)];
}

export const npm: TaskRunner = {
  id: 'npm',
  programs: ['npm', 'pnpm', 'yarn', 'bun'],
  selectors: [
    { programs: ['npm'], picks: ['--workspace', '-w'] },
    { programs: ['pnpm', 'bun'], picks: ['--filter', '-F'] },
    { programs: ['yarn'], named: (args) => (args[0] === 'workspace' ? args.slice(1, 2) : []) },
  ],
  tasks: (files) =>
    ownFiles(files, 'package.json').flatMap((path) =>
      [...packageAt(files, path).scripts.values()].map(({ task }) => task),
    ),
  expand,
  selections,
};

/** Inside its scripts, Yarn gives `run` for `yarn run`. */
export const yarnRun: TaskRunner = {
  id: 'yarn-run',
  programs: ['run'],
  tasks: () => [],
  expand(call, files) {
    const scripts = [...(packageAbove(files, call.directory)?.scripts.values() ?? [])];
    const isInScript = scripts.some(({ node }) => /(?:^|[&|;(] ?|=\S* )run /.test(node.string() ?? ''));
    if (!isInScript || managerOf(files, call.directory) !== 'yarn') return undefined;
    return forwardTo(call.directory, ['yarn', ...call.argv]);
  },
};

/** Vite+ runs package scripts as pnpm does, and also tasks from its own settings, which are not read. */
export const vitePlus: TaskRunner = {
  id: 'vite-plus',
  programs: ['vp', 'vpx'],
  tasks: () => [],
  expand(call, files) {
    const [program, ...args] = call.argv;
    const [command = '', ...rest] = program === 'vpx' ? ['exec', ...args] : args;
    if (command === 'exec' || command === 'dlx') return forwardTo(call.directory, ['npx', ...rest]);
    const scripts = command === 'run' ? expand({ ...call, argv: ['pnpm', ...args] }, files) : undefined;
    return scripts?.missing?.length ? nowhere(...scripts.missing) : scripts;
  },
};
