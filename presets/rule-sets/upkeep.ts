import unparsableFile from '../../rules/context-map/unparsable-file.js';
import suppressionComment from '../../rules/quality-gates/suppression-comment.js';
import type { RuleSet } from './types.js';

export const upkeep: RuleSet = {
  'context-map/unparsable-file': [unparsableFile, 'error'],
  'quality-gates/suppression-comment': [suppressionComment, 'warn'],
};
