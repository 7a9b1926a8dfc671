import { unique } from '../../core/collections.js';
import { createSourceReader } from '../../core/config/sources.js';
import { UsageError } from '../../core/errors.js';
import type { Facts } from '../../core/facts/types.js';
import type { PackageRow, Workspaces } from '../../core/model/overview.js';
import { isWithin } from '../../core/paths.js';
import { briefOf } from '../../core/scoring/brief.js';
import type { Gate } from '../../core/scoring/gate.js';
import { VERSION } from '../../core/version.js';
import type { Baseline } from '../../features/baseline/format.js';
import { assess, scannerFor, withoutAgentScores } from '../project/assess.js';
import type { Project } from '../project/open.js';

/** The members of every workspace, and the projects with source of their own that no workspace stands above. */
function packagesIn({ projects, files }: Facts, scope: string): string[] {
  const roots = projects.all.filter((project) => projects.members(project).length > 0);
  const owners = new Set(projects.sourceFiles.map(projects.owning));
  const standsAlone = (project: (typeof roots)[number]) =>
    roots.includes(project)
      ? owners.has(project)
      : !roots.some((root) => root.ecosystem === project.ecosystem && isWithin(project.directory, root.directory));
  const folders = [
    ...roots.flatMap((root) => projects.members(root)),
    ...projects.main.filter(standsAlone).map(({ directory }) => directory),
  ];
  return unique(
    folders.filter((folder) => folder !== '' && isWithin(folder, scope) && files.isOwn(`${folder}/-`)),
  ).sort();
}

/** Scores each package as a scan of its folder would, and reads the shared files once. */
export async function scoreWorkspaces(project: Project, gate: Gate, baseline?: Baseline): Promise<Workspaces> {
  const settings = withoutAgentScores(project.settings);
  const { policy } = settings;
  const scanner = scannerFor(project);
  const { facts } = scanner.store.view();
  const paths = packagesIn(facts, project.scope);
  if (paths.length === 0) {
    throw new UsageError(`--workspaces found no packages in ${project.scope || 'this repository'}.`);
  }
  const configOf = (scope: string) => createSourceReader(project.snapshot, {}).find(scope)?.path;
  const packages: PackageRow[] = [];
  for (const path of paths) {
    const assessed = await assess({ ...project, settings, scope: path }, baseline, scanner);
    // Levels that were stored under a package's own configuration say nothing about those under this one.
    const report = configOf(path) === configOf(project.scope) ? assessed : { ...assessed, baseline: undefined };
    const owner = facts.projects.owning(path);
    packages.push({ path, name: (owner?.directory === path && owner.name) || null, ...briefOf(report, gate) });
  }
  const agent = policy.profile?.id;
  return { schemaVersion: 1, toolVersion: VERSION, ...(agent && { agent }), packages, overrides: policy.overrides };
}
