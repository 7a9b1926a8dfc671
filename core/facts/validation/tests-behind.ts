import { isNamedAsHarness } from '../../catalog/interpreters/test-harness.js';
import { generatedFilesOf } from '../../catalog/runners/look-up.js';
import type { ToolRun } from '../../catalog/runners/types.js';
import { layerNamedBy } from '../../catalog/tests/layers.js';
import { toolboxOf } from '../../catalog/tools/toolbox.js';
import { BROWSER_RUNNERS, browserSettingsOf } from '../../catalog/tools/traits.js';
import type { Layer } from '../../model/taxonomy.js';
import { ancestry, isWithin, joinPath } from '../../paths.js';
import { wordsOf } from '../../text.js';
import type { TestFile } from '../tests/types.js';
import type { Facts } from '../types.js';

export type AnyRun = Omit<ToolRun, 'layer'> & { layer?: Layer };

/** Undefined for a runner that may run tests in any language. */
export const ecosystemOfRunner = ({ tool }: AnyRun, { knowledge }: Facts): string | undefined =>
  toolboxOf(knowledge.tools).ecosystemTestedBy(tool);

const TEST_SUBFOLDER = /^(?:\.\/)?(?:tests?|spec)\/[\w-]{1,40}\/?$/;

const DEALS_WITH_TESTS = /test|spec|spawn|exec|subprocess|\b(?:source|glob|for|foreach|each|run)\b/i;

/** A script that is named for starting the tests, where the way in which it does so was not recognised. */
const isHarness = ({ script, effects }: AnyRun, { files }: Facts): boolean =>
  script !== undefined &&
  effects.length === 0 &&
  isNamedAsHarness(script) &&
  DEALS_WITH_TESTS.test(files.peek(script) ?? '');

/** Where another tool writes the runner's file, its test target cannot be opened. */
function isGeneratedTarget({ argv }: AnyRun, { files, knowledge }: Facts): boolean {
  const generated = generatedFilesOf(argv[0] ?? '', knowledge);
  if (!generated) return false;
  return argv.some((word) => generated.testTasks.includes(word)) && files.named(...generated.sources).some(files.isOwn);
}

/** The folders that may hold a run's tests: those that it names, its own, and those above it within its project. */
function foldersOf(run: AnyRun, { files, projects }: Facts): string[] {
  const named = run.argv
    .slice(1)
    .flatMap((word) => joinPath(run.directory, word.replace(/\/\.\.\.$/, '')) || [])
    .filter((path) => files.isDirectory(path) && files.isOwn(`${path}/-`));
  const home = projects.owning(`${run.directory}/-`)?.directory ?? '';
  return [...named, ...ancestry(run.directory).filter((folder) => isWithin(folder, home))];
}

/** A run that asks for a layer which the repository lacks would otherwise be credited with the default suite. */
function asksForAbsentLayer(run: AnyRun, { files, tests }: Facts): boolean {
  const [program = ''] = wordsOf(run.tool);
  if (BROWSER_RUNNERS.includes(program)) {
    const settings = browserSettingsOf(program);
    return files.named(...settings).length === 0 && !tests.inspected.some(({ layer }) => layer === 'end-to-end');
  }
  const folders = run.argv.slice(1).filter((word) => TEST_SUBFOLDER.test(word) && layerNamedBy(word));
  const isAbsent = (word: string) => {
    const path = joinPath(run.directory, word) ?? '';
    // Some runners take the start of a path, and guidance may mean another folder than its own.
    return !files.isOutOfSight(path) && !tests.candidates.some((file) => file.includes(word.replace(/^\.\//, '')));
  };
  return folders.length > 0 && folders.every(isAbsent);
}

export function findTestsBehind(run: AnyRun, facts: Facts): TestFile | undefined {
  const itself = run.script ? facts.tests.inspect(run.script) : undefined;
  if (itself || !(run.effects.includes('test') || isHarness(run, facts) || isGeneratedTarget(run, facts)))
    return itself;
  if (asksForAbsentLayer(run, facts)) return undefined;
  const ecosystem = ecosystemOfRunner(run, facts);
  for (const folder of foldersOf(run, facts)) {
    const reached = facts.tests
      .under(folder)
      .filter((file) => !ecosystem || file.ecosystem === ecosystem || file.isData);
    const best = reached.find(({ layer }) => layer === (run.layer ?? 'unit')) ?? reached[0];
    if (best) return best;
  }
  return undefined;
}
