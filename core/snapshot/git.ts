import { execFile, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { codeOf, UsageError } from '../errors.js';
import { programFor, searchPath } from '../system/processes.js';

/** Git is missing, or cannot read the repository. Neither is a crash of the linter. */
export class GitError extends UsageError {
  override name = 'GitError';
}

/**
 * Git, called so that the repository's own settings run no program.
 * Use plumbing and `log` only: `status`, `blame` and a work-tree `diff` run clean filters, which no flag turns off.
 */
export interface Git {
  /** Throws a GitError on failure. */
  bytes(args: readonly string[], input?: string): Uint8Array;
  /** As `bytes`, while this process goes on with other work. */
  later(args: readonly string[], input?: string): Promise<Uint8Array>;
  /** Undefined on failure. */
  text(args: readonly string[], input?: string): string | undefined;
  /** As `text`, for the output of `-z`. */
  fields(args: readonly string[], input?: string): string[] | undefined;
  fieldsLater(args: readonly string[], input?: string): Promise<string[] | undefined>;
  /** As `text`, for a search, which exits 1 when it finds nothing. */
  matches(args: readonly string[]): string | undefined;
  /** For a command that answers by its exit code. Null when it could not run. */
  exitCode(args: readonly string[]): number | null;
}

const INERT_SETTINGS = [
  'core.fsmonitor=',
  `core.hooksPath=${devNull}`,
  'core.quotePath=false',
  'log.showSignature=false',
  'protocol.allow=never',
];

// A git hook sets these for its own repository, which may not be the scanned one.
const LOCATING_VARIABLES = [
  'GIT_DIR',
  'GIT_WORK_TREE',
  'GIT_INDEX_FILE',
  'GIT_COMMON_DIR',
  'GIT_OBJECT_DIRECTORY',
  'GIT_PREFIX',
];

export function environment(root?: string, indexFile?: string): Record<string, string | undefined> {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !LOCATING_VARIABLES.includes(name) && name.toUpperCase() !== 'PATH',
  );
  return {
    ...Object.fromEntries(inherited),
    PATH: searchPath(root),
    ...(indexFile && { GIT_INDEX_FILE: indexFile }),
    // A partial clone would fetch missing objects through programs that its settings name.
    GIT_NO_LAZY_FETCH: '1',
    GIT_ALLOW_PROTOCOL: 'none',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    LC_ALL: 'C',
  };
}

/** Each is decoded by itself: a slice of one text would keep all of it alive, at two bytes a character if any needs them. */
export function fieldsOf(output: Uint8Array): string[] {
  const bytes = Buffer.from(output.buffer, output.byteOffset, output.length);
  const fields: string[] = [];
  for (let start = 0, end = bytes.indexOf(0); end !== -1; start = end + 1, end = bytes.indexOf(0, start)) {
    fields.push(bytes.toString('utf8', start, end));
  }
  return fields;
}

/** For a repository other than the scanned one. It may be bare, and no program of the one at `scanned` is run. */
interface Elsewhere {
  gitDirectory: string;
  scanned?: string;
}

export function openGit(root: string, indexFile?: string, elsewhere?: Elsewhere): Git {
  const { gitDirectory = join(root, '.git'), scanned = root } = elsewhere ?? {};
  // Naming both directories overrides `core.worktree`, and works whoever owns the repository.
  const prefix = [
    '--no-pager',
    `--git-dir=${gitDirectory}`,
    `--work-tree=${root}`,
    ...INERT_SETTINGS.flatMap((setting) => ['-c', setting]),
  ];
  const program = programFor('git', scanned);
  const options = { cwd: root, env: environment(scanned, indexFile), maxBuffer: 2 ** 30, encoding: 'buffer' } as const;

  const run = (args: readonly string[], input?: string) =>
    spawnSync(program, [...prefix, ...args], { ...options, input: input && Buffer.from(input) });

  function failure(args: readonly string[], error: Error | undefined, stderr: Buffer | undefined): GitError {
    if (codeOf(error) === 'ENOENT') return new GitError('git is not installed');
    const reason = stderr?.toString().trim().split('\n')[0] || error?.message || 'no reason given';
    return new GitError(`git ${args[0]} failed: ${reason.replaceAll(root, '.')}`);
  }

  function bytes(args: readonly string[], input?: string): Uint8Array {
    const result = run(args, input);
    if (result.status === 0) return result.stdout;
    throw failure(args, result.error, result.stderr);
  }

  const later = (args: readonly string[], input?: string) =>
    new Promise<Uint8Array>((resolve, reject) => {
      const { stdin } = execFile(program, [...prefix, ...args], options, (error, stdout, stderr) =>
        error ? reject(failure(args, error, stderr)) : resolve(stdout),
      );
      // A git that stops reading has failed, which its exit code tells.
      stdin?.on('error', () => {}).end(input);
    });

  function unlessFailed<T>(read: (output: Uint8Array) => T) {
    return (args: readonly string[], input?: string): T | undefined => {
      const { status, stdout } = run(args, input);
      return status === 0 ? read(stdout) : undefined;
    };
  }

  function matches(args: readonly string[]): string | undefined {
    const { status, stdout } = run(args);
    return status === 0 || status === 1 ? stdout.toString() : undefined;
  }

  return {
    bytes,
    later,
    text: unlessFailed((output) => new TextDecoder().decode(output)),
    fields: unlessFailed(fieldsOf),
    fieldsLater: (args, input) => later(args, input).then(fieldsOf, () => undefined),
    matches,
    exitCode: (args) => run(args).status,
  };
}

export const hasGitDirectory = (directory: string): boolean => existsSync(join(directory, '.git'));

export const isGitDirectory = (directory: string): boolean =>
  !hasGitDirectory(directory) && ['HEAD', 'objects', 'refs'].every((name) => existsSync(join(directory, name)));

/** The top level of the repository that holds the absolute path `directory`. */
export function findTopLevel(directory: string): string | undefined {
  if (hasGitDirectory(directory)) return directory;
  const parent = dirname(directory);
  return parent === directory ? undefined : findTopLevel(parent);
}

/** The id of the commit that `ref` names, or undefined. Throws when the fault is not the ref's. */
export function resolveCommit(git: Git, ref: string): string | undefined {
  const id = git.text(['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`])?.trim();
  if (id === undefined) git.bytes(['rev-parse', '--git-dir']);
  return id;
}
