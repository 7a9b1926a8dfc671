// Which rules run at the end of an agent's turn.
import type { RawFinding } from '../core/model/outcomes.js';
import type { Touch } from '../core/model/touch.js';
import { BLIND_TO_SOURCE, READS_NAMES, SOURCE_READERS } from './presets.js';

const AUDITS_COMMENTS = 'quality-gates/suppression-comment';

const WOKEN_BY: Record<Touch, (ruleId: string) => boolean> = {
  paths: (id) => ['context-map/dead-reference', 'context-map/unloaded-agent-file'].includes(id),
  names: (id) => id === READS_NAMES,
  tests: (id) => ['context-map/broken-command', 'fast-feedback/empty-check'].includes(id),
  documents: (id) => id.startsWith('context-map/') || id === AUDITS_COMMENTS,
  tooling: () => true,
};

/** Sweeps of the source are left to CI. What a pack's rule reads, or one that was raised to a warning, is not known. */
export function runsAfter(touched: ReadonlySet<Touch>, ruleId: string): boolean {
  if (SOURCE_READERS.includes(ruleId)) return false;
  return !BLIND_TO_SOURCE.has(ruleId) || [...touched].some((kind) => WOKEN_BY[kind](ruleId));
}

/** A comment looks unused when its document, or the history behind it, was passed over. */
export const needsFullScan = ({ ruleId, messageId }: RawFinding): boolean =>
  ruleId === AUDITS_COMMENTS && messageId === 'unused';
