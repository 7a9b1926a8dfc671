// The public API, which keeps working in every later version.

export type { CiReader } from '../catalog/ci/types.js';
export type { TaskRunner } from '../catalog/runners/types.js';
export type { ToolRow } from '../catalog/tools/types.js';
export { groupBy, unique, uniqueBy } from '../collections.js';
export { type Config, defineConfig, definePlugin } from '../config/types.js';
export type { Facts } from '../facts/published.js';
export {
  allOf,
  type Citable,
  cite,
  type Evidence,
  type Location,
} from '../model/evidence.js';
export { type Blocker, defineBlocker } from '../model/policy.js';
export type { Finding, Formatter, Report } from '../model/report.js';
export type { Fix, Problem } from '../model/rule.js';
export type { Level } from '../model/taxonomy.js';
export { isWithin } from '../paths.js';
export { countOf, excerpt, listOf } from '../text.js';
export { defineRule, type Rule, type RuleContext } from './rule.js';
