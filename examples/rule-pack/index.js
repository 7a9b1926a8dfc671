import { defineBlocker, definePlugin } from 'fluency-lint';
import { conveyor } from './conveyor.js';
import { jobTimeout } from './job-timeout.js';
import { recipes } from './recipes.js';

export default definePlugin({
  name: 'acme',
  rules: {
    'job-timeout': jobTimeout,
    runbook: { file: 'docs/runbook.md', severity: 'info', cost: 'Nobody on call knows how to roll this service back.' },
  },
  presets: {
    recommended: { rules: { 'acme/job-timeout': ['warn', { mostMinutes: 30 }] } },
  },
  tools: [{ command: 'acme-ci check', effects: ['lint', 'secret-scan'] }],
  ciReaders: [conveyor],
  taskRunners: [recipes],
  blockers: [
    defineBlocker({
      id: 'no-security-check',
      cap: 2,
      check: (standing) =>
        standing.has('security-check') ? undefined : { message: 'Acme asks for a security check.' },
    }),
  ],
  formatters: {
    summary: ({ score, ladder, findings }) => `score=${score} level=${ladder?.level} findings=${findings.length}\n`,
  },
});
