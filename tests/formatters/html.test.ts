import { join } from 'node:path';
import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { excerpt } from '../../core/text.js';
import { badge } from '../../formatters/badge.js';
import { html } from '../../formatters/html/markup.js';
import { htmlReport } from '../../formatters/html/report.js';
import { run, runJson } from '../support/cli.js';
import { BARE_CONTEXT, formatted, openFolder } from '../support/project.js';
import { createFolder, createRepository, git } from '../support/repository.js';
import { DEAD_REFERENCE, reportOf, STALE, TIDY } from '../support/samples.js';

function textOfXml(source) {
  let text = '';
  const parser = new SaxesParser();
  parser.on('text', (piece) => {
    text += piece;
  });
  parser.write(source).close();
  return text;
}

test('any value is text in a template, and well-formed as XML', () => {
  const anyText = fc.string({ unit: fc.oneof(fc.constantFrom(...'<>&"\'\0\ud800\uffff'.split('')), fc.string()) });
  fc.assert(
    fc.property(anyText, (text) => {
      const { source } = html`<p title="${text}">${text}</p>`;
      textOfXml(source);
      assert.is(source.match(/[<>"]/g).join(''), '<""><>');
    }),
    { seed: 1 },
  );
  assert.is(textOfXml(html`<p>${'a<b> & "c"'}${0}${false}${[html`<i>d</i>`, '<e>']}</p>`.source), 'a<b> & "c"0d<e>');
});

test('the badge gives the level and the score, or the errors where nothing is scored', async () => {
  const report = await reportOf(TIDY);
  const text = textOfXml(badge({ ...report, scope: '</title><script>' }, BARE_CONTEXT));
  assert.match(text, `agent readiness of </title><script>: L${report.ladder.level} · ${report.score.toFixed(1)}`);
  assert.match(badge(await reportOf(STALE, { presets: ['pre-commit'] }), BARE_CONTEXT), '>1 error<');
});

test('a report alone is enough for a page, scored or not', async () => {
  assert.is(htmlReport(await reportOf({}), BARE_CONTEXT).match(/class="tile"/g).length, 15);
  const unscored = htmlReport(await reportOf(STALE, { presets: ['pre-commit'] }), BARE_CONTEXT);
  assert.match(unscored, 'findings only');
  assert.match(unscored, '<code>src/coupon.js</code>');
});

test('shows waivers, overrides and silenced findings', async () => {
  const page = await formatted(htmlReport, {
    ...TIDY,
    'AGENTS.md': `${TIDY['AGENTS.md']}\n<!-- fluency-lint-disable-next-line -- Soon. -->\nSee [it](src/gone.js).\n`,
    '.fluencyrc.yaml': 'notApplicable:\n  "2.3": It keeps no state.\nrules:\n  ax/owners: off\n',
  });
  for (const line of ['1 finding silenced by comments', 'is waived: It keeps no state.', 'rules.ax/owners: off']) {
    assert.match(page, line);
  }
});

test('gives the lines of a place, with secrets masked, unless the file is one of secrets', async () => {
  const { view } = await openFolder({
    'notes.md': 'one\n\nthree\n\tfour\n',
    '.env.example': 'PORT=1\n',
    'api/.npmrc': 'fund=false\n',
    'linked.md': { symlink: '.env.example' },
    'near.yml': 'a: 1\npassword: hunter\n',
    'below.yml': 'password: >\n  hunter\n  two\nb: 2\n',
  });
  assert.equal(view.sourceAt({ path: 'notes.md', line: 3 }), [
    { line: 3, text: 'three' },
    { line: 4, text: '  four' },
  ]);
  for (const path of ['.env.example', 'api/.npmrc', 'linked.md']) {
    assert.is(view.sourceAt({ path, line: 1 }), 'withheld', path);
  }
  const textAt = (path, line) =>
    [view.sourceAt({ path, line })].flat().map((it) => (typeof it === 'string' ? it : it.text));
  assert.equal(textAt('near.yml', 1), ['a: 1', 'password: ***']);
  assert.equal(textAt('below.yml', 3), ['  ***', '  ***', 'b: 2']);
});

test('an excerpt reaches what is quoted, far along its line or below it, and masks it there too', async () => {
  const far = `${'word '.repeat(1000)}API_KEY=hunter22 src/gone.js${' word'.repeat(100)}`;
  const { view } = await openFolder({ 'long.md': `${far}\n`, 'ci.yml': 'run: |\n  a\n  b\n  make gone\n  c\n' });
  const [{ text }] = view.sourceAt({ path: 'long.md', line: 1 }, ['src/gone.js']) as readonly { text: string }[];
  assert.match(text, /^….{50,100}API_KEY=\*\*\* src\/gone\.js.{100}…$/);
  assert.equal(view.sourceAt({ path: 'ci.yml', line: 1 }, ['make gone']).at(-1), { line: 4, text: '  make gone' });
});

test('a shortened quotation leaves no backtick open, wherever it is cut', () => {
  const text = 'Run `npm test` and then `npm run lint` here.';
  for (let length = 2; length < text.length; length += 1) {
    const cut = excerpt(text, length);
    assert.ok(cut.length <= length && cut.split('`').length % 2 === 1, cut);
  }
  assert.is(excerpt(text, 11), 'Run `npm …`');
});

test('a secret reaches the page through no source line, chain or message', async () => {
  const files = {
    ...TIDY,
    'AGENTS.md': 'See [it](src/gone.js), with API_KEY=hunter22.\n\nRun `API_KEY=hunter22 npm test`.\n',
    '.github/workflows/ci.yml': TIDY['.github/workflows/ci.yml'].replace('npm run lint', 'npx eslint --token hunter22'),
  };
  assert.match(JSON.stringify(await reportOf(files)), '--token ***');
  const page = await formatted(htmlReport, files);
  assert.match(page, DEAD_REFERENCE);
  assert.not.match(page, 'hunter22');
});

test('the command writes the same page in any folder, named after the remote and with the trend', () => {
  const earlier = runJson([createFolder({ 'README.md': '# till\n' })]);
  const past = createFolder({ 'march.json': JSON.stringify(earlier) });
  const [page, again] = [1, 2].map(() => {
    const root = createRepository(STALE);
    git(root, 'remote', 'add', 'origin', 'https://ann:hunter@example.com/shop/till.git');
    return run([root, '--format', 'html', '--history', join(past, 'march.json')]).stdout;
  });
  assert.is(page, again);
  assert.match(page, '<h1>shop/till</h1>');
  assert.match(page, 'since march.');
  assert.match(page, 'See [the coupon rules](src/coupon.js).');
  assert.not.match(page, 'hunter');
});

test.run();
