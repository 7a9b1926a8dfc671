import { cite, defineRule, type Facts } from '../../core/unstable.js';
import { testsOrChecksIn } from '../quality-gates/shared/searches.js';

type Command = Facts['commands']['all'][number];

const WORKFLOW = `on: pull_request
jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - run: claude -p "Review this change"
`;

const CHECKING_TASKS = ['test', 'lint', 'check', 'verify', 'validate'];

const isAutomatic = ({ preMerge, origin }: Command): boolean => preMerge || origin === 'git-hook';
const isCheckingTask = ({ task }: Command): boolean => CHECKING_TASKS.includes(task?.name ?? '');

const buildsOrTests = ({ runs }: Command): boolean =>
  runs.some(({ effects }) => effects.includes('test') || effects.includes('build'));

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'fast-feedback',
    family: 'test-surface',
    docs: {
      description: "A model's review is not the only check that a proposed change gets.",
      details:
        'Reports a coding agent or review bot that runs on proposed changes, or in a git hook, when no test, build ' +
        'or rule check runs there too, and one behind a check task in a repository with no other check. ' +
        'It stays silent when part of CI is kept elsewhere.',
      examples: {
        failing: { '.github/workflows/review.yml': WORKFLOW },
        passing: { '.github/workflows/review.yml': `${WORKFLOW}      - run: ruff check .\n` },
      },
    },
    messages: {
      onlyReview: {
        message: 'A model ({{tool}}) is the only thing that looks at a change before it is merged.',
        cost: 'A review runs none of the code and differs from run to run, so a broken change can look approved.',
        repair: 'Run the tests and a linter on proposed changes, and keep model review as a second opinion.',
      },
    },
  },
  check(context) {
    const { commands, validation } = context.facts;
    const isTheCheck = (command: Command) =>
      isAutomatic(command) || (isCheckingTask(command) && validation.runs.length === 0);
    const reviews = commands.runs('agent').filter(({ command }) => isTheCheck(command));
    const [review] = reviews;
    if (!review || validation.runs.some(({ command }) => isAutomatic(command))) return;
    if (commands.all.filter(isTheCheck).some(buildsOrTests)) return;
    context.report({
      messageId: 'onlyReview',
      data: { tool: review.tool },
      location: review.location,
      key: review.tool,
      search: { ...testsOrChecksIn('pre-merge', 'hooks'), evenScripts: true },
      evidence: reviews.map((run) => cite(run, `This starts ${run.tool}.`)),
    });
  },
});
