import type { DataNode } from '../../../syntax/data/data-node.js';
import { onlyPrintsText } from '../../../syntax/shell/idle-text.js';
import { wholeTextOf } from '../jobs.js';
import type { JobSummary } from '../types.js';
import { isAlwaysTrue } from './conditions.js';
import { stepsIn } from './step-list.js';

export const RUNS_AFTER_SKIP = /\b(?:always|cancelled|failure)\(\)|! ?success\(\)/;
export const FAILS = /\bexit (?:[1-9]|\$|\\")|setFailed|(?:"|\\n|\|\| )false\b|\bthrow\b|"run":"(?:test|\[)/;
const READS_RESULTS = /\bneeds\.[\w*-]+\.result|toJSON\(needs\)/i;
const JUDGING_ACTION = /alls-green/;

function isJudge(step: DataNode): boolean {
  const text = wholeTextOf(step);
  return JUDGING_ACTION.test(step.get('uses').string() ?? '') || (READS_RESULTS.test(text) && FAILS.test(text));
}

/** Expressions in a message do nothing either. */
const isIdle = (step: DataNode): boolean =>
  step.get('uses').string()?.includes('/checkout@') ??
  (step.get('run').exists && onlyPrintsText((step.get('run').string() ?? '').replaceAll('${{', '')));

export function summaryOf(id: string, job: DataNode): JobSummary | undefined {
  const steps = stepsIn(job.get('steps'));
  if (job.get('needs').strings().length === 0 || job.get('outputs').exists || steps.length === 0) return undefined;
  if (!steps.every((step) => isJudge(step) || isIdle(step))) return undefined;
  const condition = job.get('if');
  const text = condition.string() ?? '';
  // Its twin for the other outcome does the judging, or it only announces a failure.
  if (isAlwaysTrue(condition) || (text.includes('failure()') && !steps.some(isJudge))) return undefined;
  const checkName = job.get('name').string() ?? id;
  return { checkName, isSkippedOnFailure: !RUNS_AFTER_SKIP.test(text), judges: steps.some(isJudge) };
}
