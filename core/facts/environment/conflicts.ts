import { JAVASCRIPT_LOCKFILES } from '../../catalog/ecosystems/javascript/manifests.js';
import { groupBy, uniqueBy } from '../../collections.js';
import { childPath, isWithin } from '../../paths.js';
import type { Ecosystem, Project } from '../projects/types.js';
import { type Area, firstOf } from './area.js';
import type { RuntimeVersion, ToolchainConflict } from './types.js';
import { readUsedVersions } from './used-versions.js';
import { compareShared, mayAllow, parsePin } from './versions.js';

const PYTHON_LOCKFILES = new Map([
  ['uv.lock', 'uv'],
  ['poetry.lock', 'poetry'],
  ['pdm.lock', 'pdm'],
  ['Pipfile.lock', 'pipenv'],
]);
const LOCKFILES = new Map<Ecosystem, ReadonlyMap<string, string>>([
  ['javascript', JAVASCRIPT_LOCKFILES],
  ['python', PYTHON_LOCKFILES],
]);
const PLAIN_INSTALL = /^(?:npm|pnpm|yarn|bun) (?:ci|install)(?: --(?!global)[\w-]{1,40}){0,4}$/;
/** Their versions name vendors, feature bands or language levels, which do not compare. */
const INCOMPARABLE: readonly Ecosystem[] = ['jvm', 'dotnet', 'c', 'swift'];

function contradicts(pinned: RuntimeVersion, other: RuntimeVersion): boolean {
  const pin = parsePin(pinned.version);
  if (!pin || other === pinned) return false;
  if (other.kind === 'range') return !mayAllow(other.version, pin);
  const version = parsePin(other.version);
  if (!version) return false;
  // Pins that differ only within one line of releases install the same language.
  const line = pinned.runtime === 'Node.js' ? 1 : 2;
  const order = compareShared(pin.slice(0, line), version);
  return other.kind === 'minimum' ? order < 0 : order !== 0 && other.directory === pinned.directory;
}

const side = ({ version, location }: RuntimeVersion) => ({ value: version, location });

/** A version in use that no declaration allows. Trying the oldest of a range, whatever is pinned, is deliberate. */
function unsupportedUse(
  declared: readonly RuntimeVersion[],
  used: readonly RuntimeVersion[],
): ToolchainConflict | undefined {
  const [first] = declared;
  const use = used.find(
    (each) =>
      each.runtime === first?.runtime &&
      declared.every((other) => contradicts({ ...each, directory: other.directory }, other)),
  );
  return first && use && { kind: 'runtime', subject: use.runtime, sides: [side(use), side(first)] };
}

/** A plain install with another package manager, where CI and guidance never install with the project's own. */
function foreignInstall({ facts }: Area, directory: string, manager: string) {
  const installs = facts.commands
    .runs('install')
    .filter((run) => run.directory === directory && ['ci', 'guidance'].includes(run.command.origin));
  if (installs.some(({ argv }) => argv[0] === manager)) return undefined;
  const run = installs.find(({ argv }) => PLAIN_INSTALL.test(argv.join(' ')));
  return run && { value: run.argv[0] ?? '', location: run.location };
}

function runtimeConflict(versions: readonly RuntimeVersion[]): ToolchainConflict | undefined {
  const pins = versions.filter(({ kind }) => kind === 'pin');
  return firstOf(versions, (other) => {
    const above = pins.filter(({ directory }) => isWithin(other.directory, directory));
    const nearest = above.reduce((longest, { directory }) => Math.max(longest, directory.length), 0);
    const pin = above.find((candidate) => candidate.directory.length === nearest && contradicts(candidate, other));
    return pin && { kind: 'runtime', subject: pin.runtime, sides: [side(pin), side(other)] };
  });
}

function managerConflict(area: Area, { ecosystem, directory, location }: Project): ToolchainConflict[] {
  const { files } = area;
  const locked = [...(LOCKFILES.get(ecosystem) ?? [])]
    .map(([name, value]) => ({ value, location: { path: childPath(directory, name), line: 1 } }))
    .filter((lockfile) => files.isFile(lockfile.location.path) && files.peek(lockfile.location.path) !== '');
  const field = ecosystem === 'javascript' ? files.json(location.path).get('packageManager') : undefined;
  const name = field?.string()?.split('@')[0];
  const declared = field && name ? [{ value: name, location: field.location }] : [];
  const [first, rival] = uniqueBy([...declared, ...locked], ({ value }) => value);
  if (!first) return [];
  const second = rival ?? (ecosystem === 'javascript' ? foreignInstall(area, directory, first.value) : undefined);
  if (!second) return [];
  // Bun can write a Yarn lockfile beside its own.
  if ([first, second].every(({ value }) => value === 'bun' || value === 'yarn')) return [];
  return [
    { kind: 'package-manager', subject: ecosystem === 'python' ? 'Python' : 'JavaScript', sides: [first, second] },
  ];
}

/** One conflict for each runtime, and one for each project with two package managers. */
export function readConflicts(area: Area, runtimes: readonly RuntimeVersion[]): ToolchainConflict[] {
  const comparable = runtimes.filter(({ ecosystem }) => !INCOMPARABLE.includes(ecosystem));
  const used = readUsedVersions(area);
  const byRuntime = [...groupBy(comparable, ({ runtime }) => runtime).values()];
  return [
    ...byRuntime.flatMap((versions) => runtimeConflict(versions) ?? unsupportedUse(versions, used) ?? []),
    ...area.projects.main.flatMap((project) => managerConflict(area, project)),
  ];
}
