// Whether a hook that cannot refuse was written to.

import type { AgentHook, GuardEvent, Lexicon, OpenedHook } from '../../../core/unstable.js';
import {
  ANY_REFUSAL,
  baseName,
  type Citable,
  citeHookLine,
  excerpt,
  findDecision,
  HOOK_SIGNS,
  HOOK_WORDING,
  type HookLine,
  hookLinesWhere,
  textAround,
} from '../../../core/unstable.js';

type Mishap = NonNullable<OpenedHook['mishaps']>[number];

export interface HookFault extends Citable {
  /**
   * `exit-status`: it refuses with a status that the agent only logs. `failed-check`: it runs a check before a tool and
   * passes such a status on. `output`: it prints a refusal in a form that the agent does not read. `async`: nobody
   * waits for its refusal. `no-status`: it exits to refuse at an event where no status does.
   */
  kind: 'exit-status' | 'failed-check' | 'output' | 'async' | 'no-status' | Mishap['kind'];
  hook: AgentHook;
  /** The status, the command, or the output. */
  text: string;
}

/** A line that may print a decision, or pass a failure on. */
const DECIDES = /decision|\bexit \W*\$|\b(?:return|raise)\b/i;
/** How many lines before an exit may tell what it is for. */
const LEAD_IN = 3;

export function faultsOf(opened: OpenedHook, lexicon: Lexicon): HookFault[] {
  const { hook, mishaps = [] } = opened;
  if (mishaps.length > 0) return mishaps.map(({ kind, location, text }) => ({ kind, hook, location, text }));
  const fault = unheardRefusal(opened) ?? wrongRefusal(opened, lexicon);
  return fault ? [fault] : [];
}

/** A refusal of a tool call that would be sound, but for where or how the hook is set up. */
function unheardRefusal({ hook, exits, refusal, unheard }: OpenedHook): HookFault | undefined {
  const { guard, script, unawaited } = hook;
  if (unheard && unawaited?.stage === 'tool') return { kind: 'async', hook, text: '', location: hook.location };
  const exit = exits.find(({ status }) => status === 2);
  if (refusal || !script || !exit || guard?.stage !== 'tool' || guard.exit !== 'none') return undefined;
  return { kind: 'no-status', hook, text: '2', ...citeHookLine(script, exit) };
}

function wrongRefusal(opened: OpenedHook, lexicon: Lexicon): HookFault | undefined {
  const { hook, sources, exits, check, refusal, unread } = opened;
  const { guard, script } = hook;
  if (refusal || !script || (guard?.exit !== 'two' && guard?.exit !== 'from-two')) return undefined;
  if (exits.some(({ status }) => status === 2 || (status > 2 && guard.exit === 'from-two'))) return undefined;

  const exit = exits.find((found) => found.status > 0 && meansToRefuse(found, guard.stage, lexicon));
  if (exit) return { kind: 'exit-status', hook, text: String(exit.status), ...citeHookLine(script, exit) };

  // The other faults rest on what the scripts do not do.
  if (unread) return undefined;
  const isStrict = guard.exit === 'from-two' || guard.decisions.some(({ within }) => within !== undefined);
  const printed = isStrict ? ANY_REFUSAL.map((decision) => findDecision(sources, decision)).find(Boolean) : undefined;
  if (printed)
    return { kind: 'output', hook, text: excerpt(textAround(printed), 60), ...citeHookLine(script, printed) };

  if (guard.stage !== 'tool') return undefined;
  const announced = emptyRefusal(opened);
  if (announced) return { kind: 'exit-status', hook, text: '0', ...citeHookLine(script, announced) };

  if (!check) return undefined;
  const texts = [check.tool, ...check.chain.map(({ text }) => text), ...sources.flatMap(({ lines }) => lines)];
  if (texts.some((text) => HOOK_SIGNS.mayFailWithTwo.test(text))) return undefined;
  return { kind: 'failed-check', hook, text: check.tool, location: script.location, chain: check.chain };
}

function meansToRefuse(exit: HookLine, stage: GuardEvent['stage'], lexicon: Lexicon): boolean {
  const nearby = textAround(exit, LEAD_IN);
  if (HOOK_WORDING.mishap.test(nearby)) return false;
  const isNamedGuard = !exit.source.inline && HOOK_WORDING.guardName.test(baseName(exit.source.path));
  const signs = stage === 'stop' ? [HOOK_WORDING.failedCheck] : HOOK_SIGNS.dangers;
  return isNamedGuard || lexicon.mentions('refusal', nearby) || signs.some((sign) => sign.test(nearby));
}

/** Where a script announces that it blocks, when it has no way to end but in success. */
function emptyRefusal({ sources, exits }: OpenedHook): HookLine | undefined {
  if (exits.some(({ status }) => status > 0) || hookLinesWhere(sources, (line) => DECIDES.test(line)).length > 0)
    return undefined;
  return hookLinesWhere(sources, (line) => HOOK_WORDING.saysBlocked.test(line))[0];
}

/** The JSON with which this hook's agent lets it refuse. */
export function refusalForm({ event, guard }: AgentHook): string {
  const [decision] = guard?.decisions ?? [];
  if (!decision) return '';
  const { key, values, within, beside = [] } = decision;
  const others = [beside].flat().map((name) => `"${name}": "${/event/i.test(name) ? event : '…'}"`);
  const fields = `{ ${[...others, `"${key}": "${values[0]}"`].join(', ')} }`;
  return within ? `{ "${within}": ${fields} }` : fields;
}
