import type { EcosystemLookup } from '../../catalog/ecosystems/lookup.js';
import type { Location } from '../../model/evidence.js';
import { directoryOf, overlaps } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { lineMatching } from '../../text.js';
import type { Projects } from '../projects/types.js';
import type { Facts } from '../types.js';

/** The part of the repository whose environment is being read. */
export interface Area {
  files: Files;
  facts: Facts;
  /** Those in the scope and above it. */
  projects: Projects;
  ecosystems: EcosystemLookup;
  scope: string;
}

const SETTINGS_FOLDERS = new Set(['.devcontainer', '.config', '.mise', '.docker', '.dev']);

/** Whether what stands in a folder serves the development of the area's product. */
export function serves({ files, projects, scope }: Area, directory: string): boolean {
  if (!overlaps(directory, scope)) return false;
  if (directory === '' || directory === scope) return true;
  // Other hidden folders belong to CI or to an agent.
  if (directory.startsWith('.')) return false;
  return files.isOwn(directory) && files.roleOf(directory) !== 'docs' && !projects.owning(directory)?.side;
}

/** The folder that a settings file speaks for: `.devcontainer/x.json` speaks for the root. */
export function homeOf(path: string): string {
  const names = directoryOf(path).split('/');
  const settings = names.findIndex((name) => SETTINGS_FOLDERS.has(name));
  return (settings === -1 ? names : names.slice(0, settings)).join('/');
}

/** Those of the paths that serve the area. */
export const serving = (area: Area, paths: readonly string[]): string[] =>
  paths.filter((path) => area.files.isOwn(path) && serves(area, homeOf(path)));

export const filesNamed = (area: Area, ...names: string[]): string[] => serving(area, area.files.named(...names));

/** Where the pattern first matches in a file. */
export function locate(files: Files, path: string, pattern: RegExp | string): Location | undefined {
  const line = lineMatching(files.text(path) ?? '', pattern);
  return line === undefined ? undefined : { path, line };
}

/** The first result that is defined. Later items are not looked at. */
export function firstOf<Item, Result>(
  items: Iterable<Item>,
  attempt: (item: Item) => Result | undefined,
): Result | undefined {
  for (const item of items) {
    const result = attempt(item);
    if (result !== undefined) return result;
  }
  return undefined;
}

/** Blanks whole-line comments, keeping the line numbers. */
export const withoutComments = (text: string): string => text.replace(/^[ \t]{0,40}(?:#|\/\/|\* |<!--).*/gm, '');
