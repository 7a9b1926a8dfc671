import type { Script } from '../../catalog/runners/types.js';
import type { Reach, TestTie } from '../../model/experience.js';
import type { TestFile } from '../tests/types.js';

export interface RankedFile {
  path: string;
  /** How likely the file is to change, where the likeliest has 100. */
  score: number;
  /** Why it is listed, where the task's words do not explain it. */
  because?: string;
}

export interface Ranking {
  /** The files that match the task, best first. Empty when it has no concept. */
  files: readonly RankedFile[];
  /** The task's words that were found, less those that any task has, such as "fix". */
  concepts: readonly string[];
  /** Its words that were found nowhere. */
  unmatched: readonly string[];
  /** The share of its words that the likeliest file has in neither its text nor its path. */
  unresolvedShare: number;
  /** From 0 to 1: how firmly the task's words point at the first files. */
  grounding: number;
}

/** A ranking with the files that must follow the best matches, and all that a sweeping task takes in. */
export interface Placement extends Ranking {
  reach: Reach;
}

/** The source files that a change to one file can reach. */
export interface Neighbours {
  imports: readonly string[];
  importers: readonly string[];
  /** Files that usually change with it. Given only where imports say little. */
  coChanged: readonly string[];
  /** Imports do not tell the whole story for this file. */
  estimated: boolean;
}

export interface NearbyTest extends TestFile {
  tie: TestTie;
}

/** What a change would touch. Nothing is read until it is asked for. Tests and guidance weigh in no figure. */
export interface Impact {
  /** The files that a task can be about: programs, scripts, styles, schemas and CI files, but no tests. */
  readonly sources: readonly string[];
  /** Ranks `among`, or all the sources, for a task in plain words. */
  rank(task: string, among?: readonly string[]): Ranking;
  /** Where in a folder a task lies. */
  place(task: string, scope: string): Placement;
  /** The commands that people would try first in a folder to check their work. None has been followed. */
  usualChecksIn(directory: string): Script[];
  neighboursOf(path: string): Neighbours;
  /** Up to a few opened files with real tests, of the closest tie that there is. */
  testsNear(path: string): readonly NearbyTest[];
  /** Whether the file is a test, or lies among tests and their fixtures. */
  isTest(path: string): boolean;
  /** The length in characters, less inline tests. */
  sizeOf(path: string): number;
  /** Whether its name or its first lines say that a generator wrote it. */
  isGenerated(path: string): boolean;
  /** How many recent commits changed the file, where older ones count less. */
  activityOf(path: string): number;
}
