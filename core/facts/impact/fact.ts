import { ecosystemsOf } from '../../catalog/ecosystems/lookup.js';
import { isGenerated } from '../../catalog/tools/generated-files.js';
import { memoize, once } from '../../collections.js';
import type { FactDefinition } from '../types.js';
import { readCommits } from './commits.js';
import { createImportGraph } from './import-graph.js';
import { createTestFinder } from './nearby-tests.js';
import { rankFiles } from './ranking.js';
import { createTestCheck, findSources } from './sources.js';
import type { Impact, Neighbours } from './types.js';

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
    const log = once(() => readCommits(snapshot, new Set(sources())));
    const graph = once(() =>
      createImportGraph({ files, projects: facts.projects, sources: sources(), textOf }, ecosystems.all),
    );
    const isSecondary = (path: string) => !product().has(path) || isGenerated(path, textOf(path));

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
      rank(task, among = sources()) {
        files.prefetch(among);
        return rankFiles(task, among, { textOf, log: log(), isSecondary });
      },
      neighboursOf: memoize(neighboursOf),
      testsNear: createTestFinder(facts, isTest, (path) => graph().importsOf(path)),
      isTest,
      sizeOf: (path) => textOf(path).length,
      isGenerated: (path) => isGenerated(path, textOf(path)),
      activityOf: (path) => log().activityOf(path),
    };
  },
};
