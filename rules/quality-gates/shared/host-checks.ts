import { citeRecord, type Evidence, excerpt, type Facts, isCheckOf, uniqueBy, WHOLE } from '../../../core/unstable.js';

/** Checks of this kind on merged requests, of those that the repository's own CI files cannot speak for. */
export function hostChecksOf(kind: 'validation' | 'rule' | 'security', facts: Facts): Evidence[] {
  const requests = facts.records.of('pull-request');
  const failed = new Set(requests.flatMap(({ commits }) => commits.flatMap((it) => it.failedChecks ?? [])));
  // A green job whose definition was opened may be one that cannot fail, and the files tell that better.
  const isUnopened = (name: string, app = '') => {
    const jobs = facts.through(WHOLE).ci.jobs.filter(({ preMerge }) => preMerge);
    const opened = jobs.find((job) => !job.external && name.includes(job.name));
    if (opened) return !opened.mask && failed.has(name);
    const isDefinedHere = facts.knowledge.ciReaders.some(({ checkApp }) => checkApp === app);
    return !isDefinedHere || failed.has(name) || jobs.some(({ external }) => external);
  };
  const seen = requests
    .toReversed()
    .flatMap((request) =>
      request.checks
        .filter(({ name, app, result }) => result === 'passed' && isCheckOf(kind, name) && isUnopened(name, app))
        .map(({ name }) => ({ name, request })),
    );
  return uniqueBy(seen, ({ name }) => name)
    .slice(0, 2)
    .map(({ name, request }) =>
      citeRecord(request, `The check "${excerpt(name, 60)}" passed before #${request.number} was merged`),
    );
}
