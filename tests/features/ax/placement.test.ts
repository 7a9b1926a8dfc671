import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { experienceOf, GUARDS } from '../../support/experience.js';
import { factsOf } from '../../support/facts.js';
import { commit, createRepository } from '../../support/repository.js';
import { assertValid } from '../../support/schemas.js';

const controller = (name, entity, page) =>
  `from flask import render_template\nfrom library.models import ${entity}\n` +
  `def ${name}_page():\n    render_template("${page}")\n`;
const LIBRARY = {
  'pyproject.toml': '[project]\nname = "library"\ndependencies = ["flask"]\n',
  'library/__init__.py': '# The application starts here, and performance matters.\n',
  'library/models.py': 'class Member:\n    name = ""\n\nclass Loan:\n    due = None\n',
  'library/member_controller.py': controller('member', 'Member', 'people/details.html'),
  'library/loan_controller.py': controller('loan', 'Loan', 'loans.html'),
  'library/shelf_controller.py': 'import flask\ndef shelf_page():\n    pass\n',
  'library/fines.py': 'def overdue_fine(days):\n    return days\n',
  'templates/people/details.html': '<h1>{{ member.name }}</h1>\n',
  'templates/loans.html': '<h1>{{ loan.due }}</h1>\n',
  'db/people.sql': 'CREATE TABLE IF NOT EXISTS members (name TEXT);\n',
  'db/lending.sql': 'CREATE TABLE loans (due DATE, member_id INT);\n',
  ...GUARDS.owners,
  ...GUARDS.branchProtection,
  Makefile: 'lint:\n\truff check .\n',
};
const touchedBy = async (task, files = LIBRARY) =>
  (await experienceOf(files, { task })).topFiles.flatMap(({ path, touched }) => (touched ? path : [])).sort();

for (const [task, reach] of [
  ['Rewrite the whole application in Go', 'repository'],
  ['rewrite all of it in another language', 'repository'],
  ['Port the library to Rust, keeping the member pages', 'repository'],
  ['Migrate from Python to TypeScript', 'repository'],
  ['Add type hints across the codebase', 'repository'],
  ['improve the performance of the application', 'local'],
  ['Send each member an invoice by fax through Acme, with retries', 'local'],
]) {
  test(`"${task}" is not easy, and the report says why`, async () => {
    const report = await experienceOf(LIBRARY, { task });
    assertValid('ax', report);
    assert.equal([report.confidence.level, report.confidence.reach], ['low', reach]);
    assert.ok(report.ax < 60, `${report.ax}`);
    assert.match(report.notices[0], reach === 'local' ? 'weakly grounded' : 'whole repository');
  });
}

for (const task of ['cap the overdue fine', 'Rewrite fines.py in Rust', 'show the whole overdue fine']) {
  test(`"${task}" stays with its file`, async () => {
    const { confidence, topFiles, drivers } = await experienceOf(LIBRARY, { task });
    assert.equal([confidence.reach, topFiles[0].path, drivers.filesTouched], ['local', 'library/fines.py', 1]);
    assert.is.not(confidence.level, 'low');
  });
}

test('a task for every file of a kind, or for a library, touches each of them', async () => {
  const controllers = ['loan', 'member', 'shelf'].map((name) => `library/${name}_controller.py`);
  assert.equal(await touchedBy('Add logging to all controllers'), controllers);
  assert.equal(await touchedBy('Replace Flask with Starlette'), controllers);
});

test('a new field touches the entity, its table and its page, and no other table or page', async () => {
  assert.equal(await touchedBy('Add a phone field to Member and show it on the member page'), [
    'db/people.sql',
    'library/member_controller.py',
    'library/models.py',
    'templates/people/details.html',
  ]);
});

test('a common word in a string renders no page', async () => {
  const files = { ...LIBRARY, 'library/members.py': 'from library.models import Member\nMODE = "details"\n' };
  const { topFiles } = await experienceOf(files, { task: 'Add a phone field to members and show it on the page' });
  const page = topFiles.find(({ path }) => path === 'templates/people/details.html');
  assert.is(page.because, 'member_controller.py renders it');
});

test('a task that only mentions an entity leaves its table alone', async () => {
  assert.not.ok((await touchedBy('fix paging in the member controller')).includes('db/people.sql'));
});

test('a file of any kind that usually changes with the likeliest is listed', async () => {
  const root = createRepository(LIBRARY);
  for (const rate of [1, 2, 3]) {
    const code = `${LIBRARY['library/fines.py']}# ${rate}\n`;
    commit(root, { 'library/fines.py': code, 'config/rates.yaml': `daily: ${rate}\n` });
  }
  const { topFiles } = await experienceOf(root, { task: 'cap the overdue fine' });
  assert.is(topFiles.find(({ path }) => path === 'config/rates.yaml')?.because, 'it usually changes with fines.py');
});

test('a file’s own test is listed, and not that of a namesake', async () => {
  const spec = "test('works', () => expect(format(1)).toBe(1));\n";
  const { impact } = await factsOf({
    'package.json': '{}',
    ...Object.fromEntries(['a/format', 'money/format', 'a/format-date'].map((name) => [`src/${name}.js`, 'run();'])),
    ...Object.fromEntries(['a/format', 'money/format', 'a/format-date'].map((name) => [`test/${name}.test.js`, spec])),
  });
  for (const name of ['a/format', 'money/format']) {
    const tests = impact.testsNear(`src/${name}.js`).map(({ location }) => location.path);
    assert.equal(tests, [`test/${name}.test.js`]);
  }
});

test.run();
