import { layerNamedBy } from '../../catalog/tests/layers.js';
import type { Evidence } from '../../model/evidence.js';
import type { ReadContext } from '../types.js';

const LOG = ['log', '--reverse', '--first-parent', '-m', '--diff-filter=A', '--no-renames', '--name-only'];

/** Finds a layer of tests whose first file came after the first tests, with source files added in between. */
export function growthInHistory({ snapshot: { git, revision }, facts }: ReadContext): Evidence[] {
  const log = revision && git?.text([...LOG, '--format=%x00%h %cs', '--abbrev=10', revision, '--']);
  const tests = new Set(facts.tests.candidates);
  const sources = new Set(facts.projects.sourceFiles);
  const layers = new Set<string>();
  let hasGrown = false;
  for (const entry of log?.split('\0') ?? []) {
    const [heading = '', ...paths] = entry.split('\n');
    hasGrown ||= layers.size > 0 && paths.some((path) => sources.has(path));
    // A file that is gone counts too, so that a layer which was only moved does not look new.
    const added = paths.flatMap((path) => layerNamedBy(path) ?? (tests.has(path) ? 'unit' : []));
    const layer = added.find((name) => !layers.has(name) && facts.validation.runs.some((it) => it.layer === name));
    if (layer && hasGrown) {
      const commit = heading.replace(' ', ', ');
      const summary = `The ${layer} tests were added after the code and its first tests (commit ${commit}).`;
      return [{ grade: 'observed', source: 'git', summary, chain: [] }];
    }
    for (const name of added) layers.add(name);
  }
  return [];
}
