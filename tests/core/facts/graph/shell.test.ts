import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { reportOf } from '../../../support/samples.js';
import { follow, lines, manifest, reached } from './support.js';

const WRAPPED = [
  ['npx --yes eslint@9 .', 'eslint .'],
  ['npx -p typescript tsc', 'tsc'],
  ['npx @biomejs/biome ci', 'biome ci'],
  ['pnpm exec eslint .', 'eslint .'],
  ['pnpm dlx knip', 'knip'],
  ['yarn eslint .', 'eslint .'],
  ['./node_modules/.bin/jest', 'jest'],
  ['php vendor/bin/phpunit', 'phpunit'],
  ['uv run --with ruff --frozen ruff check', 'ruff check'],
  ['uvx ruff==0.5.0 check', 'ruff check'],
  ['poetry run python3.12 -W error -m pytest -q', 'pytest -q'],
  ['pdm run pytest', 'pytest'],
  ['python -m coverage run --source app -m pytest', 'pytest'],
  ['$VENV/bin/mypy src', 'mypy src'],
  ['$PYTHON -m pytest', 'pytest'],
  ['bundle exec rspec', 'rspec'],
  ['go run honnef.co/go/tools/cmd/staticcheck@latest ./...', 'staticcheck ./...'],
  ['go run ./cmd/server', 'go run ./cmd/server'],
  ['docker compose -f ci.yml run --rm -e CI=1 web pytest', 'pytest'],
  ['docker run --rm -v "$PWD:/src" image:1 sh -c "go vet"', 'go vet'],
  ['docker run --rm -i hadolint/hadolint:v2 < Dockerfile', 'hadolint'],
  ['python -Im pytest', 'pytest'],
  ['if ($IsWindows) {\n  dotnet test\n}', 'dotnet test'],
  ['sudo env A=1 timeout 5m xvfb-run -a jest', 'jest'],
  ['cross-env NODE_ENV=test dotenv -e .env -- c8 mocha', 'mocha'],
  ['nix develop .#ci -c cargo test', 'cargo test'],
  ['mise exec node@22 -- vitest', 'vitest'],
  ['echo a | xargs -n 1 shellcheck', 'shellcheck'],
  ['bash <<EOF\npytest\nEOF', 'pytest'],
];

for (const [text, expected] of WRAPPED) {
  test(`unwraps ${text}`, async () => assert.equal(await reached(text), [expected]));
}

test('keeps every hop as the chain', async () => {
  const { runs, scripts, tasks } = await follow('npm test', {
    'package.json': manifest({ test: 'make check' }),
    Makefile: lines('check:', '\t@scripts/check.sh'),
    'scripts/check.sh': lines('#!/bin/sh', '', 'uv run pytest'),
  });
  assert.equal(
    runs[0].chain.map(({ path, line, text }) => `${path}:${line} ${text}`),
    ['step:1 npm test', 'package.json:3 make check', 'Makefile:2 scripts/check.sh', 'scripts/check.sh:3 uv run pytest'],
  );
  assert.equal(scripts, ['scripts/check.sh']);
  assert.equal(
    tasks.map((task) => task.command),
    ['npm run test', 'make check'],
  );
});

test('finds the folder of a script and of the repository', async () => {
  const idioms = [
    'cd "$(dirname "$0")/../api"',
    'cd "${0%/*}/../api"',
    'HERE="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"; pushd "$HERE/../api"',
    'cd "$(git rev-parse --show-toplevel)/api"',
    'cd "$CLAUDE_PROJECT_DIR"/api',
    'cd ${{ github.workspace }}/api',
  ];
  for (const idiom of idioms) {
    const runs = await reached('tools/t.sh', { 'tools/t.sh': `${idiom}\npytest`, 'api/a.py': 'x' });
    assert.is(runs.at(-1), 'api: pytest', idiom);
  }
});

test('a subshell keeps its folder to itself', async () => {
  assert.equal(await reached('(cd api; pytest); jest', { 'api/a.py': 'x' }), ['api: pytest', 'jest']);
});

test('expands variables, defaults, arrays and loops', async () => {
  const text = 'A=(-x "-k slow"); T="${TOOL:-pytest}"; for d in a b; do $T "${A[@]}" $d; done';
  assert.equal(await reached(text), ['pytest -x -k slow a', 'pytest -x -k slow b']);
});

test('follows arguments through sourced functions and a dispatch', async () => {
  const files = {
    run: lines(
      '#!/bin/bash',
      '. "$(dirname "$0")/lib.sh"',
      'case "$1" in',
      'lint|l) ruff check;;',
      'test) shift; suite "$@";;',
      'esac',
    ),
    'lib.sh': 'suite() { pytest "$@"; }',
  };
  assert.equal(await reached('./run test -x', files), ['pytest -x']);
  assert.equal(await reached('./run l', files), ['ruff check']);
  assert.equal(
    (await follow('./run', files)).runs.map((run) => run.conditional),
    [true, true],
  );
});

