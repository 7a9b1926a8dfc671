import type { Action } from '../../catalog/agents/formats/policy.js';
import type { AgentDefinition } from '../../catalog/agents/types.js';
import type { ReadContext } from '../types.js';
import type { OpenedHook, Ruling } from './types.js';

/** Stands for the folder of the repository, which differs from one machine to the next. */
const ROOT = '/repository';

/** Undefined when the hook lets the call pass, or is not asked. */
export function hookRuling(
  { hook, refusal, unread }: OpenedHook,
  action: Action,
  { policy }: AgentDefinition,
  _context: ReadContext,
): Ruling | undefined {
  const call = policy?.hookCall(action, hook.event, ROOT);
  const { matcher } = hook;
  if (!call || matcher?.matchesNothing) return undefined;
  if (matcher && call.names.every((name) => policy?.picks(matcher.text, name) === false)) return undefined;
  const location = refusal?.location ?? unread;
  const because = `What the ${hook.event} hook makes of it cannot be read.`;
  return location && { decision: 'unknown', by: 'hook', because, location };
}
