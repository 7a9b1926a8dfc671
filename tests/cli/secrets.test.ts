import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { openPullRequest, runAction } from '../support/action.js';
import { run, runJson } from '../support/cli.js';
import { posixTest } from '../support/platform.js';
import { commit, createFolder, createRepository, git, writeFiles } from '../support/repository.js';

const LEAK = /hunt/;
const WORKFLOW = `on: pull_request
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - run: npm test
      - run: go test \${FLAGS} ./... || true
      - run: if API_TOKEN=hunter22 npx eslint .; then echo clean; fi
      - run: npx tsc --noEmit --project tsconfig.json --outDir build/types/${'a/'.repeat(3)} --db postgres://ann:hunter22@db/shop || true
`;
const FILES = {
  'AGENTS.md': '# Shop\n\nRun `API_TOKEN=hunter22 npm run gone`, and see [the rules](src/gone.js).\n',
  'package.json': JSON.stringify({ name: 'shop', scripts: { test: 'API_TOKEN=hunter22 vitest run' } }, null, 2),
  'src/cart.js': 'export const total = () => 1;\n',
  'src/cart.test.js': "import { total } from './cart.js';\ntest('adds', () => expect(total()).toBe(1));\n",
  'go.mod': 'module shop\n',
  'cart_test.go': 'package shop\n\nfunc TestCart(t *testing.T) { t.Fatal(Cart()) }\n',
  '.github/workflows/ci.yml': WORKFLOW,
  '.fluencyrc.yaml': 'records:\n  run: [API_TOKEN=hunter22 node --version]\n',
};

const textUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join('\n');

posixTest('no format, command or store holds a secret, and the rest of its line stays', () => {
  const root = createRepository({ 'README.md': '# Shop\n' });
  commit(root, FILES);
  const out = createFolder();
  const formats = ['json', 'sarif', 'markdown', 'html', 'github', 'gitlab', 'tasks'];
  const commands = [
    ['--verbose', ...formats.flatMap((name) => ['--format', `${name}:${join(out, name)}`])],
    ['--run', '--save-evidence', join(out, 'records'), '--update-baseline', '--baseline', join(out, 'baseline')],
    ['--print-config'],
    ['explain', '3.1', '--json'],
    ['verify', 'quality-gates/gate-cannot-fail'],
    ['ax', 'cart total', '--json'],
    ['diff', '--base', 'HEAD~', '--json'],
    ['frontier', '--top', '50'],
    ['mx', 'record', 'friction', '--note', 'It needs API_TOKEN=hunter22.'],
    ['fleet', '.', '--format', `html:${join(out, 'site/index.html')}`],
  ];
  for (const args of commands) {
    const { status, stdout, stderr } = run(args, { cwd: root });
    assert.ok(status === 0 || status === 1, stderr);
    assert.not.match(stdout + stderr, LEAK, args.join(' '));
  }
  assert.not.match(textUnder(out) + textUnder(join(root, '.fluency')), LEAK);
  for (const name of ['json', 'html']) {
    const text = readFileSync(join(out, name), 'utf8');
    assert.match(text, 'API_TOKEN=*** vitest run');
    assert.match(text, 'go test ${FLAGS} ./...');
  }
});

test('a secret is not filled into the commands that name its variable', () => {
  const steps = [
    'make lint',
    'mypy --cache ${{ env.DEPLOY_TOKEN }} .',
    'echo start\npytest --password "a hunter" $DEPLOY_TOKEN',
  ];
  const job = { steps: steps.map((text) => ({ run: text })) };
  const root = createRepository({
    '.github/workflows/ci.yml': JSON.stringify({
      on: 'pull_request',
      env: { DEPLOY_TOKEN: 'hunter22' },
      jobs: { job },
    }),
    Makefile: 'API_TOKEN = hunter22\nlint:\n\t-ruff check --remote $(API_TOKEN) .\n',
    'pyproject.toml': '[project]\nname = "shop"\n',
    'tests/test_cart.py': 'def test_cart():\n    assert total() == 1\n',
  });
  const { stdout } = run([root, '--json']);
  assert.not.match(stdout, LEAK);
  assert.match(stdout, 'ruff check --remote ${API_TOKEN} .');
  assert.match(stdout, 'pytest --password *** $DEPLOY_TOKEN');
});

test('a pack’s fix is masked in the report, and applied as it is', () => {
  const pack = `export default { name: 'team', rules: { token: {
    meta: { kind: 'problem', capability: 'change-safety', family: 'permission-boundary', fixable: true,
      docs: { description: 'No tokens.' }, messages: { found: { message: 'A token.', cost: 'It leaks.', repair: 'Remove it.' } } },
    check({ facts, report }) {
      const fix = { kind: 'replace', path: 'run.sh', line: 1, from: 'API_TOKEN=hunter22 ', to: '' };
      if (facts.files.text('run.sh').includes(fix.from)) report({ messageId: 'found', fix });
    } } } };`;
  const root = createRepository({
    'run.sh': 'API_TOKEN=hunter22 make\n',
    'pack.mjs': pack,
    '.fluencyrc.yaml': 'plugins: [./pack.mjs]\nrules:\n  team/token: warn\n',
  });
  const { findings } = runJson([root, '--trust']);
  assert.is(findings.find(({ ruleId }) => ruleId === 'team/token').fix.from, 'API_TOKEN=*** ');
  run([root, '--trust', '--fix']);
  assert.is(readFileSync(join(root, 'run.sh'), 'utf8'), 'make\n');
});

test('the Action masks its log, summary and SARIF', async () => {
  const request = openPullRequest({ 'README.md': '# Shop\n' });
  const event = request.push(FILES);
  const clone = request.checkOut();
  const { stdout, summary } = await runAction(clone, { event, inputs: { 'sarif-file': 'out.sarif' } });
  const text = stdout + summary + readFileSync(join(clone, 'out.sarif'), 'utf8');
  assert.match(text, 'API_TOKEN=***');
  assert.not.match(text, LEAK);
});

test('a line that was stored with its secret still accepts its finding, and is masked at the next write', () => {
  const root = createRepository(FILES);
  run([root, '--update-baseline']);
  const file = join(root, '.fluency-baseline.jsonl');
  const masked = readFileSync(file, 'utf8');
  const unmask = (line) => line.replaceAll('=***', '=hunter22').replace('"fingerprint":"', '"fingerprint":"0');
  const old = masked.replace(/^.*=\*\*\*.*$/gm, unmask);
  assert.match(old, LEAK);
  writeFiles(root, { '.fluency-baseline.jsonl': old });
  assert.equal(runJson([root]).findings, []);
  run([root, '--prune-baseline']);
  assert.is(readFileSync(file, 'utf8'), masked);
});

test('the diff of a dry run leaves a secret nearby out, and still applies', () => {
  const guide = '# Shop\n\nAPI_TOKEN=hunter22\n\nSee [the cart](src/Cart.js).\n\nThat is all.\n';
  const root = createRepository({ 'AGENTS.md': guide, 'src/cart.js': FILES['src/cart.js'] });
  const { stdout } = run([root, '--fix', '--dry-run']);
  assert.not.match(stdout, LEAK);
  git(root, 'apply', join(createFolder({ patch: stdout }), 'patch'));
  assert.is(readFileSync(join(root, 'AGENTS.md'), 'utf8'), guide.replace('Cart.js', 'cart.js'));
});

test.run();
