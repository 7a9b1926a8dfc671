import { defineRule } from '../../../core/unstable.js';
import { reportDeadFilters, reportEmptyConditions, reportSummaries } from './jobs.js';
import { reportMasks } from './masks.js';

const PASSES = 'The job passes whatever is found, so an agent takes a broken change for a checked one.';
const NEVER_CHECKED = 'A broken change shows no failing check, so an agent takes it for a checked one.';
const MERGED = 'Where that job is the required check, a change can be merged while its tests fail.';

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
        'such as `--exit-zero`, an allowed exit code, a pipe without `pipefail` or a later command, and a tool that ' +
        'only prints, such as `gofmt -l`. It also reports checks that never start (for a branch, a path or an output ' +
        'that does not exist, or only after a failure), a condition that is always true, and a summary job that ' +
        'passes when the jobs before it fail. A branch is judged only in a clone that has `origin/HEAD`. ' +
        'It leaves alone a step that writes a report or is named or described as optional, one whose ' +
        'outcome a later step fails on, and a tool that can fail CI in another place.',
      examples: { failing: workflow('npx eslint . || true'), passing: workflow('npx eslint .') },
    },
    messages: {
      masked: {
        message: 'CI runs {{tools}}, but the failure is thrown away ({{reason}}).',
        cost: PASSES,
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
        cost: PASSES,
        repair: 'Put `set -o pipefail` before the CI pipe that runs {{tools}}, in a shell that has it.',
      },
      laterCommand: {
        message: '{{tools}} cannot fail {{place}}, which ends with the status of a later command ({{reason}}).',
        cost: PASSES,
        repair: 'Stop at the first failure: join the commands with `&&`, or give {{tools}} a step of its own.',
      },
      onlyPrints: {
        message: '{{tools}} only prints what it finds and exits 0, so it cannot fail {{place}}.',
        cost: PASSES,
        repair: '{{remedy}}.',
      },
      afterFailure: {
        message: 'CI runs {{tools}} only after something else has failed ({{reason}}).',
        cost: NEVER_CHECKED,
        repair: 'Run {{tools}} on every proposed change, without {{reason}}.',
      },
      noOutput: {
        message: 'CI never runs {{tools}}: the condition waits for {{reason}}, which is not declared.',
        cost: NEVER_CHECKED,
        repair: 'Declare {{reason}}, or correct its name in the condition.',
      },
      noBranch: {
        message: 'CI starts {{jobs}} only for {{names}}, but the default branch is `{{base}}`.',
        cost: NEVER_CHECKED,
        repair: 'Name `{{base}}` in the branch filter.',
      },
      noPath: {
        message: 'CI starts {{jobs}} for changes to {{names}}, which no file matches.',
        cost: NEVER_CHECKED,
        repair: 'Name the paths that {{tools}} checks in the filter, or remove it.',
      },
      alwaysTrue: {
        message: 'The condition `{{condition}}` is always true, since part of it is read as plain text.',
        cost: 'What it is meant to hold back runs every time.',
        repair: 'Write it as one expression, with nothing outside the braces and each choice compared.',
      },
      skippedSummary: {
        message: 'The job "{{job}}" stands for {{needs}}, but a failure there skips it, which counts as a pass.',
        cost: MERGED,
        repair: 'Give "{{job}}" `if: always()`, and a step that fails unless each job that it needs has succeeded.',
      },
      blindSummary: {
        message: 'The required job "{{job}}" stands for {{needs}}, but passes whatever their results are.',
        cost: MERGED,
        repair: 'Give "{{job}}" a step that fails unless each job that it needs has succeeded.',
      },
    },
  },
  check(context) {
    reportMasks(context);
    reportDeadFilters(context);
    reportEmptyConditions(context);
    reportSummaries(context);
  },
});
