import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { scoreWorkspaces } from '../../cli/operations/workspaces.js';
import { assess } from '../../cli/project/assess.js';
import { settingsFor } from '../../cli/project/open.js';
import { briefOf } from '../../core/scoring/brief.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import { run, runJson } from '../support/cli.js';
import { MONOREPOS, workflow } from '../support/monorepos.js';
import { posixTest } from '../support/platform.js';
import { createFolder } from '../support/repository.js';
import { assertValid } from '../support/schemas.js';

const withCi = ({ files, web }) => ({ ...files, '.github/workflows/ci.yml': workflow([web[0]]) });

async function projectOf(files) {
  const snapshot = await openSnapshot({ files });
  return { snapshot, scope: '', settings: await settingsFor(snapshot, '', {}) };
}

for (const [tool, monorepo] of Object.entries(MONOREPOS)) {
  test(`${tool}: each row is what a scan of that package gives`, async () => {
    const project = await projectOf(withCi(monorepo));
    const { packages } = await scoreWorkspaces(project, {});
    assert.equal(
      packages.map(({ path }) => path),
      ['packages/api', 'packages/web'],
    );
    assert.ok(packages[0].score < packages[1].score);
    for (const { path, name: _, ...row } of packages)
      assert.equal(row, briefOf(await assess({ ...project, scope: path }), {}));
  });
}

test('a package inherits the root’s lockfile, guidance and hooks', async () => {
  const guidance =
    '# Shop\n\nA shop that sells tea online.\n\n## Commands\n\nRun `npm test --workspaces` before you commit.\n';
  const full = {
    ...MONOREPOS.npm.files,
    '.nvmrc': '22.1.0\n',
    'AGENTS.md': guidance,
    '.husky/pre-commit': 'gitleaks protect --staged\n',
  };
  const { submetrics } = await assess({ ...(await projectOf(full)), scope: 'packages/api' });
  const cited = submetrics.flatMap(({ evidence }) => evidence.map(({ path }) => path));
  for (const path of ['package-lock.json', 'AGENTS.md', '.husky/pre-commit']) assert.ok(cited.includes(path), path);
  assert.equal(
    cited.filter((path) => path?.startsWith('packages/web')),
    [],
  );
});

test('a project beside a workspace is a package, and one that the workspace leaves out is not', async () => {
  const beside = {
    'app/package.json': '{"name":"app"}',
    'app/a.js': 'x',
    'old/Cargo.toml': '[package]\nname = "old"\n',
  };
  const { packages } = await scoreWorkspaces(await projectOf({ ...MONOREPOS.cargo.files, ...beside }), {});
  assert.equal(
    packages.map(({ path }) => path),
    ['app', 'packages/api', 'packages/web'],
  );
});

test('shared files are read no more often than for one package', async () => {
  const readsOf = async (scan) => {
    const project = await projectOf(withCi(MONOREPOS.pnpm));
    const paths = [];
    const read = (path) => paths.push(path) && project.snapshot.read(path);
    await scan({ ...project, snapshot: Object.create(project.snapshot, { read: { value: read } }) });
    return ['.github/workflows/ci.yml', 'pnpm-workspace.yaml'].map(
      (shared) => paths.filter((path) => path === shared).length,
    );
  };
  assert.equal(
    await readsOf((project) => scoreWorkspaces(project, {})),
    await readsOf((project) => assess({ ...project, scope: 'packages/api' })),
  );
});

test('thresholds hold for each package', () => {
  const root = createFolder(withCi(MONOREPOS.cargo));
  const table = runJson([root, '--workspaces']);
  assertValid('workspaces', table);
  assert.equal([table.status, table.packages[0].name], [0, 'shop-api']);
  const { status, stdout, stderr } = run([root, '--workspaces', '--min-score', String(table.packages[1].score)]);
  assert.is(status, 1);
  assert.match(stdout, /packages\/web +\d+\.\d +L\d/);
  assert.match(stderr, /^fluency-lint: packages\/api: The score [\d.]+ is below the minimum of [\d.]+\n$/);
});

posixTest('a folder’s name stays text', () => {
  const root = createFolder({ ...MONOREPOS.npm.files, 'packages/a|\x1b[31m<b>/package.json': '{"name":"odd"}' });
  assert.match(run([root, '--workspaces', '-f', 'markdown']).stdout, '| `packages/a\\|\ufffd[31m<b>` |');
  assert.match(run([root, '--workspaces']).stdout, 'packages/a|\ufffd[31m<b>');
});

test('a row counts the findings that are silenced', async () => {
  const guide = '<!-- fluency-lint-disable context-map/dead-reference -- planned -->\nSee [the plan](docs/plan.md).\n';
  const project = await projectOf({ ...Object.values(MONOREPOS)[0].files, 'packages/api/AGENTS.md': guide });
  const { packages } = await scoreWorkspaces(project, {});
  assert.equal(
    packages.map(({ suppressed }) => suppressed),
    [1, 0],
  );
});

test('no packages, or a flag for one report, is a usage error', () => {
  const { status, stderr } = run([createFolder({ 'package.json': '{"name":"one"}' }), '--workspaces']);
  assert.equal([status, stderr], [2, 'fluency-lint: --workspaces found no packages in this repository.\n']);
  assert.is(run([createFolder(MONOREPOS.npm.files), '--workspaces', '--fix']).status, 2);
});

test.run();
