import type { Evidence } from '../../model/evidence.js';
import type { MxMetrics } from '../../model/mx.js';
import type { Observations } from '../../model/observations.js';

/** Each metric, with observed evidence of its figure. The evidence is empty while the rate is null. */
export type ModelExperience = { readonly [Name in keyof MxMetrics]: MxMetrics[Name] & { evidence: Evidence[] } };

/** Records, with the metrics that were measured from them. */
export interface MeasuredObservations extends Observations {
  mx?: MxMetrics;
}
