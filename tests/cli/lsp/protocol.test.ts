import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { run } from '../../support/cli.js';
import { startEditor } from '../../support/editor.js';
import { posixTest } from '../../support/platform.js';
import { commit, createRepository, writeFiles } from '../../support/repository.js';

const DEAD = 'context-map/dead-reference';
const GUIDE = '# Shop\n\nTaxes are in `src/tax.js`, by `roundCents`.\n\nRun `make check`, or `npm run lint`.\n';
const SHOP = {
  'AGENTS.md': GUIDE,
  Makefile: 'all: check\n\ncheck:\n\tnpm run lint\n',
  'package.json': '{\n  "name": "shop",\n  "scripts": {\n    "lint": "eslint ."\n  }\n}\n',
  'docs/rates.md': '# Rates\n\nText.\n\n## Reduced rate\n',
  'src/tax.js': '// Rounds with roundCents.\nexport function roundCents(amount) {\n  return amount;\n}\n',
};
const BROKEN = `${GUIDE}\nRead [the plan](docs/plan.md).\n`;

async function withEditor(files, use, flags = []) {
  const root = createRepository({ ...SHOP, ...files });
  const editor = await startEditor(root, flags);
  try {
    await use(editor, root);
  } finally {
    assert.is(await editor.stop(), 0);
  }
}

test('unsaved text is marked at the very words, and closing it clears them', () =>
  withEditor({}, async (editor) => {
    editor.type('AGENTS.md');
    await editor.diagnostics('AGENTS.md', DEAD, 0);
    const added =
      '\n😀 See old/docs/plan.mdx and [it](docs/plan.md), then `npm run lnt`.\n\nAgain: [it](docs/plan.md)\n';
    editor.type('AGENTS.md', `\ufeff${GUIDE}${added}`.replaceAll('\n', '\r\n'));
    const found = await editor.diagnostics('AGENTS.md', DEAD, 3);
    assert.equal(found.map(({ range }) => [range.start.line, editor.textIn('AGENTS.md', range)]).sort(), [
      [6, 'docs/plan.md'],
      [6, 'npm run lnt'],
      [8, 'docs/plan.md'],
    ]);
    assert.is(found.find(({ message }) => message.includes('plan.md')).range.start.character, 34);
    editor.close('AGENTS.md');
    await editor.diagnostics('AGENTS.md', DEAD, 0);
  }));

test('a file that was never saved is checked, and an unsaved task counts', () =>
  withEditor({}, async (editor) => {
    editor.type('CLAUDE.md', 'Run `make audit` before you commit.\n');
    await editor.diagnostics('CLAUDE.md', DEAD);
    editor.type('Makefile', `${SHOP.Makefile}\naudit:\n\tnpm audit\n`);
    await editor.diagnostics('CLAUDE.md', DEAD, 0);
  }));

test('a move on the disk shows in guidance that is not open, and the quick fix mends it', () =>
  withEditor({}, async (editor, root) => {
    editor.type('src/tax.js');
    await editor.diagnostics('src/tax.js', DEAD, 0);
    mkdirSync(join(root, 'src/money'));
    renameSync(join(root, 'src/tax.js'), join(root, 'src/money/vat.js'));
    const [found] = await editor.diagnostics('AGENTS.md', DEAD);
    assert.match(found.message, 'moved to `src/money/vat.js`');

    editor.type('AGENTS.md');
    const [fix] = await editor.actions('AGENTS.md', found);
    assert.is(editor.applied('AGENTS.md', fix), GUIDE.replace('src/tax.js', 'src/money/vat.js'));
    editor.type('AGENTS.md', editor.applied('AGENTS.md', fix));
    await editor.diagnostics('AGENTS.md', DEAD, 0);

    renameSync(join(root, 'src/money/vat.js'), join(root, 'src/tax.js'));
    writeFiles(root, { 'AGENTS.md': GUIDE });
    editor.type('AGENTS.md', `${GUIDE}\n[Taxes](src/money/vat.js)\n`);
    await editor.diagnostics('AGENTS.md', DEAD);
  }));

