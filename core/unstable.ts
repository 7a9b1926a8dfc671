// What the built-in rules use beyond the public API. It is published as `fluency-lint/unstable`, with no promise.

export {
  createBudget,
  declaredCall,
  directoryFrom,
  environmentAt,
  firstOf,
  flagsOf,
  inheritGates,
  keptOutside,
  linkAt,
  maskAt,
  routeOf,
  scriptsOf,
  stringNodesOf,
  variablesOf,
  wholeTextOf,
  yamlFilesIn,
} from './catalog/ci/jobs.js';
export {
  commonSituations,
  matchesBranch,
  passesBranchFilter,
  type Situation,
  triggersOf,
} from './catalog/ci/situations.js';
export type { CiJobDraft, CiStepDraft, CiSystem, Trigger, UnreadPart, UnreadPartDraft } from './catalog/ci/types.js';
export type { Host } from './catalog/hosts/types.js';
export { lexiconOf } from './catalog/languages/lexicon.js';
export { splitSentences } from './catalog/languages/sentences.js';
export type { Concept, Lexicon } from './catalog/languages/types.js';
export { lazily, memoize, once } from './collections.js';
export type { AcceptanceItem } from './facts/acceptance/types.js';
export { defineAnalysis, WHOLE } from './facts/analysis.js';
export type { Command } from './facts/commands/types.js';
export { isForOneTask } from './facts/guidance/discovery.js';
export type { Guidance, GuidanceDocument } from './facts/guidance/types.js';
export * from './index.js';
export { baseName, directoryOf } from './paths.js';
export { interpolate, type Lookup, mayHold, placeholder } from './syntax/ci-expression.js';
export { SOME_TEXT } from './syntax/ci-values.js';
export type { Block } from './syntax/markup/types.js';