test('a branch sees its own variables and arguments, and leaves the usual ones in place', async () => {
  const step = 'step() { local title=$1; shift; "$@"; }; if [ -n "$A" ]; then step Reset rake db:reset; fi';
  assert.equal(await reached(step), ['rake db:reset']);
  assert.equal(await reached('M=a; if [ -n "$A" ]; then M=b; jest $M; fi; mocha $M'), ['jest b', 'mocha a']);
});

test('a placeholder in a document is a word', async () => {
  const location = { path: 'README.md', line: 1 };
  assert.equal(await reached('TOKEN=<your token> pytest <file> -q', {}, { location }), ['pytest <file> -q']);
});

test('what follows `exit`, and a function that is never called, do not run', async () => {
  assert.equal(await reached('unused() { jest; }\nexit 0\npytest'), []);
});

test('a script that only echoes reaches nothing', async () => {
  const files = { 'a.sh': 'echo "pytest passed"', 'b.py': 'print("pytest passed")' };
  assert.equal(await reached('./a.sh; python b.py', files), []);
});

test('a file is missing only when that is certain', async () => {
  assert.equal(await reached('bash scripts/gone.sh'), ['missing-file scripts/gone.sh']);
  assert.equal(await reached('python tools/gone.py'), ['missing-file tools/gone.py']);
  const doubtful = [
    '[ -f gone.sh ] && ./gone.sh',
    'cd "$ELSEWHERE" && ./gone.sh',
    'curl -o gone.sh "$URL" && sh gone.sh',
    'docker run image ./gone.sh',
    'node dist/gone.js',
    './local/gone.sh',
    './built-program',
  ];
  for (const text of doubtful) {
    const { looseEnds } = await follow(text, { '.gitignore': 'local/' });
    assert.equal(
      looseEnds.filter((end) => end.kind !== 'opaque'),
      [],
      text,
    );
  }
});

test('sees the programs that scripts in other languages start', async () => {
  const files = {
    'a.py': lines(
      'import subprocess, sys',
      '# run(["jest"])',
      'subprocess.run([sys.executable, "-m", "pytest"], check=True)',
    ),
    'b.mjs': lines("execSync('eslint .');", "spawnSync('tsc', ['--noEmit']);"),
    'c.rb': 'system("rubocop -a")',
    'd.ps1': lines('$x = 1', 'dotnet test'),
  };
  assert.equal(await reached('python a.py', files), ['a.py', 'pytest']);
  assert.equal(await reached('node b.mjs', files), ['b.mjs', 'eslint .', 'tsc --noEmit']);
  assert.equal(await reached('ruby c.rb', files), ['c.rb', 'rubocop -a']);
  assert.equal(await reached('pwsh -File ./d.ps1', files), ['d.ps1', 'dotnet test']);
});

test('ends on circles, endless growth and wide fan-out', async () => {
  const circle = { 'package.json': manifest({ a: 'jest && npm run b', b: 'npm run a' }) };
  assert.equal(await reached('npm run a', circle), ['jest', 'opaque npm run a']);
  const growing = { 'grow.sh': './grow.sh "$@" a; ./grow.sh "$@" b' };
  assert.ok((await follow('./grow.sh', growing)).looseEnds.length > 0);
  const levels = Array.from({ length: 25 }, (_, n) => [`s${n}`, `npm run s${n + 1} && npm run s${n + 1}`]);
  assert.equal(
    await reached('npm run s0', { 'package.json': manifest({ ...Object.fromEntries(levels), s25: 'jest' }) }),
    ['jest'],
  );
  assert.equal(
    await reached(`${'( '.repeat(5000)}true${' )'.repeat(5000)}`).then((all) =>
      all.filter((line) => !line.startsWith('opaque')),
    ),
    [],
  );
});

test("a circle and Autoconf's script get no diagnostic, and an own script that is cut short does", async () => {
  const long = 'true\n'.repeat(25_000);
  const { diagnostics } = await reportOf({
    Makefile: 'all:\n\t./configure\n\t$(MAKE) all\n\tsh own.sh\n',
    configure: `#!/bin/sh\n${long}`,
    'configure.ac': 'AC_INIT\n',
    'own.sh': long,
  });
  assert.equal(
    diagnostics.map(({ path, line }) => `${path}:${line}`),
    ['Makefile:4', 'own.sh:1'],
  );
});

test('never throws on broken shell text', async () => {
  const pieces = [
    'if ',
    'then ',
    'fi',
    '$(',
    ')',
    '"',
    "'",
    '`',
    '${',
    '}',
    '|',
    '&&',
    ';',
    '\n',
    'make ',
    'sh -c ',
    '<<A',
    'f() {',
    'f',
    'cd ',
    'case ',
    '\\',
    '__proto__',
    '=',
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join(''));
  const holds = async (text) => (await follow(text)).runs.every((run) => run.location.path === 'step');
  await fc.assert(fc.asyncProperty(texts, holds), { seed: 7, numRuns: 400 });
});

test.run();
