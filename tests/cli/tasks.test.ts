import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { findRule } from '../../cli/operations/explanation.js';
import { workLeft } from '../../cli/operations/verification.js';
import { tasks } from '../../formatters/tasks.js';
import { CLI, run } from '../support/cli.js';
import { posixTest } from '../support/platform.js';
import { formatted, openFolder } from '../support/project.js';
import { createFolder, createRepository, writeFiles } from '../support/repository.js';
import { DEAD_REFERENCE, failureOf, reportOf, STALE, TIDY } from '../support/samples.js';

const commandsIn = (text) => [...text.matchAll(/^```sh\n(.*)\n```$/gm)].map(([, command]) => command);

async function left(files, id, goal = {}) {
  const { project } = await openFolder(files);
  return workLeft(findRule(id, project.settings.registry), goal, project);
}

test('every finding and recommendation is in a task whose command fails today', async () => {
  const { findings, recommendations, submetrics } = await reportOf(STALE);
  const commands = commandsIn(await formatted(tasks, STALE)).map((command) => command.split(' '));
  const ruleOf = (id) => submetrics.find((submetric) => submetric.id === id)?.ruleId ?? id;
  const wanted = new Set([...findings, ...recommendations].map(({ ruleId }) => ruleId));
  assert.equal([...new Set(commands.map(([, , id]) => ruleOf(id)))].sort(), [...wanted].sort());
  assert.is(commands[0][2], DEAD_REFERENCE);
  for (const [, , id, , level] of commands) {
    assert.not.equal(await left(STALE, id, { level: level && Number(level) }), [], id);
  }
});

test('only the work passes: not another dead path, a comment, a rule turned off or a waiver', async () => {
  const withText = (text) => ({ ...TIDY, 'AGENTS.md': `${TIDY['AGENTS.md']}\n${text}\n` });
  const silenced = withText('<!-- fluency-lint-disable-next-line -- Later. -->\nSee [it](src/coupon.js).');
  assert.match((await left(withText('See [it](src/other.js).'), DEAD_REFERENCE))[0], 'src/other.js');
  assert.match((await left(silenced, DEAD_REFERENCE))[0], '1 finding silenced');
  assert.is((await left({ ...STALE, '.fluencyrc': `rules: { ${DEAD_REFERENCE}: off }` }, DEAD_REFERENCE)).length, 1);
  const waived = { '.fluencyrc': 'notApplicable: { "1.1": No agents here. }' };
  assert.match((await left(waived, '1.1', { level: 3 }))[0], 'is L1, and L3 is wanted');
  assert.match((await left(TIDY, '5.3', { level: 3 }))[0], 'no level here');

  assert.equal(await left(TIDY, DEAD_REFERENCE), []);
  assert.equal(await left(silenced, DEAD_REFERENCE, { maxSilenced: 1 }), []);
  assert.equal(await left(TIDY, '1.1', { level: 3 }), []);
  assert.match(await failureOf(() => left(TIDY, DEAD_REFERENCE, { level: 3 })), 'has no levels');
});

test('a project that depends on the linter is told to run its own copy', async () => {
  const manifest = JSON.stringify({ devDependencies: { 'fluency-lint': '*' } });
  assert.match(await formatted(tasks, { ...STALE, 'package.json': manifest }), '\nnpx --no -- fluency-lint verify ');
});

posixTest('the printed command runs in a shell, for the same package, configuration and baseline', () => {
  const scope = "it's $here";
  const guide = (...names) => ({ [`${scope}/AGENTS.md`]: names.map((name) => `See [it](src/${name}.js).\n`).join('') });
  const root = createRepository({ ...guide('old'), [`${scope}/src/a.js`]: 'export {};\n', 'ci/lint.yaml': '{}' });
  run(['--update-baseline'], { cwd: root });
  writeFiles(root, guide('old', 'coupon'));
  const { stdout } = run([`../${scope}`, '--config', 'lint.yaml', '--format', 'tasks'], { cwd: `${root}/ci` });
  const command = commandsIn(stdout).find((line) => line.includes(DEAD_REFERENCE));
  assert.match(command, '--max-silenced 1 --config ci/lint.yaml');

  const env = {
    ...process.env,
    PATH: createFolder({ 'fluency-lint': { symlink: CLI } }) + delimiter + process.env.PATH,
  };
  const verify = () => spawnSync('sh', ['-c', command], { cwd: root, env, encoding: 'utf8' });
  const before = verify();
  assert.is(before.status, 1);
  assert.match(before.stdout, 'src/coupon.js');
  writeFiles(root, guide('old', 'a'));
  assert.is(verify().status, 0);
});

test.run();
