import type { OwnerRule } from '../../syntax/codeowners/parse.js';

/** Who reviews which files. */
export interface Owners {
  /** The CODEOWNERS file that the host reads, and whose matching rules apply to it. */
  file?: { path: string; host: string };
  /** The rules that give a file its owners: the last match in each section. */
  rulesFor(path: string): readonly OwnerRule[];
  /** Whether any file of the repository has an owner. */
  ownsAnything(): boolean;
  /** The owners of a file. It need not exist. */
  ownersOf(path: string): readonly string[];
}
