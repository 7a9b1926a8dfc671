import type { Location } from '../../model/evidence.js';
import type { CiJob, CiStep } from './types.js';

/** The step that a command or a release path came from. It holds the very same location object. */
export const stepAt = (job: CiJob | undefined, location: Location): CiStep | undefined =>
  job?.steps.find(({ run }) => run.location === location);
