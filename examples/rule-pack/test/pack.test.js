import { test } from 'node:test';
import { RuleTester } from 'fluency-lint';
import pack from '../index.js';

const stage = (settings) => ({ 'conveyor.yml': `stages:\n  verify: { ${settings}, run: [cook check] }\n` });

new RuleTester({ test, plugins: [pack] }).run('acme/job-timeout', pack.rules['job-timeout'], {
  valid: [
    { name: 'a short limit', files: stage('on: review, minutes: 10') },
    { name: 'a job that runs after merge', files: stage('on: main') },
  ],
  invalid: [
    {
      name: 'no limit',
      files: stage('on: review'),
      findings: [{ messageId: 'unbounded', path: 'conveyor.yml', line: 2 }],
    },
    {
      name: 'a limit above the option',
      files: stage('on: review, minutes: 10'),
      options: { mostMinutes: 5 },
      findings: [{ messageId: 'unbounded', includes: '5 minutes' }],
    },
  ],
});
