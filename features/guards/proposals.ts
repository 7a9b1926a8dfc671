// What to write so that an agent is held back, or loads the shared instructions. Each proposal is first tried in memory.
import type { Addition } from '../../core/catalog/agents/formats/additions.js';
import { AGENTS_MD } from '../../core/catalog/agents/formats/settings.js';
import type { AgentDefinition } from '../../core/catalog/agents/types.js';
import type { Facts } from '../../core/facts/types.js';
import type { Danger, Limit } from '../../core/model/guards.js';
import type { FileChange } from '../../core/snapshot/overlay.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { Refusal } from '../fix/refusal.js';
import { exampleOf, isStopped, onFile } from './actions.js';
import { changesFor } from './additions.js';

export interface Trial {
  snapshot: Snapshot;
  facts: Facts;
  /** The facts as they would be after these changes. */
  suppose(changes: readonly FileChange[]): Facts;
}

export interface Proposal {
  additions: readonly Addition[];
  /** Why nothing can be written. */
  obstacle?: string;
}

export interface GuardProposal extends Proposal {
  /** Those that nothing stops now, and that the additions do. */
  closed: readonly Danger[];
  /** The calls that stay open. */
  left: readonly Limit[];
}

const holds = (limit: Limit, agent: string, { guards, files }: Facts) =>
  isStopped(guards.decide(agent, onFile(exampleOf(limit), files)));

/** The facts after the additions, or why they cannot be made. */
export function tried(additions: readonly Addition[], { snapshot, suppose }: Trial): Facts | string {
  try {
    return suppose(changesFor(additions, snapshot));
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

export function proposeGuards(
  { id, title, writer }: AgentDefinition,
  dangers: readonly Danger[],
  trial: Trial,
): GuardProposal {
  const open = dangers.flatMap(({ limits }) => limits).filter((limit) => !holds(limit, id, trial.facts));
  // Where the first match wins, what denies must come before what asks.
  const ordered = open.toSorted((a, b) => Number(a.decision === 'ask') - Number(b.decision === 'ask'));
  const additionsFor = (limits: readonly Limit[]) =>
    limits.flatMap((limit) => writer?.guard(limit, trial.facts.files) ?? []);
  const nothing = { additions: [], closed: [], left: open };
  const [first] = additionsFor(ordered);
  if (!first) return nothing;
  const after = tried(additionsFor(ordered), trial);
  if (typeof after === 'string') return { ...nothing, obstacle: after };

  const working = ordered.filter((limit) => holds(limit, id, after));
  if (working.length === 0) {
    return { ...nothing, obstacle: `${title} would take no notice of a guard in ${first.path}. A scan says why` };
  }
  return {
    additions: additionsFor(working),
    closed: dangers.filter(({ limits }) => limits.some((limit) => working.includes(limit))),
    left: open.filter((limit) => !working.includes(limit)),
  };
}

export function loadsSharedInstructions(agent: string, facts: Facts): boolean {
  const real = facts.files.resolve(AGENTS_MD.path);
  const { entrypoints } = facts.through({ scope: '', agent }).guidance;
  return entrypoints.some(({ documents }) => documents.some(({ path }) => path === real));
}

export function proposePointer({ id, title, writer }: AgentDefinition, trial: Trial): Proposal {
  const additions = writer?.pointer?.(AGENTS_MD.path, trial.facts.files) ?? [];
  const after = tried(additions, trial);
  if (typeof after === 'string') return { additions: [], obstacle: after };
  if (loadsSharedInstructions(id, after)) return { additions };
  return { additions: [], obstacle: `${title} would not follow a pointer in ${additions[0]?.path}` };
}
