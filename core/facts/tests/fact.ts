import { REACHES_OUTSIDE } from '../../catalog/tests/givens.js';
import { isTestFolder, languageOf, layerOfPath, looksLikeTest } from '../../catalog/tests/places.js';
import { toolboxOf } from '../../catalog/tools/toolbox.js';
import { groupBy, memoize, once, uniqueBy } from '../../collections.js';
import { baseName, directoryOf, isWithin } from '../../paths.js';
import type { FactDefinition } from '../types.js';
import { inspectFile, isHidden } from './inspect.js';
import { holdsOnlyStubs } from './reach.js';
import { sharedTestsOf } from './shared.js';
import type { TestFile, Tests } from './types.js';

/** Files opened for one layer in one language, before it is taken to have no tests. */
const MOST_TRIES = 1000;

/** Files whose own name says test come first, since a test folder also holds helpers. */
function likeliestFirst(paths: readonly string[]): string[] {
  const isNamed = (path: string) => /test|spec|fuzz/i.test(baseName(path));
  return [...paths.filter(isNamed), ...paths.filter((path) => !isNamed(path))];
}

/** Opens files until one holds tests of the layer that its place promises. */
function firstTests(paths: readonly string[], inspect: Tests['inspect']): TestFile[] {
  const found: TestFile[] = [];
  for (const path of likeliestFirst(paths).slice(0, MOST_TRIES)) {
    const file = inspect(path);
    if (file) found.push(file);
    if (file?.layer === layerOfPath(path)) break;
  }
  return found;
}

function testsIn(
  folder: string,
  candidates: () => readonly string[],
  { under, inspect, hollowIn }: Pick<Tests, 'under' | 'inspect' | 'hollowIn'>,
): Tests {
  return {
    get candidates() {
      return candidates();
    },
    get inspected() {
      return under(folder);
    },
    under,
    inspect,
    hollowIn,
  };
}

export const tests: FactDefinition<Tests> = {
  read({ files, facts, knowledge }) {
    const hasNoCode = once(() => holdsOnlyStubs({ files, knowledge }));
    const open = memoize((path: string) => {
      const file = inspectFile(files, path, toolboxOf(knowledge.tools));
      const testsStubs =
        file && file.ecosystem !== 'shell' && hasNoCode() && !REACHES_OUTSIDE.test(files.peek(path) ?? '');
      return testsStubs ? { ...file, isHollow: true } : file;
    });
    const inspect = (path: string) => (open(path)?.isHollow ? undefined : open(path));
    const hollowIn = (path: string) => (open(path)?.isHollow ? open(path)?.location : undefined);
    const inTestFolder = memoize(isTestFolder);
    const candidates = once(() => files.own.filter((path) => !isHidden(path) && looksLikeTest(path, inTestFolder)));
    const named = once(() => new Set(candidates()));
    const isSide = memoize((directory: string) => facts.projects.owning(`${directory}/-`)?.side === true);

    /** The language and layer that a file may have tests in. Undefined when it can earn nothing. */
    const groupOf = memoize((path: string) => {
      const language = languageOf(path);
      if (!named().has(path) && !(language?.inline && files.isOwn(path) && !isHidden(path))) return undefined;
      const layer = layerOfPath(path);
      // A fuzz or end-to-end package is often a project on the side, but it tests the product.
      const isAside =
        layer === 'unit' && !inTestFolder(directoryOf(path).split('/')[0] ?? '') && isSide(directoryOf(path));
      return isAside ? undefined : `${language?.ecosystem} ${layer}`;
    });

    const under = memoize((directory: string) => {
      const groups = groupBy(files.under(directory).filter(groupOf), groupOf);
      const found = [...groups.values()].flatMap((paths) => firstTests(paths, inspect));
      return uniqueBy(found, ({ ecosystem, layer }) => `${ecosystem} ${layer}`);
    });
    return testsIn('', candidates, { under, inspect, hollowIn });
  },
  narrow(whole, { scope }, context) {
    if (scope === '') return whole;
    const { files, facts } = context;
    // A folder inside a project is tested by that project's tests. One that holds projects is tested by theirs.
    const owner = facts.projects.owning(`${scope}/-`);
    const holdsProjects = facts.projects.all.some(({ directory }) => isWithin(directory, scope));
    const folder = holdsProjects ? scope : (owner?.directory ?? scope);
    const own = owner?.side ? tests.read({ ...context, facts: context.through({ scope }, 'projects') }) : whole;
    const shared = once(() => {
      const lacksTests = owner?.directory === folder && own.under(folder).length === 0;
      return lacksTests ? sharedTestsOf(owner, whole.candidates, files, facts.projects) : [];
    });
    const candidates = once(() => [...whole.candidates.filter((path) => isWithin(path, folder)), ...shared()]);
    const inspect = (path: string) =>
      isWithin(path, folder) || shared().includes(path) ? own.inspect(path) : undefined;

    // A command at the root reaches this package's tests, or none that count here.
    const under = memoize((directory: string) => {
      if (isWithin(directory, folder) && directory !== folder) return own.under(directory);
      const kept = shared().filter((path) => directory === folder || isWithin(path, directory));
      return [...(isWithin(folder, directory) ? own.under(folder) : []), ...firstTests(kept, own.inspect)];
    });
    return testsIn(folder, candidates, { under, inspect, hollowIn: own.hollowIn });
  },
};
