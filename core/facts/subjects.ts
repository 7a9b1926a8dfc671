import type { Agents } from '../catalog/agents/types.js';
import type { Ci } from '../catalog/ci/types.js';
import type { GitHook } from '../catalog/git-hooks/types.js';
import type { CommandGraph } from '../catalog/runners/types.js';
import type { Diagnostic } from '../model/evidence.js';
import type { Acceptance } from './acceptance/types.js';
import type { Automation } from './automation/types.js';
import type { Checks } from './checks/types.js';
import type { Commands } from './commands/types.js';
import type { Environment } from './environment/types.js';
import type { Guards } from './guards/types.js';
import type { Guidance } from './guidance/types.js';
import type { Past } from './history/past.js';
import type { History } from './history/types.js';
import type { Impact } from './impact/types.js';
import type { ModelExperience } from './mx/types.js';
import type { Owners } from './owners/types.js';
import type { Projects } from './projects/types.js';
import type { Records } from './records/types.js';
import type { References } from './references/types.js';
import type { Release } from './release/types.js';
import type { Tests } from './tests/types.js';
import type { Validation } from './validation/types.js';

export interface SubjectFacts {
  /** Manifests and source files. */
  readonly projects: Projects;
  /** What is set up for each coding agent. */
  readonly agents: Agents;
  /** The documents that tell a contributor how to work here. */
  readonly guidance: Guidance;
  /** The paths, links and commands that guidance names, and where they resolve. */
  readonly references: References;
  /** Follows any command to its tools. */
  readonly graph: CommandGraph;
  /** Every command that is defined, spelled out or run. */
  readonly commands: Commands;
  /** The jobs of every CI system. */
  readonly ci: Ci;
  /** Committed git hooks. */
  readonly gitHooks: readonly GitHook[];
  /** Test files, opened. */
  readonly tests: Tests;
  /** The layers of validation, and the quick ways to run them. */
  readonly validation: Validation;
  /** Rule checks: their configuration, where they run, and how they are repaired. */
  readonly checks: Checks;
  /** Runtimes, lockfiles, templates of variables, and services. */
  readonly environment: Environment;
  /** What hooks, permissions and sandboxes really decide. */
  readonly guards: Guards;
  /** The CI jobs and scripts that start an agent, and the subagents, skills and commands written for one. */
  readonly automation: Automation;
  /** How a change gets into the base branch. */
  readonly acceptance: Acceptance;
  /** Who reviews which files, by CODEOWNERS. */
  readonly owners: Owners;
  /** The files that a task would touch, what they reach, and what they cost to read. */
  readonly impact: Impact;
  /** What publishes, deploys or destroys, and what guards it. */
  readonly release: Release;
  /** What the records of the host, test runs and agent work show. */
  readonly records: Records;
  /** The Model Experience metrics. Undefined unless the scan was asked to measure them. */
  readonly mx: ModelExperience | undefined;
  /** What git knows beyond the files. */
  readonly history: History;
  /** What the files held before: in older commits, and before the change at hand. */
  readonly past: Past;
  /** The CI, task, hook and agent files that do not parse. */
  readonly malformedFiles: readonly Diagnostic[];
}
