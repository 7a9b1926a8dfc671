import { cite, defineRule, ecosystemsOf, type Facts } from '../../core/unstable.js';

type NearbyTest = ReturnType<Facts['impact']['testsNear']>[number];

const TIES: Record<NearbyTest['tie'], string> = {
  inline: 'stands in',
  name: 'is named after',
  import: 'imports',
  index: 'imports an index that uses',
  folder: 'lies beside',
  cases: 'input lies in a folder named after',
};
const LOOSE_TIES: readonly NearbyTest['tie'][] = ['index', 'folder', 'cases'];
/** Of a large change, only the first files are searched. */
const MOST_FILES = 100;

const SOURCE = { 'cart.js': 'export const total = (prices) => prices.reduce((sum, price) => sum + price, 0);\n' };

export default defineRule({
  meta: {
    kind: 'guardrail',
    capability: 'fast-feedback',
    family: 'test-surface',
    docs: {
      description: 'There are tests near the code that a change touches.',
      details:
        'For a task, one of its program files needs a test that stands in it, is named after it or imports it. A ' +
        'test that reaches it through an index file or lies beside it, and a folder of test inputs with its name, ' +
        'count as declared evidence. For the repository as a whole, any test will do. Each test file is opened, ' +
        'and one with only empty or commented-out tests does not count.',
      examples: {
        failing: SOURCE,
        passing: { ...SOURCE, 'cart.test.js': "test('adds', () => expect(total([1, 2])).toBe(3));\n" },
      },
    },
    messages: {
      noneNear: {
        message: 'No test is named after `{{file}}`, imports it or lies beside it.',
        cost: 'An agent cannot find the test that would show its change to be wrong.',
        repair: 'Add a test for `{{file}}`.',
      },
      none: {
        message: 'No file with a test was found.',
        cost: 'Nothing tells an agent that its change broke something.',
        repair: 'Add a first test, such as one for `{{file}}`.',
      },
    },
  },
  check(context) {
    const { impact, tests, projects, files, knowledge } = context.facts;
    const isTestable = (path: string) => ecosystemsOf(knowledge).ofFile(path) !== undefined && files.isFile(path);
    const programs = context.taskFiles.filter(isTestable).slice(0, MOST_FILES);
    const [first] = programs;
    if (first === undefined) {
      const [file] = projects.sourceFiles;
      context.met(tests.inspected.map((test) => cite(test, `It holds ${test.layer} tests.`)));
      if (tests.inspected.length === 0 && file) context.report({ messageId: 'none', data: { file } });
      return;
    }

    const evidence = programs.flatMap((path) => {
      const [test] = impact.testsNear(path);
      if (!test) return [];
      return cite(test, `A test ${TIES[test.tie]} ${path}.`, LOOSE_TIES.includes(test.tie) ? 'declared' : 'inspected');
    });
    if (evidence.length > 0) context.met(evidence);
    else context.report({ messageId: 'noneNear', data: { file: first }, location: { path: first, line: 1 } });
  },
});
