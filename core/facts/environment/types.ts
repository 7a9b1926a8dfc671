import type { ChainLink, Location } from '../../model/evidence.js';
import type { Project } from '../projects/types.js';

/** Something found at a place, with a short sentence that a maintainer can check. */
export interface Sighting {
  location: Location;
  summary: string;
  chain?: readonly ChainLink[];
}

/** A machine-readable version of a language's runtime or toolchain. */
export interface RuntimeVersion {
  /** Such as `Node.js`. */
  runtime: string;
  ecosystem: string;
  /** As written. */
  version: string;
  /** `pin`: the version to install. `range`: those allowed. `minimum`: the oldest allowed. */
  kind: 'pin' | 'range' | 'minimum';
  /** The folder that it speaks for. */
  directory: string;
  location: Location;
}

/** The leading project of a language that holds a large part of the source. */
export interface Stack {
  project: Project;
  runtime?: RuntimeVersion;
  /** Its lockfile, or its manifest of exact versions. */
  pinned?: Sighting;
  /** How a project of this kind names its runtime, and how it pins its dependencies. */
  advice: { runtime: string; pinning: string };
}

/** A committed file of example environment variables. */
export interface EnvironmentTemplate {
  location: Location;
  variables: readonly string[];
}

/** Something that a development run needs, and that no template, compose file or guide names. */
export interface UndeclaredNeed {
  kind: 'variable' | 'service' | 'port' | 'registry';
  name: string;
  /** What shows that it is needed. */
  location: Location;
}

export type Purpose = 'setup' | 'run' | 'build' | 'clean' | 'reset' | 'doctor';

/** An available command that sets up, runs, builds, cleans, resets or diagnoses the project. */
export interface Operation {
  purpose: Purpose;
  text: string;
  location: Location;
  chain: readonly ChainLink[];
  /** `native`: the ecosystem's own tool. `loose`: a script that belongs to no runner. Else the id of its runner. */
  surface: string;
}

/** A line of a set-up or run command. */
export interface ScriptLine {
  command: string;
  text: string;
  location: Location;
}

export interface CommandSurface {
  operations: readonly Operation[];
  /** Set-up, run or build, and clean, reset or doctor, all from one runner or the native tool. Else empty. */
  complete: readonly Operation[];
  /** Where the surface describes itself. */
  help?: Sighting;
  /** Where set-up or run checks a prerequisite and says how to repair it. */
  prerequisiteCheck?: Sighting;
  /** A doctor command that checks several kinds of thing and says how to repair them. */
  diagnosis?: Sighting;
  /** Questions that set-up always asks. */
  prompts: readonly ScriptLine[];
  /** Checks that stop set-up or run without a word. */
  silentExits: readonly ScriptLine[];
}

/** The data and services that tests work on. */
export interface TestState {
  /** Committed fixtures, snapshots or seeds. */
  fixtures?: Sighting;
  /** A way to update or regenerate them. */
  regeneration?: Sighting;
  /** What shows that the default tests need a shared outside service. */
  sharedService?: Sighting;
  /** A service that the product has a client library for, such as `PostgreSQL`. */
  service?: string;
  /** Where tests create and remove their own database or service. */
  provisioning?: Sighting;
}

/** Two files that cannot both be obeyed. */
export interface ToolchainConflict {
  kind: 'runtime' | 'package-manager';
  /** The runtime or the language. */
  subject: string;
  sides: readonly [{ value: string; location: Location }, { value: string; location: Location }];
}

/** Something that a set-up file needs and the repository lacks. */
export interface MissingTarget {
  kind: 'file' | 'task';
  name: string;
  location: Location;
  chain: readonly ChainLink[];
}

/** Runtimes, lockfiles, services, and the commands that set up, run and reset. Each part is read on first use. */
export interface Environment {
  readonly runtimes: readonly RuntimeVersion[];
  /** The largest first. */
  readonly stacks: readonly Stack[];
  /** A manifest of an ecosystem that has no reader. */
  readonly otherManifest: Sighting | undefined;
  readonly templates: readonly EnvironmentTemplate[];
  /** Committed definitions of the development environment that supply the toolchain or services. */
  readonly definitions: readonly Sighting[];
  readonly undeclared: readonly UndeclaredNeed[];
  readonly surface: CommandSurface;
  readonly state: TestState;
  readonly conflicts: readonly ToolchainConflict[];
  readonly missingTargets: readonly MissingTarget[];
}
