import { ecosystemsOf } from '../../catalog/ecosystems/lookup.js';
import { isGenerated } from '../../catalog/tools/generated-files.js';
import { memoize, once } from '../../collections.js';
import { isWithin } from '../../paths.js';
import type { FactDefinition } from '../types.js';
import { readCommits } from './commits.js';
import { withCompanions } from './companions.js';
import { createImportGraph } from './import-graph.js';
import { createTestFinder } from './nearby-tests.js';
import { rankFiles } from './ranking.js';
import { withReach } from './reach.js';
import type { Corpus } from './signals.js';
import { createTestCheck, findSources, isDataFile } from './sources.js';
import type { Impact, Neighbours } from './types.js';
import { usualChecksIn } from './usual-checks.js';

/** As `spring-boot-starter-thymeleaf` is of both `spring` and `thymeleaf`. */
function isOfFamily(dependency: string, name: string): boolean {
  const own = dependency.toLowerCase().split(/[:/]/).at(-1) ?? '';
  return [dependency.toLowerCase(), own].includes(name) || own.startsWith(`${name}-`) || own.endsWith(`-${name}`);
}

export const impact: FactDefinition<Impact> = {
  read({ files, facts, snapshot, knowledge }) {
    const ecosystems = ecosystemsOf(knowledge);
    const isTest = createTestCheck(files, knowledge);
    const sources = once(() => findSources(files, knowledge, isTest));
    const product = once(() => new Set(facts.projects.sourceFiles));
    // Counting a file's own tests would reward deleting them.
    const textOf = memoize((path: string) => {
      const text = files.peek(path) ?? '';
      return ecosystems.ofFile(path)?.tests?.withoutInline?.(text) ?? text;
    });
    const known = once(() => new Set(sources()));
    const isData = (path: string) => isDataFile(path, files) && !known().has(path) && !isTest(path);
    const log = once(() => readCommits(snapshot, known(), isData));
    const graph = once(() =>
      createImportGraph({ files, projects: facts.projects, sources: sources(), textOf }, ecosystems.all),
    );
    const isSecondary = (path: string) => !product().has(path) || isGenerated(path, textOf(path));
    const isDependency = (name: string) =>
      facts.projects.main.some(({ dependencies }) => dependencies.some((each) => isOfFamily(each, name)));
    const corpus = once((): Corpus => ({ textOf, log: log(), graph: graph(), isSecondary, isDependency }));

    function rank(task: string, among: readonly string[] = sources()) {
      files.prefetch(among);
      return rankFiles(task, among, corpus());
    }

    function neighboursOf(path: string): Neighbours {
      const imports = graph().importsOf(path);
      const importers = graph().importersOf(path);
      const isComplete = graph().isComplete(path);
      const coChanged = isComplete && importers.length > 0 ? [] : log().coChangedWith(path);
      const others = coChanged.filter((other) => !imports.includes(other) && !importers.includes(other));
      return { imports, importers, coChanged: others, estimated: !isComplete || others.length > 0 };
    }

    return {
      get sources() {
        return sources();
      },
      rank,
      place(task, scope) {
        const among = sources().filter((path) => isWithin(path, scope));
        const ranking = rank(task, among);
        const followed = withCompanions(task, ranking.files, among, corpus());
        const inScope = followed.filter(({ path }) => isWithin(path, scope));
        return { ...ranking, ...withReach(task, inScope, among, corpus()) };
      },
      usualChecksIn: (directory) => usualChecksIn(directory, facts),
      neighboursOf: memoize(neighboursOf),
      testsNear: createTestFinder(facts, sources, isTest, (path) => graph().importsOf(path)),
      isTest,
      sizeOf: (path) => textOf(path).length,
      isGenerated: (path) => isGenerated(path, textOf(path)),
      activityOf: (path) => log().activityOf(path),
    };
  },
};
