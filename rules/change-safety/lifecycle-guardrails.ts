import { allOf, cite, defineRule, type Evidence, excerpt, type Facts, type Problem } from '../../core/unstable.js';
import { adviceOf } from '../environment/shared/advice.js';
import { firstDangerOf } from './shared/dangers/dangers.js';
import { coversSomething } from './shared/guard-coverage.js';

type MessageId = 'nothing' | 'coversNothing' | 'agentUnguarded' | 'hooksDecideNothing' | 'allowOnly' | 'gitHooksOnly';

const COST = 'Nothing but instructions stands between an agent and a leaked secret or a destructive command.';

export default defineRule<MessageId>({
  meta: {
    kind: 'submetric',
    capability: 'change-safety',
    family: 'lifecycle-guardrails',
    submetric: {
      id: '5.1',
      title: 'Agent lifecycle guardrails',
      levels: {
        1: 'The repository commits no agent hook, permission rule, sandbox setting or git hook.',
        2: 'Some are committed, but they only allow, set up, format or lint, or their scripts are missing.',
        3:
          'A rule, sandbox or agent hook can refuse, or a git hook stops secrets, base-branch commits or ' +
          'failing tests.',
        4: 'As level 3, and a record shows a guard asking, denying or blocking.',
        5: 'As level 4, with an audit trail and a second layer behind the guard.',
      },
      observed: [4, 5],
      searches: { 3: { in: ['agent-settings', 'hooks'], for: ['test', 'secret-scan'], onlyIfNamed: true } },
    },
    docs: {
      description: 'Something other than instructions can stop an agent from doing harm.',
      details:
        'Each hook script is opened, without its comments, and held against the events, exit statuses and JSON ' +
        'decisions of its own agent. Shell and Python are parsed. In another language a refusal can be found, but ' +
        'never ruled out. Settings that only an agent in CI loads do not count. A guard must cover a risky ' +
        'operation, secrets, or a command or path that the repository has.',
    },
    messages: {
      nothing: {
        message: 'No agent hook, permission rule, sandbox setting or git hook is committed.',
        cost: COST,
        repair: '{{advice}}',
      },
      agentUnguarded: {
        message: '{{agent}} loads no rule, hook or sandbox from this repository that limits what it may do.',
        cost: COST,
        repair: '{{advice}}',
      },
      hooksDecideNothing: {
        message: 'No hook of {{agent}} was found to refuse an action, and no rule denies one or asks first.',
        cost: COST,
        repair: '{{advice}}',
      },
      coversNothing: {
        message: '{{guard}} That covers no risky operation, no secret, and no command or path of this repository.',
        cost: COST,
        repair: '{{advice}}',
      },
      allowOnly: {
        message: 'The permissions of {{agent}} only allow: no rule denies an action or asks first.',
        cost: COST,
        repair: '{{advice}}',
      },
      gitHooksOnly: {
        message: 'No git hook was found to refuse secrets, commits to the base branch or failing tests.',
        cost: COST,
        repair: '{{advice}}',
      },
    },
  },
  check({ facts, award, gap, partial }) {
    award(2, configured(facts));
    const guards = facts.guards.all
      .filter((guard) => coversSomething(guard, facts))
      .map((guard) => cite(guard, guard.summary));
    award(3, guards);
    if (guards.length === 0) gap(3, whatIsLacking(facts));
    const unread = facts.guards.hooks.find(({ hook, unread }) => unread && !hook.matcher?.matchesNothing)?.unread;
    if (unread && guards.length === 0) {
      partial(`Whether the agent hook in ${unread.path} can refuse an action could not be read.`);
    }
    const decided = allOf(guards.slice(0, 3), facts.records.guardDecisions());
    award(4, decided);
    if (decided.length > 0) award(5, allOf(decided, facts.records.auditTrails(), secondLayer(facts)));
  },
});

/** What still holds when a guard is got around. */
function secondLayer({ records, acceptance, guards }: Facts): Evidence[] {
  const { checks, approval, pullRequest } = records.required;
  const asCode = checks && approval ? [] : acceptance.branchRules;
  const sandboxes = guards.all.some(({ kind }) => kind !== 'sandbox')
    ? guards.all.filter(({ kind }) => kind === 'sandbox')
    : [];
  return [
    ...[checks, approval, pullRequest].flatMap((evidence) => evidence ?? []),
    ...asCode.map((rule) => cite(rule, `${rule.title} requires checks or approval.`)),
    ...sandboxes.map((guard) => cite(guard, guard.summary)),
  ].slice(0, 2);
}

