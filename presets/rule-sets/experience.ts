import branchProtection from '../../rules/ax/branch-protection/rule.js';
import owners from '../../rules/ax/owners.js';
import tests from '../../rules/ax/tests.js';
import validation from '../../rules/ax/validation/rule.js';
import type { RuleSet } from './types.js';

export const experience: RuleSet = {
  'ax/tests': [tests, 'info'],
  'ax/validation': [validation, 'info'],
  // These depend on the host and on how a team is organised, so only `ax` asks for them.
  'ax/owners': [owners, 'off'],
  'ax/branch-protection': [branchProtection, 'off'],
};
