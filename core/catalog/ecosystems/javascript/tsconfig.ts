import { memoize } from '../../../collections.js';
import { childPath, directoryOf, joinPath } from '../../../paths.js';
import type { Files } from '../../../syntax/files.js';

const CONFIG_NAMES = ['tsconfig.json', 'jsconfig.json'];
const MOST_CONFIGS = 32;

interface Aliases {
  baseUrl?: string;
  /** The folder that the targets of `paths` start from. */
  origin: string;
  paths: [pattern: string, targets: string[]][];
}

/** The targets for a name that matches a pattern with at most one `*`. */
export function substitute(pattern: string, targets: readonly string[], name: string): readonly string[] {
  const [prefix = '', suffix] = pattern.split('*');
  if (suffix === undefined) return name === pattern ? targets : [];
  if (!name.startsWith(prefix) || !name.endsWith(suffix)) return [];
  const middle = name.slice(prefix.length, name.length - suffix.length);
  return targets.map((target) => target.replace('*', () => middle));
}

/** A configuration, then those that it extends or refers to in its own folder, nearest first. */
function chainOf(files: Files, start: string): string[] {
  const chain = new Set([start]);
  for (const path of chain) {
    const config = files.json(path);
    const fileNamed = (name = '') => {
      const place = joinPath(directoryOf(path), name);
      return [place ?? '', `${place}.json`].find(files.isFile) ?? [];
    };
    const parents = config.get('extends').strings().reverse().flatMap(fileNamed);
    const references = config.get('references').items();
    const parts = references.flatMap((item) => fileNamed(item.get('path').string()));
    for (const next of [...parents, ...parts.filter((part) => directoryOf(part) === directoryOf(path))]) {
      if (chain.size < MOST_CONFIGS) chain.add(next);
    }
  }
  return [...chain];
}

function readAliases(files: Files, path: string): Aliases {
  const chain = chainOf(files, path);
  const option = (name: string) =>
    chain.map((each) => files.json(each).get('compilerOptions', name)).find(({ exists }) => exists);
  const [base, paths] = [option('baseUrl'), option('paths')];
  const baseUrl = base && joinPath(directoryOf(base.path), base.string() ?? '.');
  const entries: Aliases['paths'] = (paths?.entries() ?? []).map(([pattern, targets]) => [pattern, targets.strings()]);
  const prefixLength = (pattern: string) => `${pattern}*`.indexOf('*');
  return {
    baseUrl,
    origin: baseUrl ?? directoryOf(paths?.path ?? path),
    paths: entries.sort(([a], [b]) => prefixLength(b) - prefixLength(a)),
  };
}

function placesOf({ baseUrl, origin, paths }: Aliases, specifier: string): string[] {
  const targets = paths.flatMap(([pattern, each]) => substitute(pattern, each, specifier));
  const places = targets.flatMap((target) => joinPath(origin, target) ?? []);
  return baseUrl === undefined ? places : [...places, childPath(baseUrl, specifier)];
}

/** Gives the places that `paths` and `baseUrl` lead a specifier to, for a file in `directory`. */
export function createAliasFinder(files: Files): (directory: string, specifier: string) => string[] {
  const aliasesIn: (directory: string) => Aliases | undefined = memoize((directory: string) => {
    const name = CONFIG_NAMES.find((each) => files.children(directory).includes(each));
    if (name) return readAliases(files, childPath(directory, name));
    return directory === '' ? undefined : aliasesIn(directoryOf(directory));
  });
  return (directory, specifier) => {
    const aliases = aliasesIn(directory);
    return aliases ? placesOf(aliases, specifier) : [];
  };
}
