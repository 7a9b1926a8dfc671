import type { CiStep, Facts, ToolRun } from '../../../core/unstable.js';
import { foldersAbove, realCheckIn } from '../shared/real-checks.js';

const looksLikeCheck = ({ run }: CiStep): boolean => 'text' in run && /\b(?:test|lint|check)/.test(run.text);

/** A check that CI runs above one of the files on proposed changes, and can fail on. */
export function mergeCheckFor(paths: readonly string[], facts: Facts): ToolRun | undefined {
  const folders = foldersAbove(paths);
  const jobs = folders.length > 0 ? facts.ci.jobs.filter(({ preMerge }) => preMerge) : [];
  const steps = jobs.flatMap((job) => job.steps);
  for (const { run, via, triggers } of [...steps.filter(looksLikeCheck), ...steps]) {
    const isPreMerge = triggers.includes('proposal') || triggers.includes('merge-queue');
    const check = isPreMerge ? realCheckIn(facts.graph.follow(run, via), folders, facts) : undefined;
    if (check) return check;
  }
  return undefined;
}
