import type { Flaw } from '../../catalog/agents/flaws.js';
import { isFilled } from '../../catalog/agents/formats/settings.js';
import type {
  AgentDefinition,
  EntrypointSource,
  FolderSource,
  InstructionFile,
  UnloadedFile,
} from '../../catalog/agents/types.js';
import { SKILL_FILE } from '../../catalog/conventions/documents.js';
import { compareText, groupBy, unique, uniqueBy } from '../../collections.js';
import { ancestry, baseName, childPath, directoryOf } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { isCopiedIntoImage } from './handed-out.js';
import { deadScope } from './scopes.js';

/** One agent's view of one file. */
export interface Sighting extends Pick<InstructionFile, 'path' | 'kind' | 'directory' | 'loading'> {
  agent: AgentDefinition;
  flaw?: Pick<UnloadedFile, 'reason' | 'shadowedBy' | 'expectedPath' | 'missingKeys' | 'fault' | 'scope'>;
  /** What the agent ignores in its front matter. */
  ignored?: readonly Flaw[];
}

export interface Search {
  files: Files;
  agents: readonly AgentDefinition[];
  /** The folders in which an agent may be started: the root, and each project's. */
  homes: readonly string[];
  frontMatterOf(path: string): DataNode;
}

type Seen = Omit<Sighting, 'agent'>;

/** Packagers drop or obey a real `.gitignore`, so one that is to be shipped goes by another name. */
const DISGUISED_DOTFILE = /^(?:_|dot[-_.]?)?gitignore$|^[._]?gitignore\.(?:template|tmpl|tpl|hbs|ejs|j2)$/;
const NO_PROGRAM = /\.(?:mdc?|json|txt)$|\/\.\w+$/;
const ARCHIVE = /(?:^|\/)[._]?archive[ds]?(?:\/|$)/i;
const README = /^readme\./i;

export function findInstructions(search: Search): Sighting[] {
  const { files, agents, homes } = search;
  const agentFolders = unique(agents.flatMap(({ folders = [] }) => folders.map(({ path }) => `/${path}/`)));
  // What lies inside a skill or a rules folder belongs to it, whatever its name.
  const isInSkill = (directory: string) =>
    ancestry(directoryOf(directory)).some((folder) => folder !== '' && files.isFile(childPath(folder, SKILL_FILE)));
  const isStray = ({ kind, path, directory }: Seen) =>
    kind === 'nested' && (agentFolders.some((part) => `/${path}`.includes(part)) || isInSkill(directory));

  /** A file in another agent's own folder was not written for this one. */
  const isBorrowed = ({ path }: Seen, reader: AgentDefinition) =>
    agents.some((agent) => agent !== reader && agent.ownFolders?.some((own) => `/${path}`.includes(`/${own}/`)));

  return agents.flatMap((agent) => {
    const { entrypoints = [], folders = [] } = agent;
    const sources = typeof entrypoints === 'function' ? entrypoints(files) : entrypoints;
    const seen = [
      ...sources.flatMap((source) => entrypointsOf(files, source)).filter((file) => !isStray(file)),
      ...folders.flatMap((folder) =>
        homes
          .flatMap((home) => filesOf(search, folder, home))
          .map((file) => byFrontMatter(search, folder, file))
          .map((file) => (file.flaw && folder.isMeant?.(files) === false ? { ...file, flaw: undefined } : file)),
      ),
    ];
    return uniqueBy(seen, ({ path }) => path)
      .filter(({ path }) => !files.isDirectory(path) && files.text(path) !== undefined)
      .map((file) => ({ ...file, agent, flaw: isBorrowed(file, agent) ? undefined : file.flaw }));
  });
}

/** Joins what each agent sees of a file. */
export function mergeSightings(sightings: readonly Sighting[]): InstructionFile[] {
  const merged = [...groupBy(sightings, ({ path }) => path).values()].map((group) => {
    const loaded = group.filter(({ loading }) => loading !== 'never');
    const { path, kind, directory, loading } = loaded[0] ?? group[0];
    // To the others, an entrypoint in one agent's own folder speaks only for that folder.
    const agents = loaded.filter((seen) => seen.directory === directory).map(({ agent }) => agent);
    const isEntrypoint = kind === 'entrypoint' || kind === 'nested';
    const importingAgents = agents
      .filter(({ imports }) => imports === true || (imports && isEntrypoint))
      .map(({ id }) => id);
    return { path, kind, directory, loading, agents: agents.map(({ id }) => id), importingAgents };
  });
  return merged.sort((a, b) => compareText(a.path, b.path));
}

function entrypointsOf(files: Files, source: EntrypointSource): Seen[] {
  const found: Seen[] = [];
  const atRoot = files.findIgnoringCase(source.path);
  if (atRoot !== undefined) {
    const flaw = atRoot === source.path ? undefined : { reason: 'letter-case' as const, expectedPath: source.path };
    found.push({ path: atRoot, kind: 'entrypoint', directory: '', loading: 'always', flaw });
  }
  // Below the root only the exact name counts: `docs/agents.md` is a page about agents.
  for (const path of source.nested ? files.named(baseName(source.path)) : []) {
    if (!path.endsWith(`/${source.path}`) || !files.isOwn(path)) continue;
    const directory = path.slice(0, -source.path.length - 1);
    if (!isHandedOut(files, directory) && !isTestInput(files, directory) && !isArchived(files, directory))
      found.push({ path, kind: 'nested', directory, loading: 'by-path' });
  }
  return found.map((file) => withShadow(files, source, file));
}

/** Whether the folder holds what the product copies into its users' projects. */
function isHandedOut(files: Files, directory: string): boolean {
  if (files.children(directory).some((name) => DISGUISED_DOTFILE.test(name))) return true;
  return holdsNoProgram(files, directory) && isCopiedIntoImage(files, directory);
}

