import {
  allOf,
  type Citable,
  cite,
  defineRule,
  type Evidence,
  type Facts,
  type RuleContext,
} from '../../../core/unstable.js';
import { adviceOf } from '../../environment/shared/advice.js';
import { hostChecksOf } from '../../quality-gates/shared/host-checks.js';
import { testsOrChecksIn } from '../../quality-gates/shared/searches.js';
import { requiresRealChecks } from '../../quality-gates/shared/summaries.js';
import { agentChannelsOf } from './agent-channels.js';
import { baseChecksOf } from './base-checks.js';
import { directCommitsOf, repairLoopsOf } from './records.js';
import { flowsOf, requirementsOf } from './statements.js';

const ENOUGH_REQUESTS = 30;

type RequestHistory = ReturnType<Facts['acceptance']['requestHistory']>;

const citeFirst = <T extends Citable>(items: readonly T[], summary: (item: T) => string): Evidence[] =>
  items.slice(0, 1).map((item) => cite(item, summary(item)));

/** The way to a merge is the same whichever agent takes it. */
const forEveryAgent = (facts: Facts): Facts => facts.through({ scope: facts.lens.scope });

function requestEvidence(history: RequestHistory): Evidence[] {
  if (!history || history.requests < ENOUGH_REQUESTS) return [];
  const summary = `${history.requests} of the last ${history.commits} commits came through a pull or merge request.`;
  return [{ grade: 'observed', source: 'git', summary, chain: [] }];
}

/** CI whose work cannot be opened here. */
function externalCi({ ci, checks }: Facts): Evidence[] {
  const templates = ci.jobs.filter((job) => job.external && job.preMerge);
  return [
    ...ci.elsewhere.map((system) => cite(system, `${system.title} is named, and configured elsewhere.`, 'declared')),
    ...templates.slice(0, 1).map((job) => cite(job, `What "${job.external}" runs is defined elsewhere.`, 'declared')),
    ...checks.unopened
      .slice(0, 1)
      .map((task) => cite(task, `What \`${task.title}\` runs could not be opened.`, 'declared')),
  ];
}

function mergeChecks({ validation, checks }: Facts): Evidence[] {
  const summary = (tool: string) => `CI runs ${tool} on proposed changes, and can fail on it.`;
  const runs = validation.runs.filter((run) => run.preMerge && run.canFail && run.grade !== 'declared');
  const tests = runs.filter((run) => run.tests);
  const byRunner = tests.filter(({ effects }) => effects.includes('test'));
  if (runs.length > 0) return citeFirst([...byRunner, ...tests, ...runs], ({ tool }) => summary(tool));
  const ownChecks = checks.all.filter(({ stage, blocks }) => stage === 'pre-merge' && blocks);
  return citeFirst(ownChecks, ({ title }) => summary(title));
}

function groundwork({ ci, gitHooks, agents, acceptance }: Facts, flows: readonly Citable[]): Evidence[] {
  return [
    ...citeFirst(ci.systems, ({ title }) => `${title} is configured.`),
    ...citeFirst(gitHooks, ({ event }) => `A ${event} hook is configured.`),
    ...citeFirst(agents.hooks, ({ event }) => `An agent hook is configured for ${event}.`),
    ...citeFirst(acceptance.reviewSettings, ({ title }) => `${title} is configured.`),
    ...citeFirst(acceptance.branchRules, ({ title }) => `${title} is kept as code.`),
    ...citeFirst(flows, () => 'Guidance says how to propose a change.'),
  ];
}

/** The host's answer outranks rules that are kept as code. */
function requiredChecks(facts: Facts): Evidence[] {
  const { acceptance, records } = facts;
  const { checks, approval } = records.required;
  const standing = acceptance.branchRules.filter(
    (rule) =>
      (!checks && requiresRealChecks(rule, facts)) || ((rule.requiresApproval || rule.requiresOwners) && !approval),
  );
  return [
    ...(checks ?? []),
    ...(approval ?? []),
    ...citeFirst(standing, ({ title }) => `${title} requires checks or approval.`),
  ];
}

function reportRecords(context: RuleContext<'directToBase' | 'notEnforced'>): void {
  const { records, acceptance } = context.facts;
  const direct = directCommitsOf(context.facts);
  context.liability('direct-to-base', direct);
  if (direct.length > 0) context.report({ messageId: 'directToBase', evidence: direct, grade: 'observed' });
  const [rule] = acceptance.branchRules;
  if (!rule || records.required.answer.length === 0 || requiredChecks(context.facts).length > 0) return;
  const { title, location } = rule;
  context.report({
    messageId: 'notEnforced',
    data: { title },
    location,
    evidence: records.required.answer,
    grade: 'observed',
  });
}

