import gateCannotFail from '../../rules/quality-gates/gate-cannot-fail/rule.js';
import gateStrength from '../../rules/quality-gates/gate-strength.js';
import hookOnlyCheck from '../../rules/quality-gates/hook-only-check.js';
import repairPath from '../../rules/quality-gates/repair-path/rule.js';
import ruleCoverage from '../../rules/quality-gates/rule-coverage/rule.js';
import scanCannotFail from '../../rules/quality-gates/scan-cannot-fail.js';
import unauditedSuppressions from '../../rules/quality-gates/unaudited-suppressions.js';
import uncheckedDrift from '../../rules/quality-gates/unchecked-drift/rule.js';
import unusedLinter from '../../rules/quality-gates/unused-linter/rule.js';
import type { RuleSet } from './types.js';

export const checks: RuleSet = {
  'quality-gates/rule-coverage': [ruleCoverage, 'info'],
  'quality-gates/gate-strength': [gateStrength, 'info'],
  'quality-gates/repair-path': [repairPath, 'info'],
  'quality-gates/unused-linter': [unusedLinter, 'info'],
  'quality-gates/gate-cannot-fail': [gateCannotFail, 'warn'],
  'quality-gates/scan-cannot-fail': [scanCannotFail, 'info'],
  'quality-gates/hook-only-check': [hookOnlyCheck, 'info'],
  'quality-gates/unaudited-suppressions': [unauditedSuppressions, 'info'],
  'quality-gates/unchecked-drift': [uncheckedDrift, 'info'],
};