test('a function that is renamed and saved shows in guidance, before and after its commit', () =>
  withEditor({}, async (editor, root) => {
    editor.type('AGENTS.md');
    await editor.diagnostics('AGENTS.md', DEAD, 0);
    writeFiles(root, { 'src/tax.js': SHOP['src/tax.js'].replaceAll('roundCents', 'roundMoney') });
    const [found] = await editor.diagnostics('AGENTS.md', 'context-map/dead-symbol');
    assert.is(editor.textIn('AGENTS.md', found.range), 'roundCents');
    assert.match(found.message, 'this change renamed it');
    const id = commit(root, {}).slice(0, 7);
    await editor.printed(new RegExp(`commit ${id} renamed it`));
  }));

test('disabling silences a line of prose, a table or code, once it has a reason', () =>
  withEditor({}, async (editor) => {
    const passages = [
      'Read [the plan](docs/plan.md).\n',
      '| Page | Use |\n| --- | --- |\n| [Plan](docs/plan.md) | Goals |\n',
      '1. Check it:\n\n   ```sh\n   npm run lnt\n   ```\n',
    ];
    for (const passage of passages) {
      editor.type('AGENTS.md', `${GUIDE}\n${passage}`);
      const [found] = await editor.diagnostics('AGENTS.md', DEAD);
      const action = (await editor.actions('AGENTS.md', found)).find(({ title }) => title.startsWith('Disable'));
      const bare = editor.applied('AGENTS.md', action);
      editor.type('AGENTS.md', bare);
      await editor.diagnostics('AGENTS.md', 'quality-gates/suppression-comment');
      await editor.diagnostics('AGENTS.md', DEAD);
      editor.type('AGENTS.md', bare.replace('--  -->', '-- The release job writes it. -->'));
      await editor.diagnostics('AGENTS.md', DEAD, 0);
      await editor.diagnostics('AGENTS.md', 'quality-gates/suppression-comment', 0);
    }
  }));

test('hover shows the chain, and definitions lead to paths, headings, tasks and symbols', () => {
  const workflow =
    'on: pull_request\njobs:\n  check:\n    steps:\n      - run: |\n          npx tsc\n          make check || true\n';
  return withEditor({ '.github/workflows/ci.yml': workflow }, async (editor) => {
    editor.type('AGENTS.md', `${GUIDE}\nSee [the rates](docs/rates.md#reduced-rate).\n`);
    const { contents, range } = await editor.ask('hover', 'AGENTS.md', 'make check');
    assert.is(editor.textIn('AGENTS.md', range), 'make check');
    assert.match(contents.value, /`eslint`: lint.*`AGENTS.md:5`.*`Makefile:4`.*`eslint \.` \(`package.json:4`\)/s);
    assert.not.match((await editor.ask('hover', 'AGENTS.md', 'npm run')).contents.value, 'Makefile');
    assert.is(await editor.ask('hover', 'AGENTS.md', 'Run'), null);

    const placesOf = async (word, path = 'AGENTS.md') =>
      (await editor.ask('definition', path, word)).map(({ uri, range: { start } }) => [uri, start.line]);
    assert.equal(await placesOf('src/tax.js'), [[editor.uriOf('src/tax.js'), 0]]);
    assert.equal(await placesOf('the rates'), [[editor.uriOf('docs/rates.md'), 4]]);
    assert.equal(await placesOf('make check'), [[editor.uriOf('Makefile'), 2]]);
    assert.equal(await placesOf('npm run'), [[editor.uriOf('package.json'), 3]]);
    assert.equal(await placesOf('roundCents'), [[editor.uriOf('src/tax.js'), 1]]);
    assert.equal(await placesOf('Taxes'), []);

    editor.type('.github/workflows/ci.yml');
    const step = (await editor.ask('hover', '.github/workflows/ci.yml', 'make check')).contents.value;
    assert.match(step, /`eslint`: lint, and `\|\| true` hides its failure/);
    assert.not.match(step, 'tsc');
    assert.equal(await placesOf('make check', '.github/workflows/ci.yml'), [[editor.uriOf('Makefile'), 2]]);
  });
});

