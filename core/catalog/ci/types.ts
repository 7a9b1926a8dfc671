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

/** What a pipeline can call or pull in without holding its content. */
export type Borrowed = 'job' | 'workflow' | 'include' | 'template' | 'orb' | 'library' | 'action' | 'plugin';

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
  /** What a call is a call of, where that is not the usual kind of its system. */
  borrowed?: Borrowed;
}

export interface PathRoute {
  /** The globs whose change starts it. Empty when it only skips some. */
  paths: readonly string[];
  ignored: readonly string[];
  location: Location;
}

/** The branches or the paths to which a pipeline is kept. */
export interface StartFilter {
  kind: 'branches' | 'paths';
  names: readonly string[];
  location: Location;
}

/** One event that starts a job, if all of its filters let it through. */
export interface JobStart {
  triggers: readonly Trigger[];
  filters: readonly StartFilter[];
}

/** A job that does no work but to stand for those that it waits for. */
export interface JobSummary {
  /** The name of its check on the host. */
  checkName: string;
  /** A failure before it skips it, and the host takes a skipped job for a pass. */
  isSkippedOnFailure: boolean;
  /** It has a step that looks at their results, and can fail. */
  judges: boolean;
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
  /** Given only where the filters are certain. */
  starts?: readonly JobStart[];
  /** A filter that lets nothing through, and so keeps the job from every proposed change. */
  deadFilter?: StartFilter;
  /** Conditions, of the job or of its steps, that hold whatever they ask. */
  emptyConditions?: readonly { text: string; location: Location }[];
  summary?: JobSummary;
}

/** A step as a reader gives it. Unless it says otherwise, it has its job's triggers and mask. */
export type CiStepDraft = Pick<CiStep, 'run'> & Partial<CiStep>;

/** A job as a reader gives it. What it leaves out is filled in. */
export interface CiJobDraft
  extends Pick<CiJob, 'name' | 'location' | 'triggers'>,
    Partial<Omit<CiJob, 'name' | 'location' | 'triggers' | 'steps' | 'system' | 'preMerge'>> {
  steps: readonly CiStepDraft[];
}

/** What the text of a job's or a step's condition can be seen to ask. */
export type ConditionMeaning =
  /** It runs after a failure too. */
  | 'after-failure'
  /** It follows a pipeline that ran for a proposed change. */
  | 'follows-proposal'
  /** It follows a pipeline that has passed. */
  | 'follows-success'
  /** It runs only in the copies that are made from a template repository. */
  | 'only-in-copies'
  /** It runs only when a release is due. */
  | 'release-due';

/** A part of CI whose content is not known, as a system's module finds it. */
export interface UnreadPartDraft {
  /** `system`: it is named, and kept elsewhere. `pipeline`: a file here that is read by pattern, or not at all. */
  kind: Borrowed | 'system' | 'pipeline';
  name: string;
  /** A whole sentence. */
  reason: string;
  location: Location;
}

export interface UnreadPart extends UnreadPartDraft {
  /** The id of its system. */
  system: string;
  /** False only when it is known not to run on proposed changes. */
  mayRunBeforeMerge: boolean;
  /** It is known to check nothing: it checks out, installs, caches, signs in or keeps files. */
  routine: boolean;
  job?: CiJob;
  /** The call. The tool table may still know what it does: its command has the same `run.location`. */
  step?: CiStep;
}

/** All that is known of one CI system. */
export interface CiSystem {
  id: string;
  /** The name that people know it by. */
  title: string;
  /** Its files and folders, from the root. With these or `find`, `read` runs only when one of them exists. */
  files?: readonly string[];
  /** Gives the files whose names or places vary. */
  find?(files: Files): readonly string[];
  read?(files: Files): readonly CiJobDraft[];
  /** Matches the name of a top folder, less its dot, that holds pipelines and their templates. */
  folder?: RegExp;
  /** Parts of pipelines that a toolkit copies in, and that ship nothing of the project's. */
  copiedIn?: readonly string[];

  /** What the address of one of its builds or badges holds. */
  address?: RegExp;
  /** A file that only this system reads, although its jobs are defined elsewhere. */
  marker?: { path: string; content: RegExp };

  /** What its steps call, when they are not shell text. The default is `action`. */
  borrows?: Borrowed;
  /** Matches the calls that are known to check nothing. */
  routineCalls?: RegExp;
  /** Its files are read by pattern, so that a job can be found in them but never ruled out. */
  byPattern?: boolean;
  /** What its files pull in or generate that shows in no job or step. */
  unread?(files: Files): readonly UnreadPartDraft[];

  /** How the names of the variables that it sets begin. */
  variablePrefixes?: readonly string[];
  /** The variables that hold the root of the checkout. */
  checkoutVariables?: readonly string[];
  /** Its own spellings of that root, which are no shell syntax, each with the shell's. The patterns are global. */
  checkoutSpellings?: readonly (readonly [written: RegExp, inShell: string])[];
  /** A variable that is set only in its jobs. */
  presenceVariable?: string;
  /** What a script writes to, or prints, to give later steps a result. */
  outputMarks?: readonly string[];
  /** The same, to give them a variable. */
  exportMarks?: readonly string[];
  /** How a condition reads the result of an earlier step. The group is the result's name. */
  outputRead?: RegExp;
  /** The line with which a step starts. */
  stepStart?: RegExp;
  conditions?: Readonly<Partial<Record<ConditionMeaning, readonly RegExp[]>>>;
  /** A job waits only for the jobs that it names. Otherwise stages or their order may put others first. */
  waitsOnlyForNeeds?: boolean;
  /** Leave to ask for an OIDC token names no audience, so it does not show what the token is for. */
  grantsOpenTokens?: boolean;
  /** The app that its checks carry on the host. */
  checkApp?: string;
}

/** A CI system whose files can be read. */
export interface CiReader extends CiSystem {
  read(files: Files): readonly CiJobDraft[];
}

export interface Ci {
  jobs: readonly CiJob[];
  /** The systems that have a job here. */
  systems: readonly { id: string; title: string; location: Location }[];
  /** Systems that a badge or a guide names, whose configuration is not in the repository. */
  elsewhere: readonly { id: string; title: string; location: Location }[];
  /** All that CI may do beyond what `jobs` spell out. Only when none of it bears on a question is the answer "no". */
  unread(): readonly UnreadPart[];
}
