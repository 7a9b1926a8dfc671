import { overlaps } from '../../paths.js';
import { coverageOf } from '../scope/coverage.js';
import type { FactDefinition } from '../types.js';
import { ciPathsOf } from './ci-paths.js';
import { sharedCredentialsOf } from './credentials.js';
import { exposuresOf } from './everyday.js';
import { rollbackOf } from './gates.js';
import { localPathsOf } from './local-paths.js';
import { actionOf } from './targets.js';
import type { Release, ReleasePath } from './types.js';

/** These add a file or a chart to a release that something else makes. */
const ACCESSORY_TOOLS = ['gh release upload', 'helm push'];

/** Strong gates come first, then any gate, then a job that is started to release, then a known tool, then the build itself. */
function rankOf({ gates, tool, job, onEveryPush }: ReleasePath): number {
  const isDeliberate = job?.triggers.some((trigger) => trigger !== 'other');
  const strong = gates.filter((gate) => gate.strong).length;
  const isAccessory = onEveryPush || ACCESSORY_TOOLS.includes(tool ?? '');
  return strong * 16 + (gates.length > 0 ? 8 : 0) + (isDeliberate ? 4 : 0) + (tool ? 2 : 0) + (isAccessory ? 0 : 1);
}

function mainOf(paths: readonly ReleasePath[]): ReleasePath | undefined {
  const releases = paths.filter(({ ships, action }) => ships === 'product' && action !== 'destroy');
  const inCi = releases.filter(({ job }) => job);
  // What is also shipped for every proposed change is a release only where nothing else is.
  const afterMerge = inCi.filter(({ onProposals }) => !onProposals);
  const candidates = [afterMerge, inCi, releases].find((group) => group.length > 0) ?? [];
  return candidates.toSorted((a, b) => rankOf(b) - rankOf(a))[0];
}

export const release: FactDefinition<Release> = {
  read(context) {
    const { facts } = context;
    const found = [...ciPathsOf(facts), ...localPathsOf(context)];
    const rollback = found.length > 0 ? rollbackOf(context) : undefined;
    const main = mainOf(found);
    const paths = found.map((path) =>
      rollback && path === main ? { ...path, gates: [...path.gates, rollback] } : path,
    );
    return {
      paths,
      main: mainOf(paths),
      exposures: exposuresOf(facts),
      sharedCredentials: sharedCredentialsOf(facts, paths),
    };
  },
  narrow(whole, { scope }, context) {
    if (scope === '') return whole;
    const covers = coverageOf(context, scope);
    const runs = context.facts.commands.all.flatMap((command) => command.runs).filter(actionOf);
    const forSiblings = new Set(runs.filter((run) => !covers.run(run)).map(({ chain }) => chain));
    const paths = whole.paths.filter(
      ({ directory, chain, job }) => overlaps(directory, scope) && !forSiblings.has(chain) && covers.route(job?.route),
    );
    return {
      paths,
      main: mainOf(paths),
      exposures: whole.exposures.filter(
        ({ directory, chain }) => overlaps(directory, scope) && !forSiblings.has(chain),
      ),
      sharedCredentials: whole.sharedCredentials.filter((shared) => paths.includes(shared.release)),
    };
  },
};
