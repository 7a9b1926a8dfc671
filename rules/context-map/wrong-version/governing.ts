// What the repository itself says of the thing that a claim gives a version for.

import {
  areaOf,
  compareShared,
  defineAnalysis,
  type Facts,
  groupBy,
  isDockerfile,
  knownRuntimes,
  type Location,
  mayAllow,
  overlaps,
  ownVersionOf,
  packageKey,
  parsePin,
  requirementsOf,
  serviceNamedIn,
  versionsInDockerfile,
} from '../../../core/unstable.js';
import type { VersionClaim } from './stated.js';

/** A line that says otherwise. */
export interface Conflict {
  name: string;
  version: string;
  location: Location;
  isProved: boolean;
  /** An earlier text of that file had the stated version, or one before it. */
  isFromHistory?: boolean;
}

export const numbersIn = (version: string): number[] =>
  parsePin(/\d+(?:\.\d+){0,2}/.exec(version)?.[0] ?? '')?.slice() ?? [];

const runtimesOf = defineAnalysis('known-runtimes', (facts) => knownRuntimes(areaOf(facts)));

const dependenciesOf = defineAnalysis('dependencies-by-key', ({ projects }) =>
  groupBy(
    projects.all.flatMap((project) => project.dependencies.map((name) => ({ name, project }))),
    ({ name }) => packageKey(name),
  ),
);

const runtimeNamed = ({ names }: VersionClaim, facts: Facts) =>
  runtimesOf(facts).find(({ name, tools }) =>
    names.some((written) => [name.toLowerCase(), ...tools].includes(written.toLowerCase())),
  );

function ofRuntime(claim: VersionClaim, facts: Facts): Conflict | undefined {
  const { name = '', lineParts = 2 } = runtimeNamed(claim, facts) ?? {};
  const stated = numbersIn(claim.version);
  const declared = facts.environment.runtimes.filter(
    ({ runtime, directory }) => runtime === name && overlaps(directory, claim.directory),
  );
  const bounds = declared.filter(({ kind }) => kind !== 'pin');
  const pins = declared.filter(({ kind }) => kind === 'pin');
  const isExcluded = (version: readonly number[]) =>
    bounds.length > 0 &&
    bounds.every((bound) => !mayAllow(bound.kind === 'minimum' ? `>=${bound.version}` : bound.version, version));
  const line = stated.slice(0, lineParts);
  const isUnpinned =
    pins.length > 0 && pins.every(({ version }) => compareShared(parsePin(version) ?? line, line) !== 0);
  const [source] = isExcluded(stated) ? bounds : isUnpinned && !claim.isMinimum ? pins : [];
  const [major = 0] = numbersIn(source?.version ?? '');
  // "Node 2" of a cluster is no version.
  if (!source || stated.length < lineParts || (stated[0] ?? 0) * 2 < major) return undefined;
  const isComparable = !facts.knowledge.ecosystems.find(({ id }) => id === source.ecosystem)?.runtimes?.incomparable;
  const isProved = isComparable && (source.kind === 'pin' ? bounds.length === 0 : isExcluded(line));
  return { ...source, name, isProved };
}

function ofImage(claim: VersionClaim, { files, past }: Facts): Conflict | undefined {
  const [name = ''] = claim.names;
  const tags = files.own.filter(isDockerfile).flatMap((path) =>
    versionsInDockerfile(files, path, [name])
      .filter(({ tool }) => tool === name)
      .map(({ version, line }) => ({ version, location: { path, line } })),
  );
  const stated = numbersIn(claim.version);
  const [tag] = tags;
  if (!tag || tags.some(({ version }) => compareShared(numbersIn(version), stated) === 0)) return undefined;
  const earlier = past.versionsOf([tag.location.path]).get(tag.location.path) ?? [];
  // Only some of the file's versions are read, so it is enough that it has passed through this one.
  const isNoLater = (rest: string) => /^\d/.test(rest) && compareShared(numbersIn(rest), stated) <= 0;
  const wasNoLater = earlier.some((text) => text.split(`${name}:`).slice(1).some(isNoLater));
  const wasSo = earlier.some((text) => text.includes(`${name}:${claim.version}`));
  const isFromHistory = wasSo || (wasNoLater && compareShared(numbersIn(tag.version), stated) > 0);
  const isInUse = files.own.filter(isDockerfile).some((path) => files.text(path)?.includes(`${name}:${claim.version}`));
  return { ...tag, name, isFromHistory, isProved: isFromHistory && !isInUse };
}