const CODE = `import { writeFileSync } from 'node:fs';
writeFileSync(new URL('.git/ran', import.meta.url), '');
console.log('Not for the protocol');
export default { rules: { '${DEAD}': 'error' } };
`;

test('the repository’s code does not run unless it is trusted', () =>
  withEditor({ 'fluency.config.mjs': CODE }, async (editor, root) => {
    editor.type('AGENTS.md', BROKEN);
    await editor.told(/fluency.config.mjs is code of this repository. Pass --trust/);
    await editor.diagnostics('AGENTS.md', DEAD, 0);
    assert.ok(await editor.ask('hover', 'AGENTS.md', 'make check'));
    assert.not.ok(existsSync(join(root, '.git/ran')));
  }));

test('trusted code runs as it was saved, and a change to it asks for a restart', () => {
  const use = async (editor, root) => {
    editor.type('fluency.config.mjs', 'export default { rules: 3 };\n');
    editor.type('AGENTS.md', BROKEN);
    assert.is((await editor.diagnostics('AGENTS.md', DEAD))[0].severity, 1);
    writeFiles(root, { 'fluency.config.mjs': 'export default {};\n' });
    await editor.told(/fluency.config.mjs has changed. Restart/);
  };
  return withEditor({ 'fluency.config.mjs': CODE }, use, ['--trust']);
});

test('a bad configuration is named, and mending it or writing a baseline takes effect', () =>
  withEditor({ '.fluencyrc.json': '{ "rules": ', 'AGENTS.md': BROKEN }, async (editor, root) => {
    await editor.told(/\.fluencyrc\.json: it does not parse/);
    writeFiles(root, { '.fluencyrc.json': `{ "rules": { "${DEAD}": "info" } }` });
    assert.is((await editor.diagnostics('AGENTS.md', DEAD))[0].severity, 3);
    run([root, '--update-baseline']);
    await editor.diagnostics('AGENTS.md', DEAD, 0);
  }));

test('bad messages get errors, and the server goes on', () =>
  withEditor({}, async (editor) => {
    const failureOf = (...request) =>
      editor.connection.sendRequest(...request).then(assert.unreachable, (error) => error);
    editor.write('Content-Length: 5\r\n\r\n{"id"');
    await editor.printed(/"code":-32700,"message":"The message could not be read/);
    assert.is((await failureOf('no/such', {})).code, -32601);
    assert.match(
      (await failureOf('textDocument/hover', { textDocument: {} })).message,
      'needs a textDocument with a uri',
    );
    assert.is((await failureOf('textDocument/codeAction')).code, -32602);
    editor.connection.sendNotification('textDocument/didOpen', {});
    editor.connection.sendNotification('textDocument/didOpen', { textDocument: { uri: 'untitled:1', text: 'a' } });
    for (const uri of ['untitled:1', 'file://host/%', editor.uriOf('../elsewhere.md'), editor.uriOf('AGENTS.md')]) {
      const request = { textDocument: { uri }, position: { line: 9000, character: 9000 } };
      assert.is(await editor.connection.sendRequest('textDocument/hover', request), null);
    }
    editor.type('AGENTS.md', '\0\0\0');
    editor.type('AGENTS.md', BROKEN);
    await editor.diagnostics('AGENTS.md', DEAD);
  }));

posixTest('with no folder named, a link is checked as its target, and the server ends with its input', async () => {
  const editor = await startEditor(createRepository({ ...SHOP, 'CLAUDE.md': { symlink: 'AGENTS.md' } }), [], {
    rootUri: null,
  });
  editor.type('CLAUDE.md', BROKEN);
  await editor.diagnostics('CLAUDE.md', DEAD).finally(editor.hangUp);
});

test.run();
