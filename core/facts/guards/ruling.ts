// What one agent's committed rules and hooks make of one call. Nothing is run.
import type { Action, Policy } from '../../catalog/agents/formats/policy.js';
import type { AgentDefinition, PermissionRule } from '../../catalog/agents/types.js';
import type { Files } from '../../syntax/files.js';
import { excerpt } from '../../text.js';
import { hookRuling } from './hook-ruling.js';
import type { OpenedHook, Ruling } from './types.js';

const ORDER: readonly Ruling['decision'][] = ['deny', 'ask', 'unknown', 'allow'];
const VERBS = { deny: 'denies it', ask: 'asks first', allow: 'allows it without asking' };
const UNSTOPPED: Ruling = { decision: 'allow', by: 'nothing', because: 'No rule or hook stops it.' };

export interface SetUp {
  rules: readonly PermissionRule[];
  hooks: readonly OpenedHook[];
}

export function decide(agent: AgentDefinition, asked: Action, setUp: SetUp, files: Files): Ruling {
  // An agent that is started at the root reads no settings further down.
  const isOwn = (setting: { agent: string; directory: string }) => setting.agent === agent.id && !setting.directory;
  const rules = setUp.rules.filter(isOwn);
  const hooks = setUp.hooks.filter(({ hook }) => isOwn(hook) && hook.guard?.stage === 'tool' && !hook.scoped);
  const { policy } = agent;
  if (!policy) return withoutPolicy(agent, asked, { rules, hooks });

  const isLenient = agent.hookRuns?.needsRunBit === false;
  const runnable: Files = isLenient ? Object.create(files, { isExecutable: { value: files.isFile } }) : files;

  function rulingOn(action: Action, policy: Policy): Ruling {
    const rulings = [
      ...ruleRuling(policy, action, rules),
      ...hooks.flatMap((opened) => hookRuling(opened, action, policy, runnable) ?? []),
    ];
    return ORDER.map((decision) => rulings.find((each) => each.decision === decision)).find(Boolean) ?? UNSTOPPED;
  }

  const command = policy.asCommand?.(asked);
  const ruling = rulingOn(command === undefined ? asked : { tool: 'shell', command }, policy);
  if (asked.tool !== 'edit' || !files.isFile(asked.path)) return ruling;
  const inPlace = rulingOn({ ...asked, inPlace: true }, policy);
  if (inPlace.decision === ruling.decision) return ruling;
  const { by, location } = ruling.decision === 'allow' ? inPlace : ruling;
  return { decision: 'unknown', by, because: `The ${by} covers only one of its two tools for editing.`, location };
}

function ruleRuling(policy: Policy, action: Action, rules: readonly PermissionRule[]): Ruling[] {
  const rule = policy.ruleFor?.(action, rules);
  if (!rule) return [];
  const { decision, text, location } = rule;
  return [{ decision, by: 'rule', because: `The rule \`${excerpt(text)}\` ${VERBS[decision]}.`, location }];
}

function withoutPolicy({ title }: AgentDefinition, action: Action, { rules, hooks }: SetUp): Ruling {
  const rule = rules.find(({ decision, tool }) => decision !== 'allow' && (tool === action.tool || tool === 'any'));
  const hook = hooks.find(({ refusal, unread }) => refusal ?? unread)?.hook;
  const found = rule ?? hook;
  if (!found) return UNSTOPPED;
  const because = `How ${title} holds its ${rule ? 'rules' : 'hooks'} against a call is not known.`;
  return { decision: 'unknown', by: rule ? 'rule' : 'hook', because, location: found.location };
}
