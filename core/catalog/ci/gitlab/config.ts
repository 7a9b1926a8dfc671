import picomatch from 'picomatch';
import type { ChainLink } from '../../../model/evidence.js';
import { joinPath } from '../../../paths.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import { type Budget, DEEPEST_INCLUDE, firstOf, isYaml, linkAt } from '../jobs.js';

/** One definition, as the mappings that make it up. An earlier one overrides a later one. */
export type Layers = readonly DataNode[];

/** A pipeline with its local includes merged. */
export interface Config {
  entries: Map<string, DataNode[]>;
  /** The includes that lead to each file, and the inputs that the last one gives. */
  origins: Map<string, { via: readonly ChainLink[]; inputs?: DataNode }>;
  /** Templates, components and files of other projects. */
  remote: { name: string; node: DataNode }[];
  /** Includes that lead to no file here. */
  missing: { name: string; node: DataNode }[];
  budget: Budget;
}

function localPaths(written: string, files: Files): string[] {
  const path = joinPath('', written.replace(/^\//, ''));
  if (!path?.includes('*')) return path ? [path] : [];
  if (path.split('*').length > 6) return [];
  const isMatch = picomatch(path.replace(/\*\*\./, '**/*.'), { dot: true, noextglob: true });
  const folder = path.slice(0, Math.max(0, path.lastIndexOf('/', path.indexOf('*'))));
  return files.under(folder).filter((file) => isYaml(file) && isMatch(file));
}

export function loadConfig(files: Files, start: string | DataNode, budget: Budget, via: readonly ChainLink[]): Config {
  const config: Config = { entries: new Map(), origins: new Map(), remote: [], missing: [], budget };

  function load(path: string, chain: readonly ChainLink[], inputs?: DataNode): void {
    if (config.origins.has(path) || chain.length > DEEPEST_INCLUDE) return;
    config.origins.set(path, { via: chain, inputs });
    const root = files.yaml(path);
    include(root.get('include'), chain);
    for (const [name, node] of root.entries()) config.entries.set(name, [node, ...(config.entries.get(name) ?? [])]);
  }

  function includeLocal(local: string, node: DataNode, chain: readonly ChainLink[]): void {
    const paths = localPaths(local, files);
    if (!paths.some(files.isFile)) config.missing.push({ name: local, node });
    for (const path of paths) load(path, [...chain, linkAt(node, `include: ${local}`)], node.get('inputs'));
  }

  function includeOutside(node: DataNode): void {
    for (const name of node.get('artifact').strings()) config.missing.push({ name, node });
    const source = firstOf(...['template', 'component', 'file', 'remote'].map((key) => node.get(key))) ?? node;
    for (const name of source.strings()) config.remote.push({ name: name.replace(/@[^/]{0,200}$/, ''), node });
  }

  function include(list: DataNode, chain: readonly ChainLink[]): void {
    for (const node of list.items()) {
      const local = node.string() ?? node.get('local').string();
      if (local && !local.includes('://')) includeLocal(local, node, chain);
      else includeOutside(node);
    }
  }

  if (typeof start === 'string') load(start, via);
  else include(start, via);
  return config;
}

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
