import { groupBy, unique } from '../core/collections.js';
import type { Evidence } from '../core/model/evidence.js';
import type { RawFinding } from '../core/model/outcomes.js';
import type { FollowUpDraft, Policy, Standing } from '../core/model/policy.js';
import { countOf, listOf } from '../core/text.js';
import { hasMergeChecks } from './blockers.js';

/** Staleness in this many places is a habit, and worth a schedule. Less is one repair. */
const REPEATED = 3;

const commandOf = (evidence: Evidence | undefined): string | undefined => evidence?.chain[0]?.text;

function staleRoutes(standing: Standing, ruleId: string, findings: readonly RawFinding[]): FollowUpDraft {
  const isRepeated = findings.length >= REPEATED;
  const [mergeCheck] = standing.evidence('merge-checks');
  const files = unique(findings.map(({ location }) => location.path));
  return {
    id: ruleId,
    message: `Repair ${countOf(findings.length, 'finding')} of ${ruleId}${isRepeated ? ', and keep them from returning' : ''}.`,
    otherwise: isRepeated ? 'investigate' : 'verify',
    command: `fluency-lint explain ${ruleId}`,
    cadence:
      isRepeated && standing.has('pre-merge-ci') ? 'On each proposed change that moves or deletes a file.' : undefined,
    validation: commandOf(standing.evidence('local-validation')[0]),
    riskBoundary: `Edit only ${listOf(files)}.`,
    acceptance: mergeCheck?.path && `The checks in ${mergeCheck.path} pass on the change.`,
    stopCondition: `${ruleId} reports nothing.`,
  };
}

export const followUps: Policy['followUps'] = (standing, findings) => {
  const stale = groupBy(
    findings.filter(({ family }) => family === 'artifact-route'),
    ({ ruleId }) => ruleId,
  );
  const drafts = [...stale].map(([ruleId, group]) => staleRoutes(standing, ruleId, group));

  const validation = commandOf(standing.evidence('local-validation')[0]);
  if (validation && !standing.isObserved('fast-feedback')) {
    const message = 'Run the checks once, to see that they pass and how long they take.';
    drafts.push({ id: 'validation-not-observed', message, otherwise: 'verify', command: validation, validation });
  }
  if (!hasMergeChecks(standing)) {
    const message = 'Find out what validates a change before it reaches the base branch.';
    drafts.push({ id: 'merge-path-unresolved', message, otherwise: 'investigate' });
  }
  if (standing.isPartial) {
    const message = 'Scan again with the files or the history that were out of sight.';
    drafts.push({ id: 'evidence-boundary', message, otherwise: 'needs-more-evidence' });
  }
  return drafts;
};
