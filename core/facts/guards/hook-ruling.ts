// What one hook makes of one call.
import type { Action, Policy } from '../../catalog/agents/formats/policy.js';
import type { Decision, GuardEvent } from '../../catalog/agents/types.js';
import { unique } from '../../collections.js';
import type { Location } from '../../model/evidence.js';
import type { Files } from '../../syntax/files.js';
import { isKnownText, SOME_FAILURE } from '../../syntax/trace/tracing.js';
import { type HookEnding, ROOT, traceHook } from './hook-trace.js';
import type { OpenedHook, Ruling } from './types.js';

interface Outcome {
  decision: Ruling['decision'];
  location?: Location;
}

const PASSES: Outcome = { decision: 'allow' };
const UNTOLD: Outcome = { decision: 'unknown' };

/** Undefined when the hook lets the call pass, or is not asked. */
export function hookRuling(opened: OpenedHook, action: Action, policy: Policy, files: Files): Ruling | undefined {
  const { event, matcher, guard, script, location, onlyIf } = opened.hook;
  const call = policy.hookCall(action, event, ROOT);
  if (!call || !guard || matcher?.matchesNothing) return undefined;
  const picks = call.names.map((name) => (matcher ? policy.picks(matcher.text, name) : true));
  const isMet = onlyIf === undefined || !policy.meets || policy.meets(onlyIf, action);
  if (isMet === false || picks.every((answer) => answer === false)) return undefined;

  const endings = script && traceHook(script, JSON.stringify(call.input), files);
  const outcomes = endings?.map((ending) => outcomeOf(ending, guard, policy)) ?? [UNTOLD];
  const [outcome = UNTOLD] = unique(outcomes.map(({ decision }) => decision)).length === 1 ? outcomes : [];
  if (outcome.decision === 'allow') return undefined;
  if (outcome.decision !== 'unknown' && isMet && picks.includes(true)) {
    const because = `The ${event} hook ${outcome.decision === 'deny' ? 'refuses it' : 'asks first'}.`;
    return { decision: outcome.decision, by: 'hook', because, location: outcome.location ?? location };
  }
  const refusing = outcomes.find(({ decision }) => decision === 'deny' || decision === 'ask');
  const doubt = refusing ? (refusing.location ?? location) : (opened.refusal?.location ?? opened.unread);
  const because = `Whether the ${event} hook refuses it cannot be told without running it.`;
  return doubt && { decision: 'unknown', by: 'hook', because, location: doubt };
}

function outcomeOf({ status, output, errors, exit }: HookEnding, guard: GuardEvent, policy: Policy): Outcome {
  if (status === undefined) return UNTOLD;
  if (status !== 0) {
    if (guard.exit === 'non-zero') return { decision: 'deny', location: exit };
    if (status === SOME_FAILURE) return UNTOLD;
    const said = { output: output.text.trim(), errors: errors.text.trim() };
    if (policy.refusesWith?.(status, said) ?? status === 2) return { decision: 'deny', location: exit };
  }
  const answer = parsed(output.text);
  if (answer === undefined) return isKnownText(output.text) ? PASSES : UNTOLD;
  const values = guard.decisions.flatMap((decision) => refusalIn(answer, decision) ?? []);
  if (values.length === 0 || policy.heeds?.(answer, status) === false) return PASSES;
  if (!values.every(isKnownText)) return UNTOLD;
  return { decision: values.every((value) => value === 'ask') ? 'ask' : 'deny', location: output.location };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function refusalIn(answer: unknown, { key, values, within }: Decision): string | undefined {
  const holder = within ? Object(answer)[within] : answer;
  const value = String(Object(holder)[key]);
  return values.includes(value) || !isKnownText(value) ? value : undefined;
}
