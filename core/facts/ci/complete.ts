import type { CiJob, CiJobDraft, CiStep } from '../../catalog/ci/types.js';
import { unique } from '../../collections.js';

const SECRET_WORD = /TOKEN|SECRET|PASSWORD|CREDENTIAL|_KEY$/;

/** Most systems hand secrets over as plain variables, so only their names tell. */
function secretsIn(steps: readonly CiStep[]): string[] {
  const variables = steps.flatMap(({ run }) => ('text' in run ? (run.text.match(/\$\{?[A-Z_\d]+/g) ?? []) : []));
  return unique(variables.map((text) => text.replace(/^\$\{?/, '')).filter((name) => SECRET_WORD.test(name)));
}

/** Fills in what a reader left out, and hands the job's triggers and mask down to its steps. */
export function completeJob(draft: CiJobDraft, system: string): CiJob {
  const { mask, triggers, needs = [], services = [] } = draft;
  const steps = draft.steps.map((step) => ({
    ...step,
    run: mask && !step.run.mask ? { ...step.run, mask } : step.run,
    via: step.via ?? [],
    triggers: step.triggers ?? triggers,
  }));
  const preMerge = triggers.includes('proposal') || triggers.includes('merge-queue');
  return { ...draft, system, preMerge, needs, services, steps, secrets: draft.secrets ?? secretsIn(steps) };
}
