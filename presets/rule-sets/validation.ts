import emptyCheck from '../../rules/fast-feedback/empty-check/rule.js';
import modelReviewOnly from '../../rules/fast-feedback/model-review-only.js';
import speedAndActionability from '../../rules/fast-feedback/speed-and-actionability/rule.js';
import unrunTests from '../../rules/fast-feedback/unrun-tests/rule.js';
import validationLayers from '../../rules/fast-feedback/validation-layers/rule.js';
import type { RuleSet } from './types.js';

export const validation: RuleSet = {
  'fast-feedback/validation-layers': [validationLayers, 'info'],
  'fast-feedback/speed-and-actionability': [speedAndActionability, 'info'],
  'fast-feedback/empty-check': [emptyCheck, 'warn'],
  'fast-feedback/unrun-tests': [unrunTests, 'info'],
  'fast-feedback/model-review-only': [modelReviewOnly, 'info'],
};
