import type { Files } from '../../syntax/files.js';
import type { Subprocess } from '../../syntax/subprocesses.js';
import type { Invocation } from '../tools/types.js';

/** What an interpreter was asked to run: shell text, a file, or a module that is a program. */
export interface Interpreted {
  argv: readonly string[];
  text?: string;
  isFile?: boolean;
  /** A shell's own options. */
  options?: readonly string[];
}

export interface Surroundings {
  files: Files;
  /** Whether any interpreter's scripts end so. */
  hasScriptExtension(path: string): boolean;
}

/** A language in which a repository writes its scripts. */
export interface Interpreter {
  id: string;
  /** As they stand in a command or in a `#!` line, without a version. */
  programs: readonly string[];
  /** With their dot. */
  extensions: readonly string[];
  /** Matches the scripts that a build may write, for the first of its programs to run. */
  compiledScript?: RegExp;
  /** What a call of one of its programs runs. Undefined when it runs nothing that can be followed. */
  interpret(call: Invocation, surroundings: Surroundings): Interpreted | undefined;
  /** The commands that a script plainly starts. */
  subprocesses?(text: string): Subprocess[];
  /** The files that a script loads to do its work. */
  parts?(path: string, text: string, files: Files): string[];
}
