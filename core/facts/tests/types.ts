import type { Location } from '../../model/evidence.js';
import type { TestLayer } from '../../model/taxonomy.js';

/** A file that was opened and holds at least one real test. */
export interface TestFile {
  /** Its first test. */
  location: Location;
  layer: TestLayer;
  /** `shell` for scripts and for cases kept as data, which can test a project of any kind. */
  ecosystem: string;
  /** Its cases are data, which a driver in any language may read. */
  isData?: boolean;
  /** Its tests use nothing of the project's, or assert only what is always true. */
  isHollow?: boolean;
}

export interface Tests {
  /** Files that are named or placed like tests. None has been opened. */
  candidates: readonly string[];
  /** Opened files with real tests: enough to show each layer in each language, not all of them. */
  inspected: readonly TestFile[];
  /** The same for one folder. */
  under(directory: string): readonly TestFile[];
  /** Opens one file, and gives where its first test is if all of them are hollow. */
  hollowIn(path: string): Location | undefined;
  /** Opens one file. Inline tests count. */
  inspect(path: string): TestFile | undefined;
}
