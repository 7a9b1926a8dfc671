import { ecosystemsOf } from '../../catalog/ecosystems/lookup.js';
import { stemOf } from '../../catalog/languages/english/stems.js';
import { isTestFolder } from '../../catalog/tests/places.js';
import { groupBy, memoize, once, uniqueBy } from '../../collections.js';
import { baseName, directoryOf, isWithin } from '../../paths.js';
import { wordsIn } from '../../syntax/words.js';
import type { Facts } from '../types.js';
import { isIndex, titleOf } from './sources.js';
import type { NearbyTest } from './types.js';

const MOST_LISTED = 5;

const phraseOf = (name: string): string => ` ${wordsIn(name).map(stemOf).join(' ')} `;

function liesBeside(test: string, path: string): boolean {
  const folder = directoryOf(test);
  return folder === directoryOf(path) || (directoryOf(folder) === directoryOf(path) && isTestFolder(baseName(folder)));
}

export function createTestFinder(
  { tests, projects, files, knowledge }: Facts,
  isTest: (path: string) => boolean,
  importsOf: (path: string) => readonly string[],
): (path: string) => NearbyTest[] {
  const ecosystems = ecosystemsOf(knowledge);
  const byEcosystem = once(() => groupBy(tests.candidates.filter(isTest), ecosystems.ofFile));
  const homeOf = (path: string) => projects.owning(path)?.directory ?? '';
  const nameOf = memoize((test: string) => phraseOf(titleOf(test)));

  function opened(paths: readonly string[], tie: NearbyTest['tie'], holds: (test: string) => boolean): NearbyTest[] {
    const found: NearbyTest[] = [];
    for (const path of paths) {
      const test = holds(path) ? tests.inspect(path) : undefined;
      if (test && found.push({ ...test, tie }) === MOST_LISTED) break;
    }
    return found;
  }

  const caseFolders = memoize((home: string) => {
    const inputs = uniqueBy(files.under(home), directoryOf).filter(isTest);
    return new Map(inputs.map((input) => [phraseOf(baseName(directoryOf(input))), input]));
  });

  /** Compilers and linters keep a folder of inputs for each rule, which one driver runs. */
  function casesFor(path: string, name: string): NearbyTest[] {
    const input = caseFolders(homeOf(path)).get(name);
    const [driver] = input ? tests.under(homeOf(path)) : [];
    return input && driver ? [{ ...driver, location: { path: input, line: 1 }, isData: true, tie: 'cases' }] : [];
  }

  return memoize((path: string) => {
    const ecosystem = ecosystems.ofFile(path);
    if (!ecosystem) return [];
    const { inOwnProjects, packageTestEnding } = ecosystem.tests ?? {};
    const isInReach = (test: string) => inOwnProjects || isWithin(path, homeOf(test));
    const inReach = (byEcosystem().get(ecosystem) ?? []).filter(isInReach);
    // The shortest name is the likeliest to be about this file alone.
    const candidates = inReach.sort((a, b) => baseName(a).length - baseName(b).length);
    const name = phraseOf(titleOf(path).replace(/(?<=.)Impl$/, ''));
    // A test that sees only its own package is about no file elsewhere, whatever it is called.
    const isNamesake = (test: string) => nameOf(test).includes(name) && (!packageTestEnding || liesBeside(test, path));

    const leadsHere = (other: string) => isIndex(other) && importsOf(other).includes(path);
    const ties: [NearbyTest['tie'], (test: string) => boolean][] = [
      ['name', isNamesake],
      ['import', (test) => importsOf(test).includes(path)],
      ['index', (test) => importsOf(test).some(leadsHere)],
      ['folder', (test) => liesBeside(test, path)],
    ];

    let found = opened([path], 'inline', () => true);
    for (const [tie, holds] of ties) if (found.length === 0) found = opened(candidates, tie, holds);
    return found.length > 0 ? found : casesFor(path, name);
  });
}
