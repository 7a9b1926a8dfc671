import { cite, defineRule, listOf, uniqueBy } from '../../core/unstable.js';
import { entrypointsOf } from './shared/entrypoints.js';

const rules = (count: number) => Array.from({ length: count }, (_, index) => `- Rule ${index + 1}.`).join('\n');

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'agent-entrypoint',
    schema: { maxLines: { type: 'integer', minimum: 1 } },
    defaultOptions: { maxLines: 200 },
    docs: {
      description: 'The file that an agent loads for every task stays short.',
      details:
        'What the file imports counts too, since the agent loads it all. Files that lead to the same text are ' +
        'reported once. The default of 200 lines leaves some room above the 150 that ' +
        '`context-map/task-entrypoint` asks for.',
      examples: {
        failing: { 'AGENTS.md': `# Rules\n\n${rules(200)}\n` },
        passing: { 'AGENTS.md': '# Rules\n\nBefore you change the parser, read docs/rules.md.\n\nRun `make test`.\n' },
      },
    },
    messages: {
      tooLong: {
        message: '{{path}} puts {{lines}} lines{{imports}} before an agent on every task.',
        cost: 'Most of it has no bearing on any one task, and it crowds out the instructions that do.',
        repair:
          'Cut the entrypoint to its purpose, map, commands and risks. Link to the rest, and say when to read it.',
      },
    },
  },
  check(context) {
    const long = entrypointsOf(context.facts).filter(({ lineCount }) => lineCount > context.options.maxLines);
    const shortestFirst = long.toSorted((a, b) => a.files.length - b.files.length);
    for (const { path: name, files, lineCount, location } of uniqueBy(
      shortestFirst,
      (entrypoint) => entrypoint.location.path,
    )) {
      const path = files[0] ?? location.path;
      const imports = files.length > 1 ? `, counting ${listOf(files.slice(1))},` : '';
      context.report({
        messageId: 'tooLong',
        location: { path, line: 1 },
        key: 'length',
        data: { path: name === path ? path : `${path}, which ${name} leads to,`, lines: lineCount, imports },
        evidence: files.map((file) => cite({ location: { path: file, line: 1 } }, 'It is loaded for every task.')),
      });
    }
  },
});
