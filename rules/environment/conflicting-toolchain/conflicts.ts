import {
  type Area,
  childPath,
  compareShared,
  groupBy,
  isWithin,
  knownRuntimes,
  type Location,
  mayAllow,
  type Project,
  parsePin,
  type RuntimeVersion,
  uniqueBy,
} from '../../../core/unstable.js';
import { defineAreaAnalysis, firstOf } from '../shared/area.js';
import { readUsedVersions } from './used-versions.js';

/** Two files that cannot both be obeyed. */
interface ToolchainConflict {
  kind: 'runtime' | 'package-manager';
  /** The runtime or the language. */
  subject: string;
  sides: readonly [{ value: string; location: Location }, { value: string; location: Location }];
}

function contradicts(pinned: RuntimeVersion, other: RuntimeVersion, lineParts: number): boolean {
  const pin = parsePin(pinned.version);
  if (!pin || other === pinned) return false;
  if (other.kind === 'range') return !mayAllow(other.version, pin);
  const version = parsePin(other.version);
  if (!version) return false;
  // Pins that differ only within one line of releases install the same language.
  const order = compareShared(pin.slice(0, lineParts), version);
  return other.kind === 'minimum' ? order < 0 : order !== 0 && other.directory === pinned.directory;
}

const side = ({ version, location }: RuntimeVersion) => ({ value: version, location });

/** A version in use that no declaration allows. Trying the oldest of a range, whatever is pinned, is deliberate. */
function unsupportedUse(
  declared: readonly RuntimeVersion[],
  used: readonly RuntimeVersion[],
  lineParts: number,
): ToolchainConflict | undefined {
  const [first] = declared;
  const use = used.find(
    (each) =>
      each.runtime === first?.runtime &&
      declared.every((other) => contradicts({ ...each, directory: other.directory }, other, lineParts)),
  );
  return first && use && { kind: 'runtime', subject: use.runtime, sides: [side(use), side(first)] };
}

/** A plain install with another package manager, where CI and guidance never install with the project's own. */
function foreignInstall({ facts }: Area, directory: string, manager: string, plainInstall: RegExp) {
  const installs = facts.commands
    .runs('install')
    .filter((run) => run.directory === directory && ['ci', 'guidance'].includes(run.command.origin));
  if (installs.some(({ argv }) => argv[0] === manager)) return undefined;
  const run = installs.find(({ argv }) => plainInstall.test(argv.join(' ')));
  return run && { value: run.argv[0] ?? '', location: run.location };
}

function runtimeConflict(versions: readonly RuntimeVersion[], lineParts: number): ToolchainConflict | undefined {
  const pins = versions.filter(({ kind }) => kind === 'pin');
  return firstOf(versions, (other) => {
    const above = pins.filter(({ directory }) => isWithin(other.directory, directory));
    const nearest = above.reduce((longest, { directory }) => Math.max(longest, directory.length), 0);
    const pin = above.find(
      (candidate) => candidate.directory.length === nearest && contradicts(candidate, other, lineParts),
    );
    return pin && { kind: 'runtime', subject: pin.runtime, sides: [side(pin), side(other)] };
  });
}

function managerConflict(area: Area, project: Project): ToolchainConflict[] {
  const { files, ecosystems } = area;
  const managers = ecosystems.withId(project.ecosystem)?.packageManagers;
  // An app that is there for the tests may be installed in several ways on purpose.
  if (!managers || files.roleOf(project.location.path) === 'tests') return [];
  const { lockfiles, plainInstall, companions = [] } = managers;
  const locked = [...lockfiles]
    .map(([name, value]) => ({ value, location: { path: childPath(project.directory, name), line: 1 } }))
    .filter(({ location }) => files.isFile(location.path) && files.peek(location.path) !== '');
  const declared = managers.declared?.(project, files);
  const [first, rival] = uniqueBy(declared ? [declared, ...locked] : locked, ({ value }) => value);
  if (!first) return [];
  const second = rival ?? (plainInstall && foreignInstall(area, project.directory, first.value, plainInstall));
  if (!second || [first, second].every(({ value }) => companions.includes(value))) return [];
  return [{ kind: 'package-manager', subject: managers.language, sides: [first, second] }];
}

/** One conflict for each runtime, and one for each project with two package managers. */
export const conflictsOf = defineAreaAnalysis('toolchain conflicts', (area): ToolchainConflict[] => {
  const comparable = area.facts.environment.runtimes.filter(
    ({ ecosystem }) => !area.ecosystems.withId(ecosystem)?.runtimes?.incomparable,
  );
  const used = readUsedVersions(area);
  const byRuntime = [...groupBy(comparable, ({ runtime }) => runtime)].flatMap(([runtime, versions]) => {
    const lineParts = knownRuntimes(area).find(({ name }) => name === runtime)?.lineParts ?? 2;
    return runtimeConflict(versions, lineParts) ?? unsupportedUse(versions, used, lineParts) ?? [];
  });
  return [...byRuntime, ...area.projects.main.flatMap((project) => managerConflict(area, project))];
});
