import type { ChainLink, CiJob, Location, ReleaseAction } from '../../../../core/unstable.js';

/** Something that stands between an ordinary change and a release. */
export interface ReleaseGate {
  /** `trigger`: it runs only from CI, on a tag, a release or by hand. */
  kind:
    | 'trigger'
    | 'dry-run'
    | 'confirmation'
    | 'version-check'
    | 'release-request'
    | 'environment'
    | 'trusted-publishing'
    | 'approval'
    | 'rollback';
  /** It amounts to approval, isolated credentials or a way back. */
  strong: boolean;
  /** Finishes a sentence about the path, such as "runs only on a tag". */
  summary: string;
  location: Location;
}

/** A CI job or a local command that publishes, deploys or destroys, with what it ships and what guards it. */
export interface ReleasePath {
  action: ReleaseAction;
  /** The job's name, or what a person types. */
  name: string;
  /** The tool that does it. Absent when only the names of a job and its commands tell. */
  tool?: string;
  /** What it ships. `snapshot` covers nightlies, previews and test systems. */
  ships: 'product' | 'snapshot' | 'documentation';
  /** Absent for a local command. */
  job?: CiJob;
  /** A push to the base branch starts it. */
  onEveryPush: boolean;
  /** So does a proposed change. */
  onProposals: boolean;
  /** No hazard by itself: a preview, a script of CI's own, a line of a checklist, or a command that must be aimed. */
  contained: boolean;
  gates: readonly ReleaseGate[];
  directory: string;
  location: Location;
  chain: readonly ChainLink[];
}
