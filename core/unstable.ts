// What the built-in rules use beyond the public API. It is published as `fluency-lint/unstable`, with no promise.

export { lexiconOf } from './catalog/languages/lexicon.js';
export type { Concept, Lexicon } from './catalog/languages/types.js';
export { lazily, memoize, once } from './collections.js';
export { defineAnalysis, WHOLE } from './facts/analysis.js';
export * from './index.js';
