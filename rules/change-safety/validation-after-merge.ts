import { cite, defineRule, excerpt, listOf, unique } from '../../core/unstable.js';
import { testsOrChecksIn } from '../quality-gates/shared/searches.js';

const TEST = 'from shop import total\n\ndef test_total():\n    assert total([1, 2]) == 3\n';
const JOBS = 'jobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: pytest\n';

const SCANS = ['sast', 'secret-scan', 'dependency-audit', 'workflow-audit'];
const LATE_TRIGGERS = ['base-push', 'schedule'];

/** What a scan finds changes with time, so a schedule is its proper place. */
const isScan = ({ effects }: { effects: readonly string[] }): boolean => effects.every((each) => SCANS.includes(each));

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'change-safety',
    family: 'merge-acceptance',
    docs: {
      description: 'CI runs the tests before a change is merged.',
      details:
        'It reports when CI runs tests on the base branch, after a push or on a schedule, and none on proposed ' +
        'changes, or likewise rule checks where CI runs no tests. A slow suite may wait for the merge as long as ' +
        'some tests come first. It also reports CI that checks proposed changes and never runs the tests at all. ' +
        'It is silent when a CI system or a pre-merge job is defined elsewhere, and never reports a lack of CI.',
      examples: {
        failing: {
          '.github/workflows/ci.yml': `on:\n  push:\n    branches: [main]\n${JOBS}`,
          'tests/test_shop.py': TEST,
        },
        passing: { '.github/workflows/ci.yml': `on: [push, pull_request]\n${JOBS}`, 'tests/test_shop.py': TEST },
      },
    },
    messages: {
      afterMerge: {
        message: 'CI runs {{tools}} only after a change has reached the base branch.',
        cost: 'A broken change is found when it is already merged, and the agent that made it has moved on.',
        repair: 'Run the job "{{job}}" on proposed changes too.',
      },
      noTests: {
        message: 'CI checks proposed changes with {{tools}}, but no job runs the tests.',
        cost: 'A change that breaks the tests is merged with every check green.',
        repair: 'Run `{{command}}` on proposed changes too.',
      },
    },
  },
  check({ facts: { validation, commands }, report }) {
    const inCi = validation.runs.filter(({ command }) => command.job);
    const tests = inCi.filter(({ layer }) => layer !== 'static');
    const runs = tests.length > 0 ? tests : inCi.filter((run) => run.canFail && !isScan(run));
    // A test runner whose tests were not found may still have some.
    if (commands.runs('test').some(({ preMerge }) => preMerge) && !tests.some(({ preMerge }) => preMerge)) return;

    const early = runs.filter(({ preMerge }) => preMerge);
    const suite = validation.runs.find((run) => run.tests && run.command.origin !== 'manifest');
    if (early[0] && tests.length === 0 && suite) {
      report({
        messageId: 'noTests',
        data: { tools: listOf(unique(early.map(({ tool }) => tool))), command: excerpt(suite.command.text) },
        location: early[0].command.location,
        key: 'no-tests',
        search: { in: ['ci'], for: ['test'], evenScripts: true },
        evidence: [cite(suite, 'The tests can be run, and no CI job does.')],
      });
    }
    const late = runs.filter(({ command }) => command.job?.triggers.some((each) => LATE_TRIGGERS.includes(each)));
    const job = late[0]?.command.job;
    if (!job || early.length > 0) return;
    report({
      messageId: 'afterMerge',
      // With no tests, the check may be only a part of the build that is deployed.
      suspected: tests.length === 0 && commands.runs('build').some(({ command }) => command.job === job),
      data: { tools: listOf(unique(late.map(({ tool }) => tool))), job: job.name },
      location: job.location,
      key: 'after-merge',
      search: { ...testsOrChecksIn('pre-merge'), evenScripts: true },
      evidence: late.map((run) => cite(run, `${run.tool} runs only on what is already merged.`)),
    });
  },
});
