import type { Location } from '../../../../core/unstable.js';

/** Something that a development run needs, and that no template, compose file or guide names. */
export interface UndeclaredNeed {
  kind: 'variable' | 'service' | 'port' | 'registry';
  name: string;
  /** What shows that it is needed. */
  location: Location;
}
