import { keptOutside } from '../../catalog/ci/jobs.js';
import type { Ci, CiJob, CiSystem, UnreadPart, UnreadPartDraft } from '../../catalog/ci/types.js';
import { uniqueBy } from '../../collections.js';
import type { Files } from '../../syntax/files.js';

/** The files and folders of a system that the repository has. */
export const placesOf = (system: CiSystem, files: Files): string[] => [
  ...(system.files ?? []).filter(files.exists),
  ...(system.find?.(files) ?? []),
];

function partsOfJob(job: CiJob, { id: system, borrows = 'action', routineCalls }: CiSystem): UnreadPart[] {
  const calls = job.steps.flatMap((step): UnreadPart[] => {
    const [name, first] = 'argv' in step.run ? step.run.argv : [];
    // With `-c` it is a script in another language, and stands in the file.
    if (name === undefined || first === '-c') return [];
    const part = keptOutside(step.borrowed ?? borrows, name, step.run.location);
    const mayRunBeforeMerge = step.triggers.includes('proposal') || step.triggers.includes('merge-queue');
    return [{ ...part, system, job, step, mayRunBeforeMerge, routine: routineCalls?.test(name) ?? false }];
  });
  if (job.external === undefined || calls.some(({ routine }) => !routine)) return calls;
  const whole = keptOutside('job', job.external, job.location);
  return [...calls, { ...whole, system, job, mayRunBeforeMerge: job.preMerge, routine: false }];
}

function pipelinesOf(system: CiSystem, jobs: readonly CiJob[], files: Files): UnreadPartDraft[] {
  if (system.read && !system.byPattern) return [];
  const places = placesOf(system, files).flatMap((place) => (files.isDirectory(place) ? files.under(place) : place));
  const how = system.read ? 'only by pattern' : 'by no reader';
  return [...places, ...jobs.map(({ location }) => location.path)].map((path) => ({
    kind: 'pipeline',
    name: path,
    reason: `${path}, a file of ${system.title}, is read ${how}.`,
    location: { path, line: 1 },
  }));
}

export function unreadPartsOf(ci: Omit<Ci, 'unread'>, systems: readonly CiSystem[], files: Files): UnreadPart[] {
  const parts = systems.flatMap((system) => {
    const jobs = ci.jobs.filter((job) => job.system === system.id);
    const named = ci.elsewhere
      .filter(({ id }) => id === system.id)
      .map(({ title, location }): UnreadPartDraft => {
        return { kind: 'system', name: title, location, reason: `${title} is named, and configured elsewhere.` };
      });
    const ofNoJob = [...named, ...pipelinesOf(system, jobs, files), ...(system.unread?.(files) ?? [])];
    return [
      ...jobs.flatMap((job) => partsOfJob(job, system)),
      ...ofNoJob.map((part): UnreadPart => ({ ...part, system: system.id, mayRunBeforeMerge: true, routine: false })),
    ];
  });
  return uniqueBy(parts, ({ name, location, job, mayRunBeforeMerge }) =>
    [name, location.path, location.line, job?.location.path, job?.name, mayRunBeforeMerge].join(),
  );
}
