import type { Policy, Standing } from '../core/model/policy.js';
import { hasExternalCi, hasMergeChecks } from './blockers.js';

function ofChecks(standing: Standing): string {
  const { has, mayBeHigher } = standing;
  if (!has('tests')) {
    return mayBeHigher('3.1')
      ? 'No tests could be seen, though part of what might hold them is unknown.'
      : 'No real tests were found, so an agent cannot tell whether its change works.';
  }
  if (hasMergeChecks(standing)) return 'There are tests, and changes are checked before they merge.';
  return hasExternalCi(standing) || mayBeHigher('5.2') || mayBeHigher('4.2')
    ? 'There are tests, and what checks a change before it merges could not be told.'
    : 'There are tests, but nothing was found to run them before a change merges.';
}

function ofInstructions({ isBelow, has, mayBeHigher }: Standing): string {
  if (isBelow('1.1', 3) && mayBeHigher('1.1')) return 'The instructions for agents could not all be read';
  if (isBelow('1.1', 2)) return 'Agents get no instructions';
  if (!isBelow('1.1', 3)) return 'Agents get short, usable instructions';
  if (has('long-instructions')) return 'Agents get instructions that are too long';
  return has('agent-routing')
    ? 'Agents get instructions that are stale or thin'
    : 'Agents get no entrypoint that says what to run';
}

function ofGuards({ isBelow, mayBeHigher }: Standing): string {
  if (!isBelow('5.1', 3)) return 'a committed guard can stop a risky action';
  return mayBeHigher('5.1') ? 'what can stop them could not be told' : 'no guard against a risky action was found';
}

/** Answers three questions: can a change be checked, is an agent told how to work here, and can anything stop it? */
export const verdict: Policy['verdict'] = (standing) =>
  `${ofChecks(standing)} ${ofInstructions(standing)}, and ${ofGuards(standing)}.`;
