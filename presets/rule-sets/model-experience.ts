import continuity from '../../rules/mx/continuity.js';
import convergence from '../../rules/mx/convergence.js';
import frictionTickets from '../../rules/mx/friction-tickets.js';
import goldenPath from '../../rules/mx/golden-path.js';
import type { RuleSet } from './types.js';

// They report figures, and no figure is good or bad, so they stay notes in `strict`.
export const modelExperience: RuleSet = {
  'mx/friction-tickets': [frictionTickets, 'info', 'info'],
  'mx/golden-path': [goldenPath, 'info', 'info'],
  'mx/continuity': [continuity, 'info', 'info'],
  'mx/convergence': [convergence, 'info', 'info'],
};
