import {
  type CiJob,
  type CommandRun,
  defineAnalysis,
  type Facts,
  isWithin,
  type Location,
  memoize,
  once,
  type PathRoute,
  RULE_CHECKS,
  unique,
  uniqueBy,
  WHOLE,
  watcherOf,
} from '../../../core/unstable.js';

/** A filter that lets more source through only skips what is not code, unless another filter covers the rest. */
const LARGEST_AREA = 0.75;
const SAMPLE_SIZE = 2000;

/** A validation job or step of pre-merge CI that runs only when some part of the source changes. */
export interface RoutedCheck {
  job: string;
  location: Location;
  /** The globs that start it, or else those that it skips. */
  patterns: readonly string[];
  /** It leaves out a real part of the source, rather than only documentation. */
  narrow: boolean;
  /** Some source file in the scope starts it. */
  watchesSource: boolean;
  /** Whether a change to the file starts it. */
  watches(path: string): boolean;
}

export const routedChecksOf = (facts: Facts): RoutedCheck[] => analysis(facts.through({ scope: facts.lens.scope }));

const analysis = defineAnalysis('routed-checks', (facts): RoutedCheck[] => {
  const { lens } = facts;
  const sample = once(() => {
    const { sourceFiles } = facts.through(WHOLE).projects;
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
});

function stepRouteOf(job: CiJob, { command }: CommandRun): PathRoute | undefined {
  const { path, line } = command.location;
  return job.steps.find(({ run }) => run.location.path === path && run.location.line === line)?.route;
}
