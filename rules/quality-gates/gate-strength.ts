import { cite, defineRule, type Evidence, type Facts, listOf, RULE_CHECKS, uniqueBy } from '../../core/unstable.js';
import { adviceOf } from '../environment/shared/advice.js';
import { hostChecksOf } from './shared/host-checks.js';
import { COMMAND_PLACES, ruleChecksIn } from './shared/searches.js';
import { requiresRealChecks } from './shared/summaries.js';
import { suppressionsOf } from './shared/suppressions.js';

type RuleCheck = Facts['checks']['all'][number];

const MOST_CITED = 3;

const PLACES: Record<RuleCheck['stage'], string> = {
  'pre-merge': 'in CI on proposed changes',
  ci: 'in CI, but not on proposed changes',
  build: 'in the ordinary build or test command',
  hook: 'in a local hook',
  command: 'when someone chooses to run it',
};

function citeChecks(checks: readonly RuleCheck[]): Evidence[] {
  return uniqueBy(checks, ({ title }) => title)
    .slice(0, MOST_CITED)
    .map((check) =>
      cite(check, `\`${check.title}\` runs ${PLACES[check.stage]}, and ${check.blocks ? 'can' : 'cannot'} fail.`),
    );
}

/** What the top level asks for beyond a gate: its evidence, and the steps that are still to take. */
function governanceOf(facts: Facts): { evidence: Evidence[]; steps: string[] } {
  const { acceptance, records } = facts;
  const checking = acceptance.branchRules.find((rule) => requiresRealChecks(rule, facts));
  const approving = acceptance.branchRules.find((rule) => rule.requiresApproval || rule.requiresOwners);
  // Where the host has answered, rules that are kept as code only say what was intended.
  const required =
    records.required.checks ?? (checking ? [cite(checking, 'Branch rules require passing checks.')] : []);
  const approved =
    records.required.approval ?? (approving ? [cite(approving, 'Branch rules require an approval.')] : []);
  const suppressions = suppressionsOf(facts);
  const audits = suppressions.flatMap(({ audit, marker }) =>
    audit ? cite(audit, `\`${marker}\` comments are audited.`) : [],
  );
  const isAudited = audits.length > 0 && suppressions.every((style) => style.audit || style.places.length === 0);
  return {
    evidence: [...required, ...approved, ...audits],
    steps: [
      ...(required.length > 0 ? [] : ['the checks are required']),
      ...(approved.length > 0 ? [] : ['sensitive changes need an approval']),
      ...(isAudited ? [] : ['inline suppressions are audited']),
    ],
  };
}

export default defineRule({
  meta: {
    kind: 'submetric',
    capability: 'quality-gates',
    family: 'merge-acceptance',
    submetric: {
      id: '4.2',
      title: 'Gate strength',
      levels: {
        1: 'Nothing runs a rule check.',
        2: 'Rule checks are optional: commands, local hooks, or CI steps that cannot fail.',
        3: 'A rule check fails the ordinary build or test command, or CI that does not run on proposed changes.',
        4: 'A rule check can fail CI on a proposed change.',
        5: 'Branch rules also require the checks and an approval, and inline suppressions are audited.',
      },
      citesAll: true,
      searches: { 2: ruleChecksIn(...COMMAND_PLACES), 4: ruleChecksIn('pre-merge'), 5: { in: [] } },
    },
    docs: {
      description: 'A change that breaks a rule is stopped before it is merged.',
      details:
        'The strongest place where any rule check runs decides. A check gates nothing when its failure is thrown ' +
        'away, or when the tool exits 0 whatever it finds. What a CI template in another repository runs is not ' +
        'counted. The top level reads the answer of the host, or else branch rules that are kept as code.',
    },
    messages: {
      noCheck: {
        message: 'No rule check was found that could stop a change.',
        cost: 'Whatever an agent writes is accepted unless a reviewer objects.',
        repair: 'Run {{linter}} in CI on proposed changes.',
      },
      cannotFail: {
        message: '`{{tool}}` runs in CI, but cannot fail it.',
        cost: 'A change that breaks a rule still shows as passing.',
        repair: 'Let what `{{tool}}` finds fail a job that runs on proposed changes.',
      },
      notOnProposals: {
        message: '`{{tool}}` runs {{place}}, and no CI job in the repository fails a proposed change on a rule check.',
        cost: 'A change that breaks a rule can be merged, and the next person inherits the failure.',
        repair: 'Run {{gate}} in CI on proposed changes.',
      },
      notShownRequired: {
        message: 'Rule checks can fail a proposed change, but nothing shows that {{steps}}.',
        cost: 'An agent can get past a gate by silencing it, or a failing change can be merged anyway.',
        repair: 'See that {{steps}}. Branch rules are read from code, or with --github.',
      },
    },
  },
  check(context) {
    const { all } = context.facts.checks;
    const { records } = context.facts;
    const onHost = hostChecksOf('rule', context.facts);
    context.award(4, onHost);
    const [strongest] = all;
    if (!strongest) {
      context.gap(4, { messageId: 'noCheck', data: adviceOf(context.facts) });
      return;
    }
    const blocking = (...stages: RuleCheck['stage'][]) =>
      all.filter(({ blocks, stage }) => blocks && stages.includes(stage));
    const gates = [...citeChecks(blocking('pre-merge')), ...onHost];
    context.award(2, citeChecks(all));
    context.award(3, citeChecks(blocking('ci', 'build')));
    context.award(4, gates);

    if (gates.length === 0) {
      const toothless = all.find(({ stage }) => stage === 'pre-merge');
      const { title: tool, stage, location } = toothless ?? strongest;
      // A formatter that fails a hook by rewriting files would pass in CI.
      const linter = all.find(
        ({ effects }) => !effects.includes('fix') && RULE_CHECKS.some((it) => effects.includes(it)),
      );
      const gate = linter ? `\`${linter.title}\`` : adviceOf(context.facts).lint;
      const data = { tool, place: PLACES[stage], gate };
      context.gap(4, { messageId: toothless ? 'cannotFail' : 'notOnProposals', data, location });
      return;
    }

    context.award(4, records.required.checks ?? []);
    const { evidence, steps } = governanceOf(context.facts);
    if (steps.length === 0) context.award(5, [...gates, ...evidence]);
    else
      context.gap(5, { messageId: 'notShownRequired', data: { steps: listOf(steps) }, location: strongest.location });
  },
});
