import deadReference from '../../rules/context-map/dead-reference/rule.js';
import type { RuleSet } from './types.js';

export const references: RuleSet = {
  'context-map/dead-reference': [deadReference, 'warn'],
};
