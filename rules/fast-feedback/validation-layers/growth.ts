import { citeLatest, type Evidence, type Facts, layerNamedBy, WHOLE } from '../../../core/unstable.js';

/** Finds a layer of tests whose first file came after the first tests, with source files added in between. */
function growthInHistory(facts: Facts): Evidence[] {
  const tests = new Set(facts.tests.candidates);
  const sources = new Set(facts.projects.sourceFiles);
  const layers = new Set<string>();
  let hasGrown = false;
  for (const { commit, date, paths } of facts.records.additions()) {
    hasGrown ||= layers.size > 0 && paths.some((path) => sources.has(path));
    // A file that is gone counts too, so that a layer which was only moved does not look new.
    const added = paths.flatMap((path) => layerNamedBy(path) ?? (tests.has(path) ? 'unit' : []));
    const layer = added.find((name) => !layers.has(name) && facts.validation.runs.some((it) => it.layer === name));
    if (layer && hasGrown) {
      const summary = `The ${layer} tests were added after the code and its first tests (commit ${commit}, ${date}).`;
      return [{ grade: 'observed', source: 'git', summary, chain: [] }];
    }
    for (const name of added) layers.add(name);
  }
  return [];
}

/** A layer came after the code and its first tests. It may ask git. */
export function layerGrowthOf(facts: Facts): Evidence[] {
  const attested = citeLatest(facts.records.of('layer-added'), ({ layer }) => `The ${layer} layer was added`);
  return attested.length > 0 ? attested : growthInHistory(facts.through(WHOLE));
}
