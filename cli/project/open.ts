import { resolve } from 'node:path';
import { resolveSettings, type Settings } from '../../core/config/settings.js';
import type { SourceReader } from '../../core/config/sources.js';
import type { Config } from '../../core/config/types.js';
import { UsageError } from '../../core/errors.js';
import type { Observations } from '../../core/observed/types.js';
import { findTopLevel } from '../../core/snapshot/git.js';
import { locate } from '../../core/snapshot/locate.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import type { Stopwatch } from '../../core/stopwatch.js';
import { realPath } from '../../core/system/native-paths.js';
import type { ProjectFlags } from '../flags.js';

/** A repository, ready to be scanned. */
export interface Project {
  snapshot: Snapshot;
  scope: string;
  settings: Settings;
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
  return { snapshot, scope, settings: await settingsFor(snapshot, scope, flags), now: flags.now };
}

/** `access` says whether the repository's code may run, or is a reader that decides so file by file. */
export async function settingsFor(
  snapshot: Snapshot,
  scope: string,
  flags: ProjectFlags,
  access: boolean | SourceReader = true,
): Promise<Settings> {
  const rules = Object.fromEntries((flags.rule ?? []).map(parseRuleFlag)) as Config['rules'];
  const reading = typeof access === 'boolean' ? { mayRunCode: access } : { reader: access };
  return resolveSettings(
    { snapshot, scope, configFile: flags.config, presets: flags.preset, rules, agent: flags.agent, ...reading },
    await loadDefaults(),
  );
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
