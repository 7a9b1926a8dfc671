import { defineRule } from 'fluency-lint';

export const jobTimeout = defineRule({
  meta: {
    kind: 'problem',
    capability: 'fast-feedback',
    family: 'test-surface',
    docs: { description: 'Each CI job that runs before merge has a short time limit.' },
    schema: { mostMinutes: { type: 'integer', minimum: 1 } },
    defaultOptions: { mostMinutes: 60 },
    messages: {
      unbounded: {
        message: 'The job `{{job}}` may run for more than {{mostMinutes}} minutes.',
        cost: 'An agent that waits for a hung job gets no feedback.',
        repair: 'Give the job a time limit of {{mostMinutes}} minutes or less.',
      },
    },
  },
  check({ facts, options: { mostMinutes }, report }) {
    for (const { name, location, preMerge, timeoutMinutes = Number.POSITIVE_INFINITY } of facts.ci.jobs) {
      if (preMerge && timeoutMinutes > mostMinutes) {
        report({ messageId: 'unbounded', data: { job: name, mostMinutes }, location, key: name });
      }
    }
  },
});
