import type { Files } from '../../../syntax/files.js';
import type { Projects } from '../../projects/types.js';

export interface ImportContext {
  files: Files;
  projects: Projects;
  /** The source files in this language. */
  sources: readonly string[];
  isSource(path: string): boolean;
  textOf(path: string): string;
}

/** Reads one language's imports. */
export interface ImportLanguage {
  extensions: readonly string[];
  /** A file names each file that it uses. False where it can use one without a word, or by a bare name. */
  complete: boolean;
  /** Gives the function that lists what one file imports. Paths that are no source files are dropped afterwards. */
  createReader(context: ImportContext): (path: string, text: string) => readonly string[];
}

/** The first group of each match. */
export const captures = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), (match) => match[1] ?? '');
