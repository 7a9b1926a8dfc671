// Whose a configuration or pack is, what it may name, and whether it may run.
import { extname, isAbsolute, join, resolve, sep } from 'node:path';
import { UsageError } from '../errors.js';
import { childPath } from '../paths.js';
import type { Source as OpenSource } from '../snapshot/sources/types.js';
import type { Snapshot } from '../snapshot/types.js';
import { pathWithin, realPath } from '../system/native-paths.js';
import { OWN_FILE } from './import-module.js';

const CODE_EXTENSIONS = ['.js', '.mjs', '.cjs'];

/** A configuration or a pack, not yet read. */
export interface Source {
  /** Its absolute path. */
  file: string;
  /** How messages name it. It holds no path of this machine unless the user typed one. */
  label: string;
  /** Its path in the snapshot, when it is read from there and not from the disk. */
  path?: string;
  /** It lies in the scanned repository, or a file of that repository chose it. Otherwise it is the user's own. */
  ofRepository?: boolean;
  /** `--config` names it, or names code that does. */
  isNamed?: boolean;
  /** The pack beside the linter that holds it, or that chose it. */
  pack?: string;
  /** Set for a file of a source repository. `file` is then no path of this machine. */
  sourced?: SourcedFile;
}

export interface SourcedFile {
  repository: string;
  ref: string;
  source: OpenSource;
  path: string;
  /** The nearest file of this machine that led to it. */
  namedBy: Source;
}

export const isCode = ({ file }: Source): boolean => CODE_EXTENSIONS.includes(extname(file));

/** Thrown where code is named that may not run. */
export class CodeRefused extends UsageError {
  readonly source: Source;

  constructor(source: Source, what = 'is code of this repository') {
    super(`${source.label} ${what}. Pass --trust to load it, or --no-config to go on without the configuration.`);
    this.source = source;
  }
}

/** The one decision on running code. `trust` is undefined when the user has said nothing, and false runs none. */
export function mayRun(source: Source, snapshot: Snapshot, trust: boolean | undefined): boolean {
  return trust ?? (!source.ofRepository || source.isNamed === true || runsInstalledCopy(snapshot));
}

export const linterFolder = (): string => realPath(resolve(OWN_FILE, '../../..'));

/**
 * Whether the user started the linter that this repository installed, and so runs its dependencies already.
 * A link from the repository to the running linter proves nothing, since anyone can commit one.
 */
export function runsInstalledCopy({ root, entries }: Snapshot): boolean {
  if (root === undefined) return false;
  // Plug'n'Play keeps packages outside the project, and preloads this file of it.
  if (process.versions.pnp && process.env.NODE_OPTIONS?.includes(join(root, '.pnp.cjs'))) return true;
  const linter = linterFolder();
  const [, script = ''] = process.argv;
  const ways = pathWithin(linter, realPath(script)) === undefined ? [linter] : [linter, script];
  return ways.some((way) => {
    const end = way.indexOf(`${sep}node_modules${sep}`);
    const project = end === -1 ? undefined : pathWithin(root, realPath(way.slice(0, end)));
    return project === '' || (project !== undefined && entries.has(childPath(project, 'package.json')));
  });
}

export const isFileSpecifier = (specifier: string): boolean => /^\.\.?[/\\]/.test(specifier) || isAbsolute(specifier);

/** Git's own files can hold credentials, and are no part of what the repository may name. */
export const isGitPath = (path: string): boolean => path.toLowerCase().split('/').includes('.git');

export const leavesRepository = (label: string, from?: Source): UsageError =>
  new UsageError(`${from ? `${from.label}: ` : ''}${label} must be a file inside the repository.`);
