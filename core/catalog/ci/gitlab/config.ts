import picomatch from 'picomatch';
import type { ChainLink } from '../../../model/evidence.js';
import { childPath, joinPath } from '../../../paths.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import type { SharedCall } from '../../../syntax/shared-files.js';
import { type Budget, DEEPEST_INCLUDE, firstOf, isYaml, linkAt, wholeTextOf } from '../jobs.js';
import { sharedFile } from '../shared-file.js';
import { type OutsideInclude, outsideIncludesOf } from './includes.js';
import { withInputs } from './inputs.js';

/** One definition, as the mappings that make it up. An earlier one overrides a later one. */
export type Layers = readonly DataNode[];

/** How a file comes into the pipeline. */
export interface Way {
  via: readonly ChainLink[];
  /** The `rules` of each include on the way that has some. */
  conditions: readonly DataNode[];
}

/** A pipeline with its includes merged. */
export interface Config {
  entries: Map<string, DataNode[]>;
  /** Its files, with their inputs filled in. */
  roots: DataNode[];
  /** The includes that lead to each of the `entries`. */
  origins: Map<DataNode, Way>;
  /** Templates, components and files of other projects that are out of reach. */
  remote: { name: string; node: DataNode; via: readonly ChainLink[] }[];
  /** Includes that lead to no file here. */
  missing: { name: string; node: DataNode }[];
  budget: Budget;
}

/** `home` is the folder of the project that the path starts from. */
function pathsIn(home: string, written: string, files: Files): string[] {
  const path = joinPath('', written.replace(/^\//, ''));
  if (!path?.includes('*')) return path ? [childPath(home, path)] : [];
  if (path.split('*').length > 6) return [];
  const isMatch = picomatch(path.replace(/\*\*\./, '**/*.'), { dot: true, noextglob: true });
  const folder = joinPath(home, path.slice(0, Math.max(0, path.lastIndexOf('/', path.indexOf('*'))))) ?? home;
  return files.under(folder).filter((file) => isYaml(file) && isMatch(home ? file.slice(home.length + 1) : file));
}

/** GitLab itself stops at 150. */
const MOST_FILES = 1000;

export function loadConfig(files: Files, start: string | DataNode, budget: Budget, via: readonly ChainLink[]): Config {
  const config: Config = { entries: new Map(), roots: [], origins: new Map(), remote: [], missing: [], budget };
  const loaded = new Set<string>();

  /** A file may be included again, with other inputs or under other rules. */
  function load(path: string, way: Way, inputs?: DataNode): void {
    const key = [path, inputs && wholeTextOf(inputs), ...way.conditions.map(wholeTextOf)].join('\0');
    if (loaded.has(key) || loaded.size > MOST_FILES || way.via.length > DEEPEST_INCLUDE) return;
    loaded.add(key);
    const root = withInputs(files.yaml(path), inputs);
    config.roots.push(root);
    include(root.get('include'), way, files.shared.folderOf(path) ?? '');
    for (const [name, node] of root.entries()) {
      config.entries.set(name, [node, ...(config.entries.get(name) ?? [])]);
      config.origins.set(node, way);
    }
  }

  /** Whether all that the include names could be read. `choices` are the paths that one file may have. */
  function loadFrom(home: string, choices: readonly string[], node: DataNode, way: Way, link: ChainLink): boolean {
    const paths = choices.flatMap((written) => pathsIn(home, written, files));
    const groups = choices.length > 1 ? [paths] : paths.map((path) => [path]);
    const call: SharedCall = { kind: 'include', link };
    const found = groups.map((group) =>
      home === '' ? (group.find(files.isFile) ?? group[0]) : sharedFile(group, call, way.via, files),
    );
    const rules = node.get('rules');
    const onward = { via: [...way.via, link], conditions: rules.exists ? [...way.conditions, rules] : way.conditions };
    for (const path of found) if (path) load(path, onward, firstOf(node.get('inputs'), node.get('with')));
    return found.length > 0 && found.every((path) => path !== undefined && files.isFile(path));
  }

  function homeOf({ name, project }: OutsideInclude, link: ChainLink): string | undefined {
    if (project === 'own') return '';
    const { shared } = files;
    return project && !shared.isDescribed(name) ? shared.open(project, { kind: 'include', link }) : undefined;
  }

  function includeOutside(node: DataNode, way: Way): void {
    for (const name of node.get('artifact').strings()) config.missing.push({ name, node });
    for (const outside of outsideIncludesOf(node)) {
      const link = linkAt(node, `include: ${outside.text}`);
      const home = homeOf(outside, link);
      const isRead = home !== undefined && loadFrom(home, outside.paths, node, way, link);
      if (!isRead) config.remote.push({ name: outside.name, node, via: way.via });
    }
  }

  /** In a file of another project, `local` means that project. */
  function include(list: DataNode, way: Way, home: string): void {
    for (const node of list.items()) {
      const local = node.string() ?? node.get('local').string();
      if (!local || local.includes('://')) includeOutside(node, way);
      else if (!loadFrom(home, [local], node, way, linkAt(node, `include: ${local}`))) {
        config.missing.push({ name: local, node });
      }
    }
  }

  if (typeof start === 'string') load(start, { via, conditions: [] });
  else include(start, { via, conditions: [] }, '');
  return config;
}

/** The includes that lead to a job. */
export const wayTo = (config: Config, [own]: Layers): readonly ChainLink[] =>
  (own && config.origins.get(own)?.via) ?? [];

/** A job or a template, with everything that it extends. */
export function layersOf(config: Config, name: string, seen = new Set<string>()): Layers {
  if (seen.has(name) || seen.size > 100) return [];
  seen.add(name);
  const own = config.entries.get(name) ?? [];
  const parents = setting(own, 'extends')?.strings() ?? [];
  return [...own, ...parents.toReversed().flatMap((parent) => layersOf(config, parent, seen))];
}

export const setting = (layers: Layers, ...keys: string[]): DataNode | undefined =>
  firstOf(...layers.map((layer) => layer.get(...keys)));

/** The elements of a list, with nested lists and `!reference` tags flattened into it. */
export function flatten(config: Config, node: DataNode | undefined, depth = 0): DataNode[] {
  if (!node || depth > DEEPEST_INCLUDE * 2 || !config.budget.spend()) return [];
  if (!Array.isArray(node.value)) return node.items();
  if (node.value[0] !== '!reference') return node.items().flatMap((item) => flatten(config, item, depth + 1));
  const [, name = '', ...keys] = node.strings();
  return flatten(config, setting(layersOf(config, name), ...keys), depth + 1);
}
