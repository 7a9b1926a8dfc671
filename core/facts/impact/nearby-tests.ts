import { ecosystemsOf } from '../../catalog/ecosystems/lookup.js';
import { stemOf } from '../../catalog/languages/english/stems.js';
import { isTestFolder } from '../../catalog/tests/places.js';
import { groupBy, memoize, once, unique, uniqueBy } from '../../collections.js';
import { baseName, directoryOf, isWithin } from '../../paths.js';
import { wordsIn } from '../../syntax/words.js';
import type { Facts } from '../types.js';
import { isIndex, titleOf } from './sources.js';
import type { NearbyTest } from './types.js';

const MOST_LISTED = 5;
const IMPORTED = 100;
const BESIDE = 10;
const TEST_WORDS = /^ test | (?:test|spec|it) $/g;

const phraseOf = (name: string): string => ` ${wordsIn(name).map(stemOf).join(' ')} `;

function liesBeside(test: string, path: string): boolean {
  const folder = directoryOf(test);
  return folder === directoryOf(path) || (directoryOf(folder) === directoryOf(path) && isTestFolder(baseName(folder)));
}

/** How many of their folders' names two paths have in common, less a little for each that they have not. */
function closeness(test: string, path: string): number {
  const [theirs, ours] = [test, path].map((each) => new Set(directoryOf(each).split('/'))) as [
    Set<string>,
    Set<string>,
  ];
  const shared = [...ours].filter((name) => theirs.has(name)).length;
  return shared - (theirs.size + ours.size - 2 * shared) / 100;
}

export function createTestFinder(
  { tests, projects, files, knowledge }: Facts,
  sources: () => readonly string[],
  isTest: (path: string) => boolean,
  importsOf: (path: string) => readonly string[],
): (path: string) => NearbyTest[] {
  const ecosystems = ecosystemsOf(knowledge);
  const byEcosystem = once(() => groupBy(tests.candidates.filter(isTest), ecosystems.ofFile));
  const homeOf = (path: string) => projects.owning(path)?.directory ?? '';
  const nameOf = memoize((test: string) => phraseOf(titleOf(test)));
  const subjectOf = memoize((test: string) => nameOf(test).replace(TEST_WORDS, ' '));
  const byName = once(() => groupBy(sources(), (path) => phraseOf(titleOf(path))));

  const affinity = (test: string, path: string) =>
    (importsOf(test).includes(path) ? IMPORTED : 0) + (liesBeside(test, path) ? BESIDE : 0) + closeness(test, path);

  /** Whether another file has a better claim to a namesake: it has the test's whole name, or the same and is nearer. */
  function isAnothers(test: string, path: string, name: string): boolean {
    const rivals = (byName().get(subjectOf(test)) ?? []).filter(
      (rival) => ecosystems.ofFile(rival) === ecosystems.ofFile(path),
    );
    if (subjectOf(test) !== name) return rivals.length > 0 && !rivals.includes(path);
    // One test file may serve several files of its name.
    return (
      !importsOf(test).includes(path) && rivals.some((rival) => affinity(test, rival) > affinity(test, path) + 0.5)
    );
  }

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
    const name = phraseOf(titleOf(path).replace(/(?<=.)Impl$/, ''));
    // A test that sees only its own package is about no file elsewhere, whatever it is called.
    const isNamesake = (test: string) => nameOf(test).includes(name) && (!packageTestEnding || liesBeside(test, path));

    const isExact = (test: string) => Number(subjectOf(test) === name);
    const namesakes = inReach
      .filter(isNamesake)
      .sort((a, b) => isExact(b) - isExact(a) || affinity(b, path) - affinity(a, path) || a.length - b.length);
    // The shortest name is the likeliest to be about this file alone.
    const others = inReach.sort((a, b) => baseName(a).length - baseName(b).length);
    const isOwn = (test: string) => !isAnothers(test, path, name);

    // A name that several files have, such as `create`, may stand in any test's name by chance.
    const hasOwnName = (byName().get(name) ?? []).length <= 1;
    const leadsHere = (other: string) => isIndex(other) && importsOf(other).includes(path);
    const ties: [NearbyTest['tie'], readonly string[], (test: string) => boolean][] = [
      ['name', namesakes, (test) => isOwn(test) && (isExact(test) === 1 || affinity(test, path) >= BESIDE - 1)],
      ['import', unique([...namesakes, ...others]), (test) => importsOf(test).includes(path)],
      ['name', hasOwnName ? namesakes : [], isOwn],
      ['index', others, (test) => importsOf(test).some(leadsHere)],
      ['folder', others, (test) => liesBeside(test, path)],
    ];

    let found = opened([path], 'inline', () => true);
    for (const [tie, candidates, holds] of ties) if (found.length === 0) found = opened(candidates, tie, holds);
    return found.length > 0 ? found : casesFor(path, name);
  });
}
