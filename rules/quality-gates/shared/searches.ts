import { type Place, RULE_CHECKS, SECURITY_CHECKS, type Search } from '../../../core/unstable.js';

/** Wherever a command can be defined or run. */
export const COMMAND_PLACES: readonly Place[] = ['tasks', 'hooks', 'ci'];

export const ruleChecksIn = (...places: Place[]): Search => ({ in: places, for: [...RULE_CHECKS, ...SECURITY_CHECKS] });

export const testsOrChecksIn = (...places: Place[]): Search => ({
  in: places,
  for: ['test', ...RULE_CHECKS, ...SECURITY_CHECKS],
});
