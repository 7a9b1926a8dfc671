import { posix, sep } from 'node:path';
import type { AgentDefinition } from '../../catalog/agents/types.js';
import { unique } from '../../collections.js';
import { sha256 } from '../../digest.js';
import type { Facts } from '../../facts/types.js';
import { ancestry, isWithin } from '../../paths.js';
import type { Git } from '../../snapshot/git.js';
import { createInterpreter, type Meaning } from '../meaning.js';

/** What may be kept of a command that an agent ran. */
export interface KnownCommand extends Pick<Meaning, 'layers' | 'quick' | 'operation'> {
  /** The task or the tool, as the repository or the tool table names it. Undefined when it validates nothing. */
  name?: string;
  /** The exit status is that of the checks. */
  tellsResult: boolean;
  /** The time went into the checks, and not also into installing or waiting. */
  tellsTime: boolean;
}

/** This repository, as logs speak of it. */
export interface Workplace {
  /** Those whose logs can be read. */
  agents: readonly AgentDefinition[];
  /** The repository's path for one in a log, given as steps that each start from the last. Undefined for one elsewhere. */
  pathOf(...steps: string[]): string | undefined;
  /** The folder that has this SHA-256. */
  folderWithHash(hash: string): string | undefined;
  isGuidance(path: string): boolean;
  interpret(command: string, directory: string): KnownCommand;
}

/** The command graph remembers every call, so it is opened afresh after this many. */
const COMMANDS_PER_GRAPH = 3000;
const INSTANT = ['head', 'tail', 'grep', 'tee', 'cat', 'wc', 'sort', 'sed', 'ls', 'pwd', 'git', 'rm', 'mkdir'];

const plain = (path: string): string =>
  posix.normalize(path.replaceAll('\\', '/').replace(/^[a-z]:/i, (drive) => `/${drive.toLowerCase()}`));

function workTreesOf(root: string, git: Git | undefined): string[] {
  const lines = git?.text(['worktree', 'list', '--porcelain'])?.split('\n') ?? [];
  const listed = lines.filter((line) => line.startsWith('worktree ')).map((line) => line.slice('worktree '.length));
  // One work tree can lie inside another, so the longest comes first.
  return unique([root, ...listed]).sort((a, b) => b.length - a.length);
}

function knownCommandOf({ checks, tasks, runs, looseEnds, layers, quick, operation }: Meaning): KnownCommand {
  const [check] = checks;
  const task = tasks.find(({ location }) => check?.chain.some(({ path }) => path === location.path));
  const others = runs.filter((run) => !checks.includes(run));
  return {
    name: check && (task?.command ?? check.script ?? check.tool),
    layers,
    quick,
    operation,
    tellsResult: checks.every(({ canFail }) => canFail),
    tellsTime: looseEnds.length === 0 && others.every(({ tool }) => INSTANT.includes(tool)),
  };
}

export function createWorkplace(root: string, git: Git | undefined, openFacts: () => Facts): Workplace {
  const { files, guidance, projects, knowledge } = openFacts();
  const trees = workTreesOf(root, git);
  const roots = trees.map(plain);
  const documents = new Set(guidance.documents.map(({ path }) => path));
  const folders = unique(['', ...projects.all.flatMap(({ directory }) => ancestry(directory))]);
  const started = trees.flatMap((tree) => folders.map((folder) => (folder ? `${tree}/${folder}` : tree)));
  const spellings = started.flatMap((folder) => [folder, folder.replaceAll('/', sep)]);
  const hashes = new Map(unique(spellings).map((folder) => [sha256(folder), folder]));
  const known = new Map<string, KnownCommand>();
  let interpret: ReturnType<typeof createInterpreter> | undefined;

  return {
    agents: knowledge.agents.filter(({ transcript }) => transcript),
    pathOf(...steps) {
      const absolute = posix.resolve('/', ...steps.map(plain));
      const tree = roots.find((each) => isWithin(absolute, each));
      return tree === undefined ? undefined : absolute.slice(tree.length + 1);
    },
    folderWithHash: (hash) => hashes.get(hash),
    isGuidance: (path) => documents.has(files.resolve(path) ?? path),
    interpret(command, directory) {
      if (!interpret || known.size >= COMMANDS_PER_GRAPH) {
        interpret = createInterpreter(openFacts());
        known.clear();
      }
      // Agents like to begin with `cd` to an absolute path, which the graph would take to be outside.
      const up = directory === '' ? '.' : directory.replace(/[^/]+/g, '..');
      const text = trees.reduce((result, tree) => result.replaceAll(tree, up), command);
      const key = `${directory}\0${text}`;
      const result = known.get(key) ?? knownCommandOf(interpret(text, directory));
      known.set(key, result);
      return result;
    },
  };
}
