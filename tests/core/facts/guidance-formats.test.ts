import assert from 'node:assert/strict';
import fc from 'fast-check';
import { test } from 'uvu';
import { factsOf } from '../../support/facts.js';

const parse = async (path, lines) => (await factsOf({ [path]: lines.join('\n') })).guidance.parse(path);
const outline = ({ blocks }) => blocks.map(({ line, kind, text }) => `${line} ${kind} ${text}`);
const spans = ({ blocks }) =>
  blocks.flatMap((block) => block.spans.map((span) => `${span.line} ${span.kind} ${span.target}`));

test('Markdown keeps exact lines', async () => {
  const document = await parse('a.mdc', [
    '---',
    'globs: *.ts',
    '---',
    '# Title',
    '<!-- `hidden`',
    '',
    '-->',
    '<rules>',
    '1. **Use** `a',
    '   b` and',
    '   [c](c.md), @d.md, me@example.com, src/<name>.ts',
    '</rules>',
    '',
    '| Path | Job |',
    '|---|---|',
    '| `e/` | Runs |',
    '',
    '```Bash title',
    'make',
    '```',
  ]);
  assert.deepEqual(outline(document), [
    '4 heading Title',
    '9 list-item Use `a b`\n and\nc, @d.md, me@example.com, src/<name>.ts',
    '16 table-row `e/` | Runs',
    '19 code make',
  ]);
  assert.deepEqual(spans(document), ['9 code a b', '11 link c.md', '11 import d.md', '16 code e/']);
  const [, item, row, code] = document.blocks;
  assert.deepEqual([item.ordered, row.header, code.language, code.section], [true, ['Path', 'Job'], 'bash', ['Title']]);
  assert.equal(document.frontMatter.get('globs').string(), '*.ts');
});

test('reStructuredText gives the same blocks', async () => {
  const document = await parse('a.rst', [
    'Title',
    '=====',
    '',
    '.. a comment',
    '   with ``hidden``',
    '',
    '- ``src/`` holds `the code <b.rst>`_',
    '',
    'Run::',
    '',
    '    make test',
    '',
    '.. code-block:: console',
    '   :caption: Lint',
    '',
    '   $ tox',
    '',
    '====== =====',
    'Path   Job',
    '====== =====',
    '``e/`` Runs',
    '====== =====',
  ]);
  assert.deepEqual(outline(document), [
    '1 heading Title',
    '7 list-item `src/` holds the code',
    '9 paragraph Run:',
    '11 code make test',
    '16 code $ tox',
    '21 table-row `e/` | Runs',
  ]);
  assert.deepEqual(spans(document), ['7 code src/', '7 link b.rst', '21 code e/']);
});

test('AsciiDoc gives the same blocks', async () => {
  const document = await parse('a.adoc', [
    '= Title',
    ':toc:',
    '// `hidden`',
    '',
    '* `src/` holds link:b.adoc[the code]',
    '',
    '[source,bash]',
    '----',
    'mvn verify',
    '----',
    '|===',
    '|Path |Job',
    '',
    '|`e/`',
    '|Runs',
    '|===',
  ]);
  assert.deepEqual(outline(document), [
    '1 heading Title',
    '5 list-item `src/` holds the code',
    '9 code mvn verify',
    '14 table-row `e/` | Runs',
  ]);
  assert.deepEqual(spans(document), ['5 code src/', '5 link b.adoc', '14 code e/']);
});

test('any mix of markup is read, with every line inside the file', async () => {
  const pieces = [
    '\n',
    '\n\n',
    '    ',
    '- ',
    '```',
    '`',
    '====',
    '----',
    '|===',
    '| a |',
    '<!--',
    '-->',
    '<pre>',
    '::',
  ];
  const words = ['.. code:: sh', '[a](', 'src/a.ts', ')', '├── ', '@b.md', '$ cd ', '\\', '"', '%', '../', '+--+'];
  const texts = fc.array(fc.constantFrom(...pieces, ...words), { maxLength: 40 }).map((parts) => `a ${parts.join('')}`);
  const property = fc.asyncProperty(texts, async (text) => {
    const { guidance, references } = await factsOf({
      'AGENTS.md': text,
      'README.rst': text,
      'CONTRIBUTING.adoc': text,
    });
    assert.equal(guidance.documents.length, 3);
    for (const { path, blocks, lineCount } of guidance.documents) {
      const places = [...blocks, ...references.in(path).map(({ location }) => location)];
      assert.ok(places.every(({ line }) => line >= 1 && line <= lineCount));
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
});

test.run();