const holdsNoProgram = (files: Files, directory: string): boolean =>
  files.under(directory).every((path) => NO_PROGRAM.test(path));

/** Deep among the tests, a folder with nothing to run holds what a test reads. */
function isTestInput(files: Files, directory: string): boolean {
  const isDeepInTests = files.roleOf(directoryOf(directory)) === 'tests';
  return isDeepInTests && holdsNoProgram(files, directory);
}

/** Notes that were put away. A package may be called `archive` too, but it has programs. */
function isArchived(files: Files, directory: string): boolean {
  return ARCHIVE.test(directory) && holdsNoProgram(files, directory);
}

function withShadow(files: Files, { fallbackFor = [], overriddenBy = [] }: EntrypointSource, file: Seen): Seen {
  // An override is meant to hide the file, so that is no flaw.
  const isOverridden = [overriddenBy].flat().some((name) => files.isFile(childPath(file.directory, name)));
  if (isOverridden) return { ...file, loading: 'never' };
  const shadowedBy = ancestry(file.directory)
    .flatMap((folder) => fallbackFor.map((name) => childPath(folder, name)))
    .find((path) => files.isFile(path));
  return shadowedBy ? { ...file, loading: 'never', flaw: { reason: 'shadowed', shadowedBy } } : file;
}

function filesOf({ files, frontMatterOf }: Search, source: FolderSource, directory: string): Seen[] {
  const folder = childPath(directory, source.path);
  if (!files.isDirectory(folder)) return [];
  if (source.kind === 'skill') return skillsIn(files, source, directory);

  const { kind, suffixes = ['.md'], mistakenSuffix } = source;
  const paths = files.under(folder).flatMap((path) => (files.isDirectory(path) ? files.under(path) : [path]));
  return paths.flatMap((path): Seen[] => {
    if (README.test(baseName(path))) return [];
    if (suffixes.some((suffix) => path.endsWith(suffix))) {
      return [{ path, kind, directory, ...routeOf(source, () => frontMatterOf(path)) }];
    }
    if (!mistakenSuffix || !path.endsWith(mistakenSuffix)) return [];
    const expectedPath = path.slice(0, -mistakenSuffix.length) + suffixes[0];
    return [{ path, kind, directory, loading: 'never', flaw: { reason: 'extension', expectedPath } }];
  });
}

function routeOf(source: FolderSource, frontMatter: () => DataNode): Pick<Seen, 'loading' | 'flaw'> {
  if (source.kind !== 'rule') return { loading: source.kind === 'command' ? 'manual' : 'on-request' };
  const loading = source.loading ? source.loading(frontMatter()) : 'always';
  return loading ? { loading } : { loading: 'manual', flaw: { reason: 'no-route' } };
}

function byFrontMatter({ files, frontMatterOf }: Search, source: FolderSource, file: Seen): Seen {
  const { requiredKeys = [], needsFrontMatter, scopeKey, flaws } = source;
  const fault = file.loading === 'never' ? undefined : source.fault?.(frontMatterOf(file.path), files);
  if (fault) return { ...file, loading: 'never', flaw: { reason: 'rejected', fault } };
  if (file.loading === 'never' || !(requiredKeys.length > 0 || needsFrontMatter || scopeKey || flaws)) return file;
  const frontMatter = frontMatterOf(file.path);
  const required = needsFrontMatter && !frontMatter.exists ? ['name', 'description'] : requiredKeys;
  const missingKeys = required.filter((key) => !isFilled(frontMatter.get(key)));
  if (missingKeys.length > 0) return { ...file, loading: 'never', flaw: { reason: 'front-matter', missingKeys } };
  const scope = scopeKey && file.loading === 'by-path' && deadScope(files, file.directory, frontMatter.get(scopeKey));
  if (!scope) return { ...file, ignored: flaws?.(frontMatter) };
  // A rule may be for files that are yet to be written, unless they are plainly somewhere else.
  return { ...file, loading: scope.example ? 'never' : file.loading, flaw: { reason: 'dead-scope', scope } };
}

function skillsIn(files: Files, source: FolderSource, directory: string): Seen[] {
  const folder = childPath(directory, source.path);
  const skill = { kind: 'skill', directory } as const;
  function inGroup(path: string): Seen {
    if (!source.isFlat) return { ...skill, path, loading: 'on-request' };
    const expectedPath = childPath(childPath(folder, baseName(directoryOf(path))), SKILL_FILE);
    return { ...skill, path, loading: 'never', flaw: { reason: 'too-deep', expectedPath } };
  }
  return files.children(folder).flatMap((name): Seen[] => {
    const entry = childPath(folder, name);
    if (files.isFile(entry)) {
      if (!name.endsWith('.md') || README.test(name)) return [];
      const expectedPath = childPath(entry.slice(0, -'.md'.length), SKILL_FILE);
      return [{ ...skill, path: entry, loading: 'never', flaw: { reason: 'misplaced', expectedPath } }];
    }
    const expectedPath = childPath(entry, SKILL_FILE);
    const path = files.findIgnoringCase(expectedPath);
    if (path === undefined) return groupedSkills(files, entry).map(inGroup);
    const flaw = path === expectedPath ? undefined : { reason: 'letter-case' as const, expectedPath };
    return [{ ...skill, path, loading: flaw ? 'never' : 'on-request', flaw }];
  });
}

/** The skills of a folder that only groups them. */
function groupedSkills(files: Files, group: string): string[] {
  return files.under(group).filter((path) => baseName(path) === SKILL_FILE && directoryOf(directoryOf(path)) === group);
}
