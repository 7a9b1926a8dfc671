import { cite, defineRule, listOf, uniqueBy } from '../../core/unstable.js';
import { entrypointsOf } from './shared/entrypoints.js';
import { loadOf, sizeOf } from './shared/load.js';

const rules = (count: number) => Array.from({ length: count }, (_, index) => `- Rule ${index + 1}.`).join('\n');

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'agent-entrypoint',
    schema: { maxLines: { type: 'integer', minimum: 1 }, maxBytes: { type: 'integer', minimum: 1 } },
    defaultOptions: { maxLines: 200, maxBytes: 27_000 },
    docs: {
      description: 'The file that an agent loads for every task stays short.',
      details:
        'What the file imports counts too, and so do rules that always load. Blank lines do not. Files that lead to ' +
        'the same text are reported once. The defaults leave some room above the 150 lines and 20,000 bytes that ' +
        '`context-map/task-entrypoint` asks for.',
      examples: {
        failing: { 'AGENTS.md': `# Rules\n\n${rules(200)}\n` },
        passing: { 'AGENTS.md': '# Rules\n\nBefore you change the parser, read docs/rules.md.\n\nRun `make test`.\n' },
      },
    },
    messages: {
      tooLong: {
        message: '{{path}} puts {{size}}{{imports}} before an agent on every task.',
        cost: 'Most of it has no bearing on any one task, and it crowds out the instructions that do.',
        repair:
          'Cut {{files}} to the purpose, the commands and the prohibitions. Link to the rest, and say when to read it.',
      },
    },
  },
  check({ facts, options, report }) {
    const long = entrypointsOf(facts)
      .map((entrypoint) => ({ ...entrypoint, load: loadOf(entrypoint, facts) }))
      .filter(({ load }) => load.lines > options.maxLines || load.bytes > options.maxBytes);
    const shortestFirst = long.toSorted((a, b) => a.files.length - b.files.length);
    for (const { path: name, load, location } of uniqueBy(shortestFirst, (entrypoint) => entrypoint.location.path)) {
      const [path = location.path, ...others] = load.files;
      report({
        messageId: 'tooLong',
        location: { path, line: 1 },
        key: 'length',
        data: {
          path: name === path ? path : `${path}, which ${name} leads to,`,
          size: sizeOf(load),
          imports: others.length > 0 ? `, counting ${listOf(others)},` : '',
          files: listOf(load.files),
        },
        evidence: load.files.map((file) => cite({ location: { path: file, line: 1 } }, 'It is loaded for every task.')),
      });
    }
  },
});
