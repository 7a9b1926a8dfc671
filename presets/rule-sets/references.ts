import brokenCommand from '../../rules/context-map/broken-command/rule.js';
import deadReference from '../../rules/context-map/dead-reference/rule.js';
import deadSymbol from '../../rules/context-map/dead-symbol/rule.js';
import wrongTool from '../../rules/context-map/wrong-tool/rule.js';
import wrongVersion from '../../rules/context-map/wrong-version/rule.js';
import type { RuleSet } from './types.js';

export const references: RuleSet = {
  'context-map/dead-reference': [deadReference, 'warn'],
  'context-map/broken-command': [brokenCommand, 'warn'],
  'context-map/dead-symbol': [deadSymbol, 'warn'],
  'context-map/wrong-version': [wrongVersion, 'warn'],
  'context-map/wrong-tool': [wrongTool, 'warn'],
};
