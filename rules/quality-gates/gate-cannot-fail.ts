import { cite, defineRule, groupBy, listOf, unique } from '../../core/unstable.js';
import { maskedChecksOf } from './shared/masked.js';

const JOB = 'on: pull_request\njobs:\n  lint:\n    runs-on: ubuntu-latest\n    steps:\n';
const workflow = (command: string) => ({ '.github/workflows/ci.yml': `${JOB}      - run: ${command}\n` });

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'quality-gates',
    family: 'merge-acceptance',
    docs: {
      description: 'Tests and rule checks can fail the CI job or the task that runs them.',
      details:
        'Reports a check whose failure is thrown away by `continue-on-error`, `allow_failure`, `|| true`, a flag ' +
        'such as `--exit-zero`, or a pipe without `pipefail`. ' +
        'It leaves alone a step that writes a report or is named or described as optional, one whose ' +
        'outcome a later step fails on, and a tool that can fail CI in another place.',
      examples: { failing: workflow('npx eslint . || true'), passing: workflow('npx eslint .') },
    },
    messages: {
      masked: {
        message: 'CI runs {{tools}}, but the failure is thrown away ({{reason}}).',
        cost: 'The job passes whatever is found, so an agent takes a broken change for a checked one.',
        repair: 'Let a failure of {{tools}} fail the CI job. If the step is only for information, say so in its name.',
      },
      maskedTask: {
        message: '`{{task}}` runs {{tools}}, but the failure is thrown away ({{reason}}).',
        cost: 'The command passes whatever is found, so an agent takes a broken change for a checked one.',
        repair: 'Let a failure of {{tools}} end `{{task}}`.',
      },
      piped: {
        message:
          'CI runs {{tools}} in a pipe without `pipefail`, so only the last command of the pipe can fail the job.',
        cost: 'The job passes whatever is found, so an agent takes a broken change for a checked one.',
        repair: 'Put `set -o pipefail` before the CI pipe that runs {{tools}}, in a shell that has it.',
      },
    },
  },
  check(context) {
    const masked = maskedChecksOf(context.facts).filter(
      ({ security, gatesElsewhere, reportsOnly }) => !security && !gatesElsewhere && !reportsOnly,
    );
    for (const group of groupBy(masked, ({ location, reason }) => `${location.path} ${reason}`).values()) {
      const [{ location, reason, task }] = group;
      const inCi = reason.includes('pipe') ? 'piped' : 'masked';
      const tools = listOf(unique(group.map(({ title }) => `\`${title}\``)));
      context.report({
        messageId: task ? 'maskedTask' : inCi,
        data: { tools, task: task ?? '', reason: reason.includes('`') ? reason : `\`${reason}\`` },
        location,
        key: reason,
        evidence: group.map((check) => cite(check, `\`${check.title}\` cannot fail here.`)),
      });
    }
  },
});
