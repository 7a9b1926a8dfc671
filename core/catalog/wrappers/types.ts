/** A program that runs another one and ends with its status. Lists of options are separated by spaces. */
export interface Wrapper {
  /** The program and any subcommands. */
  commands: readonly string[];
  /** Options that take a value. */
  valued?: string;
  /** Options whose value is the working directory. */
  directory?: string;
  /** Options whose value is shell text to run. */
  shell?: string;
  /** Options with which it runs nothing. */
  unless?: string;
  /** Words after which the inner command starts. */
  after?: string;
  /** It wraps nothing without one of those words. */
  needsMarker?: boolean;
  /** How many operands come before the inner command, such as an image or a duration. */
  skip?: number;
  /** The inner command is named by its package, perhaps with a version. */
  packages?: boolean;
  /** The inner command sees other files than the repository's. */
  elsewhere?: boolean;
  when?(argv: readonly string[]): boolean;
}
