export * from './api/index.js';
export { RuleTester } from './testing/rule-tester.js';