/** Only another line of releases counts, since a lockfile may hold anything within one. */
const releaseLine = (version: readonly number[]) => version.slice(0, version[0] === 0 ? 2 : 1);

function admits(requirement: string, stated: readonly number[]): boolean {
  const isOpen = /[>|]| or /.test(requirement.replace('~>', ''));
  if (isOpen) return mayAllow(requirement, releaseLine(stated));
  return compareShared(releaseLine(numbersIn(requirement)), stated) === 0;
}

function ofDependency(claim: VersionClaim, facts: Facts): Conflict | undefined {
  const named = claim.names.map((name) => dependenciesOf(facts).get(packageKey(name))).find(Boolean) ?? [];
  const required = named
    .filter(({ project }) => overlaps(project.directory, claim.directory))
    .flatMap(({ name, project: { location } }) =>
      requirementsOf(name, facts.files.text(location.path) ?? '').map(({ version, line }) => ({
        ...{ name, version },
        location: { path: location.path, line },
      })),
    );
  const stated = numbersIn(claim.version);
  const [first] = required;
  if (!first || claim.isMinimum) return undefined;
  if (required.some(({ version }) => admits(version, stated))) return undefined;
  // "UUID v4" and "OAuth 2" name standards. A version that the manifest once had names the package.
  const earlier = facts.past.versionsOf([first.location.path]).get(first.location.path) ?? [];
  const wasSo = earlier.some((text) => requirementsOf(first.name, text).some(({ version }) => admits(version, stated)));
  // A server and its client share a name, and not a version.
  if ((!wasSo && !claim.isPrecise) || serviceNamedIn(first.name)) return undefined;
  return { ...first, isFromHistory: wasSo, isProved: wasSo || /^[\^~]/.test(claim.text) };
}

function ofProject(claim: VersionClaim, { projects, files, past }: Facts): Conflict | undefined {
  const own = projects.all.flatMap(({ name, directory, location: { path } }) => {
    const found = overlaps(directory, claim.directory) ? ownVersionOf(files.text(path) ?? '') : undefined;
    return found
      ? { name: name ?? 'the project', directory, version: found.version, location: { path, line: found.line } }
      : [];
  });
  const home = own.find(({ directory }) => directory === claim.directory);
  if (!home || own.some(({ version }) => version.startsWith(claim.version))) return undefined;
  const earlier = past.versionsOf([home.location.path]).get(home.location.path) ?? [];
  const orders = earlier.flatMap((text) => {
    const version = ownVersionOf(text)?.version;
    return version ? compareShared(numbersIn(version), numbersIn(claim.version)) : [];
  });
  // Only some of the manifest's versions are read, so it is enough that it has passed through this one.
  const hasPassed =
    orders.some((order) => order <= 0) && compareShared(numbersIn(home.version), numbersIn(claim.version)) > 0;
  const isSameLine = compareShared(numbersIn(home.version).slice(0, 2), numbersIn(claim.version)) === 0;
  return hasPassed ? { ...home, isFromHistory: true, isProved: !isSameLine } : undefined;
}

export function conflictWith(claim: VersionClaim, facts: Facts): Conflict | undefined {
  if (claim.names.length === 0) return ofProject(claim, facts);
  if (!runtimeNamed(claim, facts)) return claim.isTag ? undefined : ofDependency(claim, facts);
  return claim.isTag ? ofImage(claim, facts) : ofRuntime(claim, facts);
}
