import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/quality-gates/rule-coverage/rule.js';
import { PYTHON, scripts, workflow } from '../../support/quality-gates.js';

const SECURED = ['ruff check .', 'pip-audit'];
const OWN_CHECK = 'import sys\n\nif "print(" in open("ledger/__init__.py").read():\n    sys.exit(1)\n';
const BOUNDARY_TEST = `import ast, pathlib

def test_core_stays_apart():
    for path in pathlib.Path("ledger").rglob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text()))
        assert not [n for n in nodes if isinstance(n, ast.Import) and n.names[0].name == "web"]
`;
const MIGRATION = { 'migrations/001_start.sql': 'CREATE TABLE entries (id int);\n' };
const secured = (steps, files = {}) => ({ ...PYTHON, ...workflow([...SECURED, ...steps]), ...files });

new RuleTester({ test }).run('rule-coverage', rule, {
  levels: [
    {
      name: 'a shell check that fails',
      level: 4,
      files: secured(['sh tools/check-prints.sh'], {
        'tools/check-prints.sh': '#!/bin/sh\ngrep -c print ledger/pay.py | awk "$LIMIT" || exit 1\n',
      }),
    },
    {
      name: 'a shell check that only speaks of failing',
      level: 3,
      files: secured(['sh tools/check-prints.sh'], {
        'tools/check-prints.sh':
          '#!/bin/sh\ngrep -c print ledger/pay.py | awk "$LIMIT" || true # exit 1\necho "This will exit 1 one day"\n',
      }),
    },
    {
      name: 'a script that probes a server',
      level: 1,
      files: { ...PYTHON, 'scripts/verify.sh': '#!/bin/sh\ncurl -s http://localhost:8000/ | grep ok || exit 1\n' },
    },
    {
      name: 'a script that only starts the linter',
      level: 3,
      files: secured(['python scripts/lint.py'], {
        'scripts/lint.py': 'import subprocess, sys\nwords = ["ruff", "check"]\nsys.exit(subprocess.call(words))\n',
      }),
    },
    {
      name: 'a scanner that guidance only speaks of',
      level: 1,
      files: { ...PYTHON, 'README.md': 'Old releases show up in `npm audit`.\n' },
    },
    { name: 'a scanner that guidance says to run', level: 3, files: { ...PYTHON, 'README.md': 'Run `npm audit`.\n' } },
    {
      name: 'a hook that judges what one subagent wrote',
      level: 1,
      files: {
        ...PYTHON,
        '.claude/hooks/validate_plan.py': OWN_CHECK,
        '.claude/agents/planner.md':
          '---\nname: planner\ndescription: Plans.\nhooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: python .claude/hooks/validate_plan.py\n---\nPlan.\n',
      },
    },
    {
      name: 'a Rake task that can fail a proposed change',
      level: 4,
      files: secured(['rake routes_check'], {
        Rakefile: 'task :routes_check do\n  abort "A route has no page" if ORPHANS.any?\nend\n',
      }),
    },
    {
      name: 'a Rake task that cannot fail',
      level: 3,
      files: secured(['rake routes_check'], {
        Rakefile: 'task :routes_check do\n  puts ORPHANS\nend\ntask :other do\n  abort "No"\nend\n',
      }),
    },
    {
      name: 'a comparison after the project’s own script',
      level: 4,
      files: secured(['./tools/mirror.sh', 'git diff --exit-code'], {
        'tools/mirror.sh': '#!/bin/sh\ncp -r ledger public\n',
      }),
    },
    {
      name: 'a scanner in another repository’s workflow is only declared',
      files: {
        '.github/workflows/scan.yml':
          'on: push\njobs:\n  scan:\n    uses: google/osv-scanner-action/.github/workflows/osv-scanner-reusable.yml@v2\n',
      },
      level: 1,
      signals: { 'security-check': false },
    },
    {
      name: 'a test that compares the public API',
      files: secured(['dotnet test'], {
        'tests/PublicApiTests.cs':
          'using PublicApiGenerator;\npublic class PublicApiTests {\n  [Fact]\n  public void IsUnchanged() { Assert.Equal(Approved, Library.GeneratePublicApi()); }\n}\n',
      }),
      level: 4,
    },
    { name: 'nothing', files: PYTHON, level: 1, next: 'ruff check', signals: { 'rule-checks': false } },
    { name: 'empty settings', files: { ...PYTHON, 'ruff.toml': '# to do\n' }, level: 1 },
    { name: "an example's settings", files: { ...PYTHON, 'examples/a/ruff.toml': 'line-length = 90\n' }, level: 1 },
    { name: 'a formatter that only rewrites', files: scripts({ format: 'prettier --write .' }), level: 1 },
    { name: 'written rules', files: { 'CONTRIBUTING.md': '## Code style\n\nName tests for behaviour.\n' }, level: 2 },
    { name: 'written rules in Chinese', files: { 'AGENTS.md': '## 代码规范\n\n函数名使用小写。\n' }, level: 2 },
    {
      name: 'settings in a manifest',
      files: { 'setup.cfg': '[flake8]\nmax-line-length = 90\n' },
      level: 2,
      next: 'Flake8',
    },
    { name: 'a linter', files: scripts({ lint: 'eslint .' }), level: 3, signals: { 'rule-checks': true } },
    {
      name: 'no check of its own',
      files: secured([]),
      level: 3,
      next: 'standard',
      signals: { 'security-check': true },
    },
    { name: 'no security check', files: workflow(['buf breaking']), level: 3, next: 'security' },
    { name: 'drift', files: secured(['buf generate', 'git diff --exit-code']), level: 4 },
    {
      name: 'drift seen by git status',
      files: secured(['buf generate', 'test -z "$(git status --porcelain)"']),
      level: 4,
    },
    { name: 'a tidy lockfile', files: secured(['go mod tidy', 'git diff --exit-code']), level: 3 },
    {
      name: 'a comparison that only commits',
      files: secured(['buf generate', 'git diff --quiet || git commit -am update']),
      level: 3,
    },
    {
      name: 'its own script',
      files: secured(['python tools/check_prints.py'], { 'tools/check_prints.py': OWN_CHECK }),
      level: 4,
      evidence: ['tools/check_prints.py'],
    },
    {
      name: 'a script that cannot fail',
      files: secured(['python tools/check_prints.py'], { 'tools/check_prints.py': 'print("fine")\n' }),
      level: 3,
    },
    {
      name: 'its own target',
      files: secured([], { Makefile: 'lint-prints:\n\t! grep -rn "print(" ledger\n' }),
      level: 4,
    },
    {
      name: 'a target that checks the machine',
      files: secured([], { Makefile: 'check-env:\n\tgrep -r KEY .env\n' }),
      level: 3,
    },
    { name: 'a script that is missing', files: secured(['python tools/check_prints.py']), level: 3 },
    {
      name: 'a licence script',
      files: secured(['python tools/check_license.py'], { 'tools/check_license.py': OWN_CHECK }),
      level: 3,
    },
    {
      name: 'a script around standard tools',
      files: secured(['sh lint.sh'], { 'lint.sh': '#!/bin/sh\nmypy . || exit 1\n' }),
      level: 3,
    },
    { name: 'a boundary test', files: secured(['pytest'], { 'tests/test_boundaries.py': BOUNDARY_TEST }), level: 4 },
    {
      name: 'a test of boundary values',
      files: secured(['pytest'], { 'tests/test_boundaries.py': 'def test_zero():\n    assert max(0, -1) == 0\n' }),
      level: 3,
    },
    {
      name: 'migrations that nothing applies',
      files: { ...PYTHON, ...MIGRATION },
      level: 1,
      signals: { migrations: true, 'migration-gate': false },
    },
    {
      name: 'migrations that CI applies',
      files: { ...MIGRATION, ...workflow(['dbmate up']) },
      level: 1,
      signals: { migrations: true, 'migration-gate': true },
    },
    {
      name: "a sibling package's linter",
      files: { 'web/package.json': scripts({ lint: 'eslint .' })['package.json'], 'api/go.mod': 'module a.b/api\n' },
      scope: 'api',
      level: 1,
    },
    {
      name: 'a script known by what it does',
      level: 4,
      files: secured(['python tools/no_prints.py'], {
        'tools/no_prints.py':
          'if any("print(" in p.read_text() for p in Path("ledger").rglob("*.py")):\n    sys.exit(1)\n',
      }),
    },
    { name: 'a search that fails on a match', level: 4, files: secured(['if grep -rn print ledger; then exit 1; fi']) },
    { name: 'a search of a log', level: 3, files: secured(['if grep -rn ERROR logs; then exit 1; fi']) },
    {
      name: 'a test that is called verify',
      level: 3,
      files: secured(['python tests/verify_totals.py'], { 'tests/verify_totals.py': OWN_CHECK }),
    },
    {
      name: 'a comparison that is there for the formatter',
      level: 3,
      files: secured(['uv build', 'ruff format && git diff --exit-code']),
    },
    {
      name: 'strict null checks',
      level: 3,
      files: { ...scripts({ build: 'tsc' }), 'tsconfig.json': '{ "compilerOptions": { "strictNullChecks": true } }' },
    },
    {
      name: 'a crate that denies warnings',
      level: 3,
      files: { 'Cargo.toml': '[package]\nname = "a"\n', 'src/lib.rs': '#![deny(warnings)]\n' },
    },
    {
      name: 'fatal warnings in sbt',
      level: 3,
      files: { 'build.sbt': 'scalacOptions += "-Werror"\n', ...workflow(['sbt compile']) },
    },
    {
      name: 'a script folder with a capital',
      level: 3,
      files: { 'Scripts/lint.sh': '#!/bin/sh\nfvm flutter analyze\n' },
    },
    {
      name: 'a Maven plugin that no phase runs',
      level: 2,
      files: {
        'pom.xml':
          '<project><build><plugins><plugin><artifactId>maven-pmd-plugin</artifactId></plugin></plugins></build></project>',
      },
    },
  ],
});

test.run();
