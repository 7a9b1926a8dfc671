import { resolve } from 'node:path';
import { once } from '../../core/collections.js';
import { resolveSettings, type Settings } from '../../core/config/settings.js';
import { createSourceReader, type SourceReader } from '../../core/config/sources.js';
import { CodeRefused, mayRun } from '../../core/config/trust.js';
import type { Config } from '../../core/config/types.js';
import { UsageError } from '../../core/errors.js';
import type { Observations } from '../../core/model/observations.js';
import { findTopLevel, resolveCommit } from '../../core/snapshot/git.js';
import { locate } from '../../core/snapshot/locate.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import type { Sources } from '../../core/snapshot/sources/types.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import type { Stopwatch } from '../../core/stopwatch.js';
import { realPath } from '../../core/system/native-paths.js';
import type { ProjectFlags } from '../flags.js';
import { sourcesFor } from './sources.js';

/** A repository, ready to be scanned. */
export interface Project {
  snapshot: Snapshot;
  scope: string;
  settings: Settings;
  sources?: Sources;
  observations?: Observations;
  now?: Date;
  stopwatch?: Stopwatch;
}

const loadDefaults = async () => (await import('../../presets/presets.js')).DEFAULTS;

export async function openProject(
  path: string | undefined,
  flags: ProjectFlags & { staged?: boolean },
): Promise<Project> {
  const { root, scope } = locate(path, flags.root);
  const opening = openSnapshot(flags.staged ? { root, staged: true, indexFile: hookIndexFile(root) } : { root });
  // The rules load while git lists the files.
  const [snapshot] = await Promise.all([opening, loadDefaults()]);
  const settings = await (flags.staged ? settingsForChange : settingsFor)(snapshot, scope, flags);
  return { snapshot, scope, settings, sources: sourcesFor(flags, snapshot), now: flags.now };
}

export async function settingsFor(
  snapshot: Snapshot,
  scope: string,
  flags: ProjectFlags,
  reader?: SourceReader,
  // A server keeps its flags, and must see a ref move, hence the copy.
  sources = once(() => sourcesFor({ ...flags }, snapshot)),
): Promise<Settings> {
  const { config, preset, rule = [], agent, trust } = flags;
  const rules = Object.fromEntries(rule.map(parseRuleFlag)) as Config['rules'];
  const request = { snapshot, scope, configFile: config, presets: preset, rules, agent, trust, reader, sources };
  return resolveSettings(request, await loadDefaults());
}

/** The configuration of what is not committed judges it while it is data alone. Once it takes code, that of HEAD does. */
export async function settingsForChange(changed: Snapshot, scope: string, flags: ProjectFlags): Promise<Settings> {
  try {
    return await settingsFor(changed, scope, { ...flags, trust: false });
  } catch (error) {
    if (!(error instanceof CodeRefused) || !mayRun(error.source, changed, flags.trust)) throw error;
  }
  const { root = '', git } = changed;
  const commit = git && resolveCommit(git, 'HEAD');
  const head = commit ? await openSnapshot({ root, commit }) : { ...(await openSnapshot({ files: {} })), root };
  const { createCommitCopy } = await import('../../core/config/commit-copy.js');
  const isOfChange = (path: string) => changed.read(path) !== undefined;
  const reader = createSourceReader(head, { trust: flags.trust, copy: createCommitCopy(head), isOfChange });
  return settingsFor(head, scope, flags, reader).catch((error) => {
    if (!(error instanceof UsageError) || error instanceof CodeRefused) throw error;
    const change = changed.kind === 'index' ? 'commit' : 'work';
    throw new UsageError(`HEAD’s configuration judges this ${change}, and it cannot be used. ${error.message}`);
  });
}

/** `git commit -a` stages into a file of its own, and names it to hooks. It holds only for the hook's repository. */
function hookIndexFile(root: string): string | undefined {
  const file = process.env.GIT_INDEX_FILE;
  return file && findTopLevel(realPath('.')) === root ? resolve(root, file) : undefined;
}

function parseRuleFlag(flag: string): [id: string, severity: string | number] {
  const [, id, severity] = /^([^=:]+)[=:](.+)$/.exec(flag) ?? [];
  if (!id || !severity)
    throw new UsageError(`--rule takes id=severity, as in context-map/dead-reference=error, not "${flag}".`);
  return [id.trim(), /^\d$/.test(severity.trim()) ? Number(severity) : severity.trim()];
}
