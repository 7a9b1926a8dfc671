import mergeAcceptance from '../../rules/change-safety/merge-acceptance/rule.js';
import sideEffects from '../../rules/change-safety/side-effects/rule.js';
import unguardedSideEffect from '../../rules/change-safety/unguarded-side-effect.js';
import validationAfterMerge from '../../rules/change-safety/validation-after-merge.js';
import sharedCredentials from '../../rules/environment/shared-credentials/rule.js';
import type { RuleSet } from './types.js';

export const delivery: RuleSet = {
  'change-safety/merge-acceptance': [mergeAcceptance, 'info'],
  'change-safety/side-effects': [sideEffects, 'info'],
  'change-safety/unguarded-side-effect': [unguardedSideEffect, 'info'],
  'change-safety/validation-after-merge': [validationAfterMerge, 'warn'],
  'environment/shared-credentials': [sharedCredentials, 'info'],
};
