import unguardedRiskPath from '../../rules/change-safety/unguarded-risk-path/rule.js';
import boundaryMap from '../../rules/context-map/boundary-map/rule.js';
import cutOffInstructions from '../../rules/context-map/cut-off-instructions/rule.js';
import longEntrypoint from '../../rules/context-map/long-entrypoint.js';
import noBoundaries from '../../rules/context-map/no-boundaries.js';
import noExecutionLoop from '../../rules/context-map/no-execution-loop/rule.js';
import riskRoute from '../../rules/context-map/risk-route/rule.js';
import taskEntrypoint from '../../rules/context-map/task-entrypoint/rule.js';
import affectedRouting from '../../rules/fast-feedback/affected-routing/rule.js';
import type { RuleSet } from './types.js';

export const guidance: RuleSet = {
  'context-map/task-entrypoint': [taskEntrypoint, 'info'],
  'context-map/boundary-map': [boundaryMap, 'info'],
  'context-map/risk-route': [riskRoute, 'info'],
  'fast-feedback/affected-routing': [affectedRouting, 'info'],
  'context-map/long-entrypoint': [longEntrypoint, 'info'],
  'context-map/cut-off-instructions': [cutOffInstructions, 'warn'],
  'context-map/no-execution-loop': [noExecutionLoop, 'info'],
  'context-map/no-boundaries': [noBoundaries, 'info'],
  'change-safety/unguarded-risk-path': [unguardedRiskPath, 'info'],
};
