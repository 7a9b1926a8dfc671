import { cite, defineRule, excerpt, groupBy } from '../../../core/unstable.js';
import { promptsOf } from './prompts.js';

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'environment',
    family: 'environment-reproducibility',
    docs: {
      description: 'Set-up can run without a person at the keyboard.',
      details:
        'It reports a question that set-up always asks. One inside a branch or a loop is left alone, and ' +
        'so is a script that takes arguments, looks for a terminal or for CI, or can finish early.',
      examples: {
        failing: { 'bin/setup': '#!/bin/sh\nread -p "Database name: " name\ncreatedb "$name"\n' },
        passing: { 'bin/setup': '#!/bin/sh\ncreatedb "$USER"\n' },
      },
    },
    messages: {
      prompts: {
        message: '`{{command}}` always waits for input, and has no switch to skip the question.',
        cost: 'An agent has no terminal to answer in, so set-up hangs or carries on with an empty answer.',
        repair: 'Let `{{command}}` take its answer from an argument or a variable, and ask only on a terminal.',
      },
    },
  },

  check(context) {
    const prompts = promptsOf(context.facts);
    for (const [command, lines] of groupBy(prompts, (prompt) => prompt.command)) {
      context.report({
        messageId: 'prompts',
        key: command,
        location: lines[0].location,
        data: { command: excerpt(command) },
        evidence: lines.map((line) => cite(line, `\`${excerpt(line.text)}\` waits for input.`)),
      });
    }
  },
});
