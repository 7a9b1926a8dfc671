import { defineRule } from '../../core/unstable.js';

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'artifact-route',
    docs: {
      description: 'The CI, task, hook and agent files parse.',
      details:
        'Reports only a fault that the tool which reads the file would refuse too. It leaves alone fixtures, examples, ' +
        'files with template markers, comments and trailing commas in JSON files whose tools accept them, and the ' +
        'loose indentation that most YAML parsers allow.',
      examples: {
        failing: { '.claude/settings.json': '{ "permissions": { "deny": ["Read(./.env)"] }\n' },
        passing: { '.claude/settings.json': '{ "permissions": { "deny": ["Read(./.env)"] } }\n' },
      },
    },
    messages: {
      malformed: {
        message: 'This file does not parse. {{cause}}',
        cost: 'The tool that reads it fails or skips it, so nothing that it sets up takes effect.',
        repair: 'Correct the syntax at this line.',
      },
    },
  },
  check({ facts, report }) {
    for (const { path, line = 1, message } of facts.malformedFiles) {
      report({ messageId: 'malformed', location: { path, line }, data: { cause: message } });
    }
  },
});
