import type { VersionKind } from '../../catalog/ecosystems/types.js';
import type { Location } from '../../model/evidence.js';

/** A machine-readable version of a language's runtime or toolchain. */
export interface RuntimeVersion {
  /** Such as `Node.js`. */
  runtime: string;
  ecosystem: string;
  /** As written. */
  version: string;
  kind: VersionKind;
  /** The folder that it speaks for. */
  directory: string;
  location: Location;
}

/** A committed file of example environment variables. */
export interface EnvironmentTemplate {
  location: Location;
  variables: readonly string[];
}

/** A container that a compose file declares. */
export interface DeclaredService {
  name: string;
  image?: string;
  /** The known server that its image holds, such as `PostgreSQL`. */
  server?: string;
  location: Location;
}

/** What is written down of the machine that the project runs on. Each part is read on first use. */
export interface Environment {
  readonly runtimes: readonly RuntimeVersion[];
  /** Those that hold entries, and cover a project that is no side project. */
  readonly lockfiles: readonly { location: Location }[];
  readonly templates: readonly EnvironmentTemplate[];
  readonly services: readonly DeclaredService[];
}
