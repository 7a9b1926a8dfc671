import { isComposeFile } from '../../catalog/containers/compose.js';
import { DEV_CONTAINER_FILES, type DevContainer, readDevContainer } from '../../catalog/containers/dev-container.js';
import { homeOf } from '../../catalog/containers/home.js';
import { type EcosystemLookup, ecosystemsOf } from '../../catalog/ecosystems/lookup.js';
import { memoizeWeakly } from '../../collections.js';
import { overlaps } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { WHOLE } from '../analysis.js';
import type { Projects } from '../projects/types.js';
import type { Facts } from '../types.js';

/** The part of the repository whose environment is being read. */
export interface Area {
  files: Files;
  /** Narrowed to the scope, for every agent. */
  facts: Facts;
  /** For what is followed or searched beyond the scope. */
  whole: Facts;
  /** Those in the scope and above it. */
  projects: Projects;
  ecosystems: EcosystemLookup;
  scope: string;
}

export function areaOf(asked: Facts): Area {
  const { scope } = asked.lens;
  const facts = asked.through({ scope });
  const { files, projects, knowledge } = facts;
  return { files, facts, whole: facts.through(WHOLE), projects, ecosystems: ecosystemsOf(knowledge), scope };
}

/** Whether what stands in a folder serves the development of the area's product. */
export function serves({ files, projects, scope }: Area, directory: string): boolean {
  if (!overlaps(directory, scope)) return false;
  if (directory === '' || directory === scope) return true;
  // Other hidden folders belong to CI or to an agent.
  if (directory.startsWith('.')) return false;
  return files.isOwn(directory) && files.roleOf(directory) !== 'docs' && !projects.owning(directory)?.side;
}

/** Those of the paths that serve the area. */
export const serving = (area: Area, paths: readonly string[]): string[] =>
  paths.filter((path) => area.files.isOwn(path) && serves(area, homeOf(path)));

export const filesNamed = (area: Area, ...names: string[]): string[] => serving(area, area.files.named(...names));

export const devContainers = (area: Area): DevContainer[] =>
  filesNamed(area, ...DEV_CONTAINER_FILES).map((path) => readDevContainer(area.files, path));

const composeFilesAmong = memoizeWeakly((paths: readonly string[]) => paths.filter(isComposeFile));

export const composeFiles = (area: Area): string[] => serving(area, composeFilesAmong(area.files.own));
