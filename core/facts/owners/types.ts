import type { Location } from '../../model/evidence.js';

/** One line of a CODEOWNERS file. */
export interface OwnerRule {
  pattern: string;
  /** Users, teams, roles and addresses, as written. */
  owners: readonly string[];
  location: Location;
  /** GitLab: the section that it stands in. */
  section?: string;
  /** GitLab: its section asks for no approval. */
  optional: boolean;
}

/** Who reviews which files. */
export interface Owners {
  /** The CODEOWNERS file that the host reads, and whose matching rules apply to it. */
  file?: { path: string; host: 'github' | 'gitlab' };
  /** The rules that give a file its owners: the last match, or on GitLab the last match in each section. */
  rulesFor(path: string): readonly OwnerRule[];
  /** Whether any file of the repository has an owner. */
  ownsAnything(): boolean;
  /** The owners of a file. It need not exist. */
  ownersOf(path: string): readonly string[];
}
