import type { ChainLink, Location } from '../../model/evidence.js';
import type { Files } from '../../syntax/files.js';
import type { Mask, Step } from '../runners/types.js';

/** When a job runs, after its workflow's triggers, its own conditions and those of the jobs that it needs. */
export type Trigger =
  /** A pull or merge request, or a push to any branch. */
  | 'proposal'
  | 'merge-queue'
  /** A push to the base branch. */
  | 'base-push'
  | 'tag'
  | 'release'
  | 'manual'
  | 'schedule'
  /** A comment, an issue, another workflow, a push to some other named branch. */
  | 'other';

export interface CiStep {
  name?: string;
  /** Shell text, or a call such as an action or an orb command. Its `mask` covers the job's too. */
  run: Step;
  /** The hops that lead here, through reusable workflows, composite actions or includes. */
  via: readonly ChainLink[];
  /** The job's triggers, less those that the step's own condition rules out. */
  triggers: readonly Trigger[];
  /** The step's own condition, as written. */
  condition?: string;
  /** Set when the step alone is picked by changed paths. */
  route?: PathRoute;
}

export interface PathRoute {
  /** The globs whose change starts it. Empty when it only skips some. */
  paths: readonly string[];
  ignored: readonly string[];
  location: Location;
}

export interface CiJob {
  /** The id of its reader. */
  system: string;
  name: string;
  location: Location;
  triggers: readonly Trigger[];
  /** It runs on proposed changes, or in a merge queue. */
  preMerge: boolean;
  /** Set when its failure fails nothing. */
  mask?: Mask;
  /** Set when changed paths decide whether it runs. */
  route?: PathRoute;
  steps: readonly CiStep[];
  /** The job's condition, as written. */
  condition?: string;
  /** The names of the jobs in its pipeline that it waits for. */
  needs: readonly string[];
  /** A named deployment environment, its own or one that it waits for. */
  environment?: { name: string; location: Location };
  /** Where a person must approve before it runs. */
  approval?: Location;
  /** Where it is allowed to ask for an OIDC token. */
  oidc?: Location;
  /** The names of the secrets that it uses. */
  secrets: readonly string[];
  /** The images of the services that it starts. */
  services: readonly string[];
  timeoutMinutes?: number;
  /** Where it keeps reports or logs. */
  artifacts?: Location;
  /** Set when its work is defined in another repository, so that it is only declared. */
  external?: string;
}

/** A step as a reader gives it. Unless it says otherwise, it has its job's triggers and mask. */
export type CiStepDraft = Pick<CiStep, 'run'> & Partial<CiStep>;

/** A job as a reader gives it. What it leaves out is filled in. */
export interface CiJobDraft
  extends Pick<CiJob, 'name' | 'location' | 'triggers'>,
    Partial<Omit<CiJob, 'name' | 'location' | 'triggers' | 'steps' | 'system' | 'preMerge'>> {
  steps: readonly CiStepDraft[];
}

/** Reads one CI system's files. */
export interface CiReader {
  id: string;
  /** The name that people know it by. */
  title: string;
  read(files: Files): readonly CiJobDraft[];
}

export interface Ci {
  jobs: readonly CiJob[];
  /** The systems that have a job here. */
  systems: readonly { id: string; title: string; location: Location }[];
  /** Systems that a badge or a guide names, whose configuration is not in the repository. */
  elsewhere: readonly { title: string; location: Location }[];
}