function governance(facts: Facts): Evidence[] {
  const { acceptance, records } = facts;
  return [
    ...requiredChecks(facts),
    ...(records.required.pullRequest ?? []),
    ...(records.required.mergeQueue ?? citeFirst(acceptance.mergeQueues, ({ title }) => `${title}.`)),
    ...citeFirst(
      requirementsOf(forEveryAgent(facts)),
      ({ title }) => `Guidance states a condition of merging: "${title}"`,
    ),
    ...citeFirst(agentChannelsOf(facts), ({ title }) => `${title}.`),
  ];
}

export default defineRule({
  meta: {
    kind: 'submetric',
    capability: 'change-safety',
    family: 'merge-acceptance',
    docs: {
      description: 'A change is validated before it is merged, and the conditions of merging are known.',
      details:
        'A CI job of any system counts when it runs on proposed changes and a real test, rule check or build can ' +
        'fail it. Work that is defined in another repository is only declared. Git history is read only when the ' +
        'files show no validation before merging.',
    },
    submetric: {
      id: '5.2',
      title: 'Merge acceptance path',
      levels: {
        1: 'There is no CI, hook, review configuration or written way to propose a change.',
        2: 'Some of those exist, but nothing validates a change before it is merged.',
        3: 'CI or a documented check against the base validates changes, or requests are in steady use.',
        4: 'Also: branch rules, a merge queue, stated conditions of merging, or a skill or MCP server for requests.',
        5: 'Records show a change being checked, repaired, checked again and accepted.',
      },
      observed: [5],
      citesAll: true,
      searches: { 3: testsOrChecksIn('pre-merge'), 4: { in: ['root-guidance', 'agent-settings'] } },
    },
    messages: {
      directToBase: {
        message: 'The host shows work landing on the base branch with no pull request.',
        cost: 'Those changes skip every check and review that is meant to come before a merge.',
        repair: 'Require a pull request for the base branch, for administrators too.',
      },
      notEnforced: {
        message: '{{title}} requires checks or approval, but the host enforces neither on the base branch.',
        cost: 'A change that fails its checks can be merged, while everyone believes that it cannot.',
        repair: 'Apply the branch rules that are kept as code on the host, or remove them.',
      },
      noValidation: {
        message: 'No file here shows a change being validated before it is accepted.',
        cost: "Nothing but an agent's own word says that its change works.",
        repair: 'Run {{checks}} on every proposed change{{where}}, and let a failure stop it.',
      },
      noConditions: {
        message: 'No guidance or rule in the repository says what a change needs before it is merged.',
        cost: 'An agent cannot tell required checks from optional ones, or when its work is ready.',
        repair:
          'State in the contributor guidance which checks must pass, and who approves, before a change is merged.',
      },
    },
  },
  check(context) {
    const { facts } = context;
    const { ci, acceptance, commands, projects } = facts;
    const checks = [...mergeChecks(facts), ...hostChecksOf('validation', facts)];
    const builds = commands
      .runs('build')
      .filter((run) => run.preMerge && run.canFail && projects.sourceFiles.length > 0);
    const flows = flowsOf(forEveryAgent(facts));
    const external = externalCi(facts);
    const preMergeJobs = ci.jobs.filter((job) => job.preMerge && !job.external && job.steps.length > 0);

    context.signal('merge-checks', checks);
    context.signal(
      'pre-merge-ci',
      citeFirst(preMergeJobs, ({ name }) => `The job "${name}" runs on proposed changes.`),
    );
    context.signal('external-ci', external);
    context.signal('required-checks', requiredChecks(facts));
    reportRecords(context);

    let validated =
      checks.length > 0 ? checks : citeFirst(builds, ({ tool }) => `CI runs ${tool} on proposed changes.`);
    if (validated.length === 0 && flows.length > 0) {
      validated = citeFirst(
        baseChecksOf(forEveryAgent(facts)),
        ({ title }) => `\`${title}\` validates against the base branch.`,
      );
    }
    if (validated.length === 0) {
      const history = acceptance.requestHistory();
      validated = requestEvidence(history);
      if (validated.length === 0 && history?.truncated)
        context.partial('A shallow clone hides how changes were merged.', 'checkout');
    }

    if (validated.length > 0) {
      const governed = governance(facts);
      context.award(3, validated);
      context.award(4, allOf(validated, governed));
      if (governed.length > 0) context.award(5, repairLoopsOf(facts));
    } else {
      const present = [...groundwork(facts, flows), ...external, ...requiredChecks(facts)];
      if (present.length > 0) context.award(2, present);
    }

    const [system] = ci.systems;
    const data = {
      checks: adviceOf(facts).tests,
      where: system ? ` in ${system.title}` : '',
    };
    context.gap(3, { messageId: 'noValidation', data, location: system?.location });
    context.gap(4, { messageId: 'noConditions', location: flows[0]?.location });
  },
});
