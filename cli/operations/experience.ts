import { UsageError } from '../../core/errors.js';
import type { Facts } from '../../core/facts/types.js';
import type { ExperiencePolicy, ExperienceReport } from '../../core/model/experience.js';
import { changesSince } from '../../core/snapshot/changes.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { VERSION } from '../../core/version.js';
import { assessSelection } from '../../features/ax/assess.js';
import { type Selection, selectAreas, selectDiff, selectTask } from '../../features/ax/modes.js';
import { configureExperience } from '../../features/ax/policy.js';
import { experiencePolicy } from '../../presets/experience.js';
import { scannerFor } from '../project/assess.js';
import type { Project } from '../project/open.js';

/** With neither, the whole repository is sampled. */
interface ExperienceRequest {
  /** A change, in plain words. */
  task?: string;
  /** Scores what changed since the work left this ref. */
  base?: string;
}

/** Changes when the same input would get another score. */
const ENGINE_VERSION = '1.1.0';

async function select(
  { task, base }: ExperienceRequest,
  { snapshot, scope }: Project,
  facts: Facts,
  policy: ExperiencePolicy,
): Promise<Selection & Pick<ExperienceReport, 'mode'>> {
  if (task !== undefined && base !== undefined) throw new UsageError('Give a task or a base, not both.');
  if (task?.trim() === '') throw new UsageError('The task is empty. Leave it out to score the whole repository.');
  if (task !== undefined) return { mode: 'task', ...selectTask(task, scope, facts) };
  if (base === undefined) return { mode: 'repo', ...selectAreas(scope, facts, policy) };
  return { mode: 'diff', ...selectDiff(await changesSince(snapshot, base), base, scope, facts) };
}

function commitTime({ git, revision }: Snapshot): Date | undefined {
  const listed = revision && git?.text(['rev-list', '--timestamp', '--max-count=1', revision, '--']);
  const time = new Date(1000 * Number.parseInt(listed ?? '', 10));
  return Number.isNaN(time.getTime()) ? undefined : time;
}

/** The folder's name is never used, since it differs from one checkout to the next. */
function nameOf({ git }: Snapshot, { projects }: Facts): string {
  const declared = projects.main.find(({ directory, name }) => directory === '' && name)?.name;
  if (declared) return declared;
  const url = git?.text(['config', '--local', '--get', 'remote.origin.url'])?.trim() ?? '';
  const isHosted = /^(?:https?|ssh|git):\/\/[^/]+\/|^[\w.-]+@[\w.-]+:/.test(url);
  const last = url.split(/[?#]/, 1)[0]?.split(/[/:]/).findLast(Boolean);
  return isHosted && last ? last.replace(/\.git$/, '') : 'repository';
}

/** The Agent Experience score of a task, a diff or the whole project. Pass a `scanner` to share its facts. */
export async function assessExperience(
  project: Project,
  request: ExperienceRequest = {},
  scanner = scannerFor(project),
): Promise<ExperienceReport> {
  const { snapshot, scope, settings, now } = project;
  const policy = configureExperience(experiencePolicy, settings.config.ax);
  const { facts } = scanner.store.view();
  const selection = await select(request, project, facts, policy);
  const report: ExperienceReport = {
    schemaVersion: 1,
    toolVersion: VERSION,
    ok: true,
    generatedAt: (now ?? commitTime(snapshot))?.toISOString() ?? null,
    axEngineVersion: ENGINE_VERSION,
    mode: selection.mode,
    query: request.task ?? null,
    base: request.base ?? null,
    repo: { name: nameOf(snapshot, facts), root: scope || '.' },
    ...(await assessSelection(selection, { scanner, scope, policy, options: settings.rules })),
    tokenEstimate: { fullJson: 0 },
    overrides: settings.policy.overrides,
    diagnostics: scanner.store.diagnostics(),
  };
  const fullJson = Math.ceil(JSON.stringify(report, null, 2).length / policy.tokens.charactersPerToken);
  return { ...report, tokenEstimate: { fullJson } };
}
