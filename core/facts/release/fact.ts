import { overlaps } from '../../paths.js';
import { coverageOf } from '../scope/coverage.js';
import type { FactDefinition } from '../types.js';
import { ciPathsOf } from './ci-paths.js';
import { sharedCredentialsOf } from './credentials.js';
import { exposuresOf } from './everyday.js';
import { rollbackOf } from './gates.js';
import { localPathsOf } from './local-paths.js';
import { mainOf } from './main-path.js';
import { actionOf } from './targets.js';
import type { Release } from './types.js';

export const release: FactDefinition<Release> = {
  read(context) {
    const { facts } = context;
    const found = [...ciPathsOf(facts), ...localPathsOf(context)];
    const rollback = found.length > 0 ? rollbackOf(context) : undefined;
    const main = mainOf(found, facts);
    const paths = found.map((path) =>
      rollback && path === main ? { ...path, gates: [...path.gates, rollback] } : path,
    );
    return {
      paths,
      main: main && paths[found.indexOf(main)],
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
      main: mainOf(paths, context.facts),
      exposures: whole.exposures.filter(
        ({ directory, chain }) => overlaps(directory, scope) && !forSiblings.has(chain),
      ),
      sharedCredentials: whole.sharedCredentials.filter((shared) => paths.includes(shared.release)),
    };
  },
};
