import type { Effect } from '../../catalog/tools/types.js';
import type { ChainLink, Location } from '../../model/evidence.js';
import type { Command } from '../commands/types.js';

/** Something that bears on rule checks, and a few words that name it. */
export interface CheckItem {
  title: string;
  location: Location;
  chain?: readonly ChainLink[];
}

/**
 * What starts a check. `pre-merge` is CI on proposed changes and `ci` is any other CI. `build` is the ordinary build or
 * test command, `hook` a git or agent hook, and `command` one that a person chooses to run.
 */
export type CheckStage = 'pre-merge' | 'ci' | 'build' | 'hook' | 'command';

/** One place where a linter, format check, type checker, scanner, drift check or architecture test is run. */
export interface RuleCheck extends CheckItem {
  effects: readonly Effect[];
  /** It enforces something peculiar to this project: drift, an API, a boundary, or rules of its own. */
  specific: boolean;
  security: boolean;
  command: Command;
  stage: CheckStage;
  /** What it finds fails the command. */
  blocks: boolean;
  /** The repository's own script or test that makes the check. */
  source?: string;
}

export interface ConfiguredTool extends CheckItem {
  /** The ordinary way to check with it. */
  command: string;
  /** An editor commonly runs it, so its configuration is of use without any command. */
  servesEditors: boolean;
  /** No command runs it, no script names it, and no work that could run it is out of sight. */
  isUnused(): boolean;
}

/** A check in CI, or in a task for checks, whose failure is thrown away. */
export interface MaskedCheck extends CheckItem {
  security: boolean;
  /** The task's command, when no CI job reaches the check. */
  task?: string;
  /** What throws it away, as written. */
  reason: string;
  /** The same tool can fail CI in another place. */
  gatesElsewhere: boolean;
  /** Its name or its arguments show that it is there to write a report, or is meant to be optional. */
  reportsOnly: boolean;
}

/** The inline comments that silence one tool. */
export interface Suppressions {
  /** The comment, such as `eslint-disable`. */
  marker: string;
  /** Those that were found. In a large repository only some of the source files are opened. */
  places: readonly Location[];
  /** Those of them that name no rule, and so silence every one. */
  blanket: readonly Location[];
  /** The setting that rejects stale, blanket or unexplained ones. */
  audit?: CheckItem;
  /** How to turn such a setting on, in the imperative. */
  remedy: string;
}

/** Committed files that must stay in step with something else. */
export interface Artifacts extends CheckItem {
  kind: 'generated' | 'migrations';
  paths: readonly string[];
  /** The checks that regenerate, apply or compare them. */
  gates: readonly CheckItem[];
  /** A test that was not opened may well apply the migrations. */
  mayBeTested?: boolean;
}

/** Rule checks: their configuration, where they run, and how they are repaired. */
export interface Checks {
  /** The strongest first. */
  readonly all: readonly RuleCheck[];
  /** Tasks that CI runs on proposed changes and that are named as checks, but whose definitions were not found. */
  readonly unopened: readonly CheckItem[];
  /** Some CI is defined elsewhere or could not be opened, so more checks may run than can be seen. */
  readonly partlyElsewhere: boolean;
  configured(): readonly ConfiguredTool[];
  /** Guidance on style and conventions, and editor settings. */
  writtenRules(): readonly CheckItem[];
  masked(): readonly MaskedCheck[];
  /** Available commands and hooks that fix, format or regenerate. */
  repairs(): readonly CheckItem[];
  /** Lines where the project's own checks say what to do about a failure. */
  repairHints(): readonly CheckItem[];
  /** One entry for each kind of comment that a running tool obeys. */
  suppressions(): readonly Suppressions[];
  artifacts(): readonly Artifacts[];
}
