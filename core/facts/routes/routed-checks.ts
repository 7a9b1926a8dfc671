import type { CiJob, PathRoute } from '../../catalog/ci/types.js';
import { RULE_CHECKS } from '../../catalog/tools/types.js';
import { memoize, once, unique, uniqueBy } from '../../collections.js';
import { isWithin } from '../../paths.js';
import { watcherOf } from '../../syntax/path-filters.js';
import type { CommandRun } from '../commands/types.js';
import type { Reading } from './reading.js';
import type { RoutedCheck } from './types.js';

/** A filter that lets more source through only skips what is not code, unless another filter covers the rest. */
const LARGEST_AREA = 0.75;
const SAMPLE_SIZE = 2000;

export function readRoutedChecks({ facts, lens }: Reading): RoutedCheck[] {
  const sample = once(() => {
    const { sourceFiles } = facts.projects;
    const stride = Math.ceil(sourceFiles.length / SAMPLE_SIZE);
    return sourceFiles.filter((path, index) => index % stride === 0 || (lens.scope && isWithin(path, lens.scope)));
  });
  const routed = facts.commands.runs('test', ...RULE_CHECKS).flatMap((run) => {
    const { job } = run.command;
    if (!job || !run.preMerge || !run.canFail || run.grade === 'declared') return [];
    return [job.route, stepRouteOf(job, run)].flatMap((route) => (route ? [{ job, route }] : []));
  });
  const measure = memoize((key: string) => {
    const watches = watcherOf(JSON.parse(key));
    return { watches, watched: new Set(sample().filter(watches)) };
  });
  const measured = uniqueBy(routed, ({ route }) => route).map(({ job, route }) => {
    const { paths, ignored } = route;
    return { job, route, ...measure(JSON.stringify({ paths, ignored })) };
  });
  const watchedByAny = new Set(unique(measured.map(({ watched }) => watched)).flatMap((watched) => [...watched]));

  return measured.map(({ job, route: { paths, ignored, location }, watches, watched }) => ({
    job: job.name,
    location,
    patterns: paths.length > 0 ? paths : ignored.map((pattern) => `!${pattern}`),
    narrow: watched.size <= sample().length * LARGEST_AREA || watched.size < watchedByAny.size,
    watchesSource: [...watched].some((path) => isWithin(path, lens.scope)),
    watches,
  }));
}

function stepRouteOf(job: CiJob, { command }: CommandRun): PathRoute | undefined {
  const { path, line } = command.location;
  return job.steps.find(({ run }) => run.location.path === path && run.location.line === line)?.route;
}