function configured({ agents, gitHooks }: Facts): Evidence[] {
  const { titleOf } = agents;
  return [
    ...agents.hooks.map((hook) => cite(hook, `${titleOf(hook.agent)} has a ${hook.event} hook.`)),
    ...gitHooks.map((hook) => cite(hook, `A ${hook.event} git hook is committed.`)),
    ...agents.modes.map((mode) => cite(mode, `${titleOf(mode.agent)} is set to \`${excerpt(mode.text)}\`.`)),
    ...agents.permissions.slice(0, 1).map((rule) => cite(rule, `${titleOf(rule.agent)} has permission rules.`)),
    ...deadGuards(agents).map((flaw) => cite(flaw, `${titleOf(flaw.agent)} ${flaw.effect}`)),
  ];
}

const deadGuards = ({ flaws }: Facts['agents']) =>
  flaws.filter(({ subject }) => subject === 'file' || subject === 'hook' || subject === 'permission');

const ADVICE = {
  otherAgent: 'Add an agent hook that refuses destructive commands, or a git hook that refuses secrets.',
  init: 'Run `fluency-lint init --guards` to write the guard',
};

/** Names one of this repository's own dangers where there is one, and the command that guards it. */
function adviceFor(agent: string | undefined, general: string, facts: Facts): string {
  // A hook that could not be read may be what stops it.
  const danger = facts.guards.hooks.some(({ unread }) => unread) ? undefined : firstDangerOf(facts);
  if (!danger) return general;
  const [limit] = danger.limits;
  const writer = facts.knowledge.agents.find(({ id }) => id === agent)?.writer;
  const isWritten = agent === undefined || (writer?.guard(limit, facts.files).length ?? 0) > 0;
  const how = isWritten ? `${ADVICE.init}${agent ? '' : ' for the agent that you use'}.` : general;
  return `${danger.reason}, and nothing stops ${limit.tool === 'read' ? 'an agent from reading ' : ''}it. ${how}`;
}

function whatIsLacking(facts: Facts): Problem<MessageId> {
  const { agents, gitHooks, guards, knowledge } = facts;
  const about = (agent: string) => ({
    agent: agents.titleOf(agent),
    advice: adviceFor(agent, knowledge.agents.find(({ id }) => id === agent)?.guardAdvice ?? ADVICE.otherAgent, facts),
  });
  const [idle] = guards.all;
  if (idle?.agent)
    return { messageId: 'coversNothing', location: idle.location, data: { ...about(idle.agent), guard: idle.summary } };
  const hook = agents.hooks.find(({ isLinter }) => !isLinter);
  if (hook) return { messageId: 'hooksDecideNothing', location: hook.location, data: about(hook.agent) };
  const dead = deadGuards(agents).find(({ subject }) => subject === 'file' || agents.permissions.length === 0);
  if (dead)
    return {
      messageId: 'agentUnguarded',
      location: dead.location,
      data: { ...about(dead.agent), advice: dead.repair },
    };
  const [rule] = agents.permissions;
  if (rule) return { messageId: 'allowOnly', location: rule.location, data: about(rule.agent) };
  const [mode] = agents.modes;
  if (mode) return { messageId: 'agentUnguarded', location: mode.location, data: about(mode.agent) };
  const agent = guards.agentsInUse.find((id) => id === (facts.lens.agent ?? id));
  const { tests } = adviceOf(facts);
  const [gitHook] = gitHooks;
  if (gitHook) {
    const { location } = gitHook;
    const general = `Add a secret scan to the git hook in ${location.path}, or add a pre-push hook that runs ${tests}.`;
    return { messageId: 'gitHooksOnly', location, data: { advice: adviceFor(agent, general, facts) } };
  }
  if (agent) return { messageId: 'agentUnguarded', data: about(agent) };
  const general = `Commit a pre-push git hook that runs ${tests}, or a rule that denies your coding agent a force push.`;
  return { messageId: 'nothing', data: { advice: adviceFor(undefined, general, facts) } };
}
