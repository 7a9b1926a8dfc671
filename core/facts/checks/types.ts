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
  /** What a call of it, or of something that may run it, is named. */
  names: readonly string[];
}

/** Rule checks: where they are configured, and where they run. */
export interface Checks {
  /** As `all`, but once for each command that reaches a check. */
  found: readonly RuleCheck[];
  /** The strongest first. */
  readonly all: readonly RuleCheck[];
  /** Tasks that CI runs on proposed changes and that are named as checks, but whose definitions were not found. */
  readonly unopened: readonly CheckItem[];
  configured(): readonly ConfiguredTool[];
}
