import { cite, defineRule, type Evidence, type Facts, WHOLE } from '../../../core/unstable.js';
import { hostChecksOf } from '../../quality-gates/shared/host-checks.js';
import { mergeCheckFor } from './merge-check.js';

function anyGate(facts: Facts) {
  if (!facts.ci.jobs.some(({ preMerge }) => preMerge)) return undefined;
  const runs = [...facts.validation.runs, ...facts.commands.runs('test', 'build')];
  return runs.find(({ preMerge, canFail }) => preMerge && canFail);
}

/** What the files show. None of it proves that the host enforces anything. */
function evidenceInFiles(facts: Facts, taskFiles: readonly string[]): Evidence[] {
  // Reading `checks` follows every command, which most tasks never need.
  const { acceptance, ci } = facts;
  const gate = mergeCheckFor(taskFiles, facts.through(WHOLE)) ?? anyGate(facts);
  const elsewhere = ci.jobs.find(({ preMerge, external, mask }) => preMerge && external && !mask);
  const inspected = [
    ...acceptance.branchRules.map((rule) => cite(rule, `${rule.title} requires checks or approval.`)),
    ...(gate ? [cite(gate, `CI runs ${gate.tool} on proposed changes, and can fail on it.`)] : []),
  ];
  if (inspected.length > 0) return inspected;
  return [
    ...(elsewhere ? [cite(elsewhere, 'A job that is defined elsewhere runs on proposed changes.', 'declared')] : []),
    ...facts.checks.unopened
      .slice(0, 1)
      .map((task) => cite(task, `CI runs \`${task.title}\` on proposed changes.`, 'declared')),
    ...ci.elsewhere.map((system) => cite(system, `${system.title} is named, and configured elsewhere.`, 'declared')),
  ];
}

const checking = (trigger: string) => ({
  '.github/workflows/ci.yml': `on: ${trigger}
jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - run: ruff check
`,
  'cart.py': 'ITEMS = []\n',
});

export default defineRule({
  meta: {
    kind: 'guardrail',
    capability: 'change-safety',
    family: 'merge-acceptance',
    docs: {
      description: 'Something stands between a change and the base branch.',
      details:
        'From the files, it is met by branch rules that are kept as code, or by CI that runs tests, a check or a ' +
        'build on proposed changes and can fail on it. CI that is defined elsewhere counts as declared evidence. A ' +
        'job that only labels or greets does not count. With `--github`, the answer of the host decides, ' +
        'where the token can read it.',
      examples: { failing: checking('workflow_dispatch'), passing: checking('pull_request') },
    },
    messages: {
      notEnforced: {
        message: 'The host requires neither a check nor an approval before a merge into the base branch.',
        cost: "An agent's change can reach the base branch although its checks fail.",
        repair: 'Add a branch rule on the host that requires a pull request and passing checks.',
      },
      unprotected: {
        message: 'No file shows a check or a branch rule that a change must pass before it is merged.',
        cost: "An agent's change can reach the base branch unchecked.",
        repair: 'Check every proposed change in CI, such as one to `{{file}}`, and require that check on the host.',
      },
    },
  },
  check(context) {
    const { facts, taskFiles } = context;
    const { checks, approval, pullRequest, mergeQueue, answer } = facts.records.required;
    const enforced = [checks, approval, pullRequest, mergeQueue].flatMap((each) => each ?? []);
    if (enforced.length > 0) return context.met(enforced);
    if (checks && approval) return context.report({ messageId: 'notEnforced', evidence: answer, grade: 'observed' });
    const evidence = [...evidenceInFiles(facts, taskFiles), ...hostChecksOf('validation', facts)];
    if (evidence.length > 0) return context.met(evidence);
    const file = taskFiles.find(facts.files.isFile) ?? facts.projects.sourceFiles[0];
    if (file) context.report({ messageId: 'unprotected', data: { file }, location: facts.ci.systems[0]?.location });
  },
});
