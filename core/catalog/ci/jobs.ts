// What every reader needs to build its jobs.
import { groupBy, memoizeWeakly } from '../../collections.js';
import type { ChainLink, Location } from '../../model/evidence.js';
import { joinPath } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import type { Call, Mask, Script, Step } from '../runners/types.js';
import type {
  Borrowed,
  CiJobDraft,
  CiStep,
  JobStart,
  PathRoute,
  StartFilter,
  Trigger,
  UnreadPartDraft,
} from './types.js';

/** Bounds what includes, templates and reusable parts can multiply into. */
export interface Budget {
  spend(): boolean;
}

export const DEEPEST_INCLUDE = 10;

export function createBudget(amount = 20_000): Budget {
  let left = amount;
  return { spend: () => left-- > 0 };
}

export const stepOf = (run: Step, triggers: readonly Trigger[], via: readonly ChainLink[] = []): CiStep => ({
  run,
  triggers,
  via,
});

/** The strings of a list, at any depth, or a lone string. */
export const stringNodesOf = (node: DataNode): DataNode[] =>
  node.items().flatMap((item) => (Array.isArray(item.value) ? stringNodesOf(item) : item.string() ? [item] : []));

/** Lines that one shell runs in turn, so that a `cd` in one holds for the next. */
export function scriptsOf(lines: readonly DataNode[], settings: Partial<Script> = {}): Script[] {
  let directory = settings.directory ?? '';
  return lines.map((line) => {
    const text = line.string() ?? '';
    const script = { ...settings, text, directory, location: line.textLocation };
    for (const [, target = ''] of text.matchAll(/(?:^|&& )cd ["']?([^\s;"']+)/gm)) {
      directory = /^[$~-]/.test(target) ? '' : (joinPath(directory, target) ?? '');
    }
    return script;
  });
}

/** Gives each job the environment and the approval of the jobs that it waits for. */
export function inheritGates(jobs: readonly CiJobDraft[]): CiJobDraft[] {
  const gated = jobs.map((job) => ({ ...job }));
  const waiting = groupBy(
    gated.flatMap((job) => (job.needs ?? []).map((need) => ({ need, job }))),
    ({ need }) => need,
  );
  const pending = gated.filter((job) => job.approval || job.environment);
  for (const { name, approval, environment } of pending) {
    for (const { job } of waiting.get(name) ?? []) {
      if ((approval && !job.approval) || (environment && !job.environment)) pending.push(job);
      job.approval ??= approval;
      job.environment ??= environment;
    }
  }
  return gated;
}

/** A call of something that is defined in another repository. */
export const declaredCall = (name: string, location: Location, flags: readonly string[] = []): Call => ({
  argv: [name, ...flags],
  env: {},
  directory: '',
  location,
  grade: 'declared',
});

/** The plain values of a mapping, as `--name=value`. */
export const flagsOf = (node: DataNode): string[] =>
  Object.entries(variablesOf(node)).map(([name, value]) => `--${name}=${value}`);

/** A value that is written as text, or as a mapping with a `name`. */
export const nameOf = (node: DataNode): string | undefined => node.string() ?? node.get('name').string();

export function environmentAt(node: DataNode | undefined): CiJobDraft['environment'] {
  const name = node && nameOf(node);
  return name ? { name, location: node.location } : undefined;
}

/** An entry that is written as `name`, or as `name: settings`. */
export function namedEntry(node: DataNode): [string, DataNode] {
  const name = node.string() ?? node.keys()[0] ?? '';
  return [name, node.get(name)];
}

export const maskAt = (node: DataNode, reason: string): Mask => ({ reason, location: node.location });

export const afterFailure = (node: DataNode, reason: string): Mask => ({
  ...maskAt(node, reason),
  cause: 'after-failure',
});

/** A setting that forgives some exit statuses and no others. */
export function forgiving(node: DataNode, reason: string, codes: readonly DataNode[]): Mask | undefined {
  const statuses = codes.map((code) => Number(code.string())).filter(Number.isInteger);
  return statuses.length > 0 ? { ...maskAt(node, `${reason}: ${statuses.join(', ')}`), statuses } : undefined;
}

export const filterAt = (kind: StartFilter['kind'], node: DataNode, names = node.strings()): StartFilter[] =>
  names.length > 0 ? [{ kind, names, location: node.location }] : [];

/** For a job whose filters hold for every event. */
export const startsBehind = (triggers: readonly Trigger[], ...filters: StartFilter[][]): JobStart[] => [
  { triggers, filters: filters.flat() },
];

export const linkAt = (node: DataNode, text: string): ChainLink => ({ ...node.location, text });

export const locationIf = (node: DataNode): Location | undefined => (node.value ? node.location : undefined);

export const firstOf = (...nodes: DataNode[]): DataNode | undefined => nodes.find((node) => node.exists);

/** The plain values of a mapping. */
export function variablesOf(node: DataNode): Record<string, string> {
  const entries = node.entries().map(([name, value]) => [name, value.string() ?? value.get('value').string()]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function routeOf(location: Location, only: readonly string[], ignored: readonly string[] = []) {
  const excluded = only.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const route: PathRoute = {
    paths: only.filter((glob) => !glob.startsWith('!')),
    ignored: [...ignored, ...excluded],
    location,
  };
  return only.length + ignored.length > 0 ? route : undefined;
}

/** A working directory as a repository path. One that only a run can know counts as the root. */
export const directoryFrom = (text = ''): string => (/[$~<]/.test(text) ? '' : (joinPath('', text) ?? ''));

export const isYaml = (path: string): boolean => /\.ya?ml$/i.test(path);

export const yamlFilesIn = (files: Files, directory: string): string[] =>
  files
    .children(directory)
    .filter(isYaml)
    .map((name) => `${directory}/${name}`);

/** The whole of a value as text, for finding the names that it mentions. */
export function wholeTextOf({ value }: DataNode): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? '';
  return serialized(value);
}

const serialized = memoizeWeakly((value: object) => JSON.stringify(value));

/** For `unread`: something that a file pulls in from outside the repository. */
export const keptOutside = (kind: Borrowed, name: string, location: Location): UnreadPartDraft => ({
  kind,
  name,
  location,
  reason: `The ${kind} "${name}" is not defined in a file that could be read here.`,
});
