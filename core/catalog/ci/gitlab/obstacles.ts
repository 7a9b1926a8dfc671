// What keeps a job from starting, or its failure from counting.
import { isBaseName } from '../../../branches.js';
import type { Mask } from '../../runners/types.js';
import { afterFailure, filterAt, forgiving, maskAt } from '../jobs.js';
import type { StartFilter } from '../types.js';
import { type Config, flatten, type Layers, setting } from './config.js';
import type { Admission } from './rules.js';

/** Proposed changes matter most, so their rules decide where the situations differ. */
export function decisive(admissions: readonly Admission[]): readonly Admission[] {
  const proposals = admissions.filter((admission) => admission.situation.trigger === 'proposal');
  return proposals.length > 0 ? proposals : admissions;
}

/** A setting that has this value in every situation that decides. */
function agreed(admissions: readonly Admission[], key: string, value: unknown) {
  const nodes = decisive(admissions).map(({ layers }) => setting(layers, key));
  return nodes.every((node) => node?.value === value) ? nodes[0] : undefined;
}

export function maskOf(admissions: readonly Admission[]): Mask | undefined {
  const allowed = agreed(admissions, 'allow_failure', true);
  if (allowed) return maskAt(allowed, 'allow_failure');
  const when = agreed(admissions, 'when', 'on_failure');
  return when && afterFailure(when, 'when: on_failure');
}

export function forgivenStatusesOf(admissions: readonly Admission[]): Mask | undefined {
  const codes = setting(decisive(admissions)[0]?.layers ?? [], 'allow_failure')?.get('exit_codes');
  return codes && forgiving(codes, 'allow_failure with exit_codes', codes.items());
}

/** Where any rule lets the job in without a change to certain paths, those paths do not decide. */
export function filtersOf(config: Config, job: Layers): StartFilter[] {
  const rules = flatten(config, setting(job, 'rules')).filter((rule) => rule.get('when').value !== 'never');
  const lists = rules.length > 0 ? rules.map((rule) => rule.get('changes')) : [setting(job, 'only', 'changes')];
  const globs = lists.map((list) =>
    flatten(config, list?.get('paths').exists ? list.get('paths') : list).flatMap((glob) => glob.strings()),
  );
  const [first] = lists;
  const only = setting(job, 'only', 'refs') ?? setting(job, 'only');
  return [
    ...(first && globs.every(({ length }) => length > 0) ? filterAt('paths', first, globs.flat()) : []),
    // Other words here may be keywords, such as `tags`.
    ...(only?.strings().every(isBaseName) ? filterAt('branches', only) : []),
  ];
}
