import { coverageOf, defineAnalysis, type Facts, overlaps, releaseActionOf, WHOLE } from '../../../../core/unstable.js';
import { ciPathsOf } from './ci-paths.js';
import { rollbackOf } from './gates.js';
import { localPathsOf } from './local-paths.js';
import { mainOf } from './main-path.js';
import type { ReleasePath } from './types.js';

export interface Releases {
  paths: readonly ReleasePath[];
  /** The path that ships the product itself, and of several the best-gated. Where CI releases, it is a job. */
  main?: ReleasePath;
}

function inRepository(facts: Facts): Releases {
  const found = [...ciPathsOf(facts), ...localPathsOf(facts)];
  const main = mainOf(found, facts);
  const rollback = main && rollbackOf(facts);
  if (!main || !rollback) return { paths: found, main };
  const reversible = { ...main, gates: [...main.gates, rollback] };
  return { paths: found.map((path) => (path === main ? reversible : path)), main: reversible };
}

/** Tells whether a release, or a command that reaches one, concerns the scope and not only its siblings. */
export function concernsScope(facts: Facts): (path: Pick<ReleasePath, 'directory' | 'chain' | 'job'>) => boolean {
  const { scope } = facts.lens;
  if (scope === '') return () => true;
  const whole = facts.through(WHOLE);
  const covers = coverageOf({ files: whole.files, facts: whole, knowledge: whole.knowledge }, scope);
  const runs = whole.commands.all.flatMap((command) => command.runs).filter(releaseActionOf);
  const forSiblings = new Set(runs.filter((run) => !covers.run(run)).map(({ chain }) => chain));
  return ({ directory, chain, job }) =>
    overlaps(directory, scope) && !forSiblings.has(chain) && covers.route(job?.route);
}

const ofScope: (facts: Facts) => Releases = defineAnalysis('releases', (facts) => {
  if (facts.lens.scope === '') return inRepository(facts);
  const whole = facts.through(WHOLE);
  const paths = ofScope(whole).paths.filter(concernsScope(facts));
  return { paths, main: mainOf(paths, whole) };
});

/** What publishes, deploys or destroys, and what guards it. It is the same for every agent. */
export const releasesOf = (facts: Facts): Releases => ofScope(facts.through({ scope: facts.lens.scope }));
