import type { Location } from '../../model/evidence.js';
import type { Command } from '../commands/types.js';
import type { Reference } from '../references/types.js';

/** A sentence, a table row or a commented command of guidance. */
export interface Passage {
  text: string;
  location: Location;
}

/** A passage that names a file or folder which exists. */
export interface PathPassage extends Passage {
  path: string;
}

/** A file that an agent loads for the whole repository, taken together with what it imports or points to. */
export interface Entrypoint {
  /** Where the agent looks for it. */
  path: string;
  /** The start of the file that holds most of its text. */
  location: Location;
  /** The files that make it up. One that only points to the others is left out. */
  files: readonly string[];
  lineCount: number;
  deadReferences: readonly Reference[];
  /** Its build or test command, when that does not exist and it offers no other. */
  missingCommand?: Reference;
  /** The real commands that it names. */
  commands: readonly Command[];
  /** Where it has each part that a newcomer needs. */
  parts: { description?: Passage; layout?: Passage; risks?: Passage; links?: Passage };
  /** The documents and skills that it sends the reader to, saying when. */
  routes: readonly PathPassage[];
  /** Whether it, or a document that it links to, names a command that may build or check the code. */
  hasLoop: boolean;
}

export interface MapEntry extends PathPassage {
  /** Whether guidance says what it is for. */
  described: boolean;
}

export interface RepositoryMap {
  entries: readonly MapEntry[];
  /** The share of the source files that described entries account for, from 0 to 1. */
  coverage: number;
  /** The folders with the most source that no described entry accounts for, largest first. */
  uncovered: readonly string[];
}

/** An area or a kind of change, with the commands to run for it. */
export interface Tie extends Passage {
  /** The files and folders that it names as the area. */
  paths: readonly string[];
  commands: readonly Command[];
}

/** Paths that guidance marks as dangerous to change. */
export interface RiskPath extends PathPassage {
  /** A tool writes it: the passage says so, or it is a lockfile. */
  generated: boolean;
  /** An owner, a check before merge, an agent rule or a hook that is aimed at it. */
  guard?: Location;
}

/** A validation job or step of pre-merge CI that runs only when some part of the source changes. */
export interface RoutedCheck {
  job: string;
  location: Location;
  /** The globs that start it, or else those that it skips. */
  patterns: readonly string[];
  /** It leaves out a real part of the source, rather than only documentation. */
  narrow: boolean;
  /** Some source file in the scope starts it. */
  watchesSource: boolean;
  /** Whether a change to the file starts it. */
  watches(path: string): boolean;
}

/** Instructions that an agent stops reading partway. */
export interface CutOff {
  /** The agent's name. */
  agent: string;
  /** The first line that is lost. */
  location: Location;
  /** The files that count towards the limit, in the order of loading. */
  files: readonly string[];
  /** Absent when the file is too large to be read at all. */
  size?: number;
  limit: number;
  unit: 'bytes' | 'characters';
}

/** Where the instructions that agents load first draw each kind of line. */
export interface Boundaries {
  always?: Passage;
  askFirst?: Passage;
  never?: Passage;
  /** False when they are written in a language that no vocabulary covers. */
  understood: boolean;
}

/** What guidance says: entrypoints, maps, risks, and the checks for each change. Each part is read when asked for. */
export interface Routes {
  readonly entrypoints: readonly Entrypoint[];
  readonly cutOffs: readonly CutOff[];
  readonly boundaries: Boundaries;
  readonly map: RepositoryMap;
  /** Passages that say which committed files are generated, or must not be edited by hand. */
  readonly generatedNotes: readonly Passage[];
  /** Diagrams, tables and sections that show how the main modules depend on each other. */
  readonly dependencyMaps: readonly Passage[];
  /** Don'ts and risks that name this repository's files, folders or operations. */
  readonly concreteRisks: readonly Passage[];
  /** Warnings and advice that would fit any repository. */
  readonly genericAdvice: readonly Passage[];
  readonly riskPaths: readonly RiskPath[];
  /** Step-by-step routes for a change to the code. */
  readonly changeRoutes: readonly Passage[];
  readonly ties: readonly Tie[];
  /** Passages that name the team, role or channel which answers for a risk area. */
  readonly escalations: readonly Passage[];
  /** The commands in guidance that run tests or rule checks, those for the root first. */
  readonly checks: readonly Command[];
  /** Checks that guidance gives for one area, where other areas get other checks. */
  readonly areaChecks: readonly Tie[];
  readonly routedChecks: readonly RoutedCheck[];
}
