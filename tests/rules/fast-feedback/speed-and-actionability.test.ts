import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/fast-feedback/speed-and-actionability/rule.js';
import { guide, TESTED, workflow } from '../../support/validation.js';

const HOOKS = {
  '.pre-commit-config.yaml': 'repos:\n  - repo: https://example.com/r\n    hooks:\n      - id: ruff-format\n',
};

new RuleTester({ test }).run('fast-feedback/speed-and-actionability', rule, {
  levels: [
    {
      name: 'only a build',
      files: { Makefile: 'app:\n\tcc app.c\n' },
      level: 1,
      signals: { commands: true, 'local-validation': false },
    },
    { name: 'a check that only CI can run', files: workflow('ci', 'uses: golangci/golangci-lint-action@v6'), level: 1 },
    { name: 'the whole suite', files: TESTED, level: 2, signals: { 'local-validation': true } },
    {
      name: 'a unit-only run',
      files: { ...TESTED, 'tests/unit/test_add.py': TESTED['tests/test_sum.py'], ...guide('pytest tests/unit') },
      level: 3,
    },
    {
      name: 'a linter that CI runs plainly',
      files: { ...TESTED, ...workflow('ci', 'run: ruff check .') },
      level: 3,
      next: 'pytest',
    },
    {
      name: 'one test and a fixer that only CI runs',
      files: { ...TESTED, ...workflow('ci', 'run: ruff check --fix .', 'run: pytest tests/test_sum.py') },
      level: 3,
    },
    { name: 'one test, but no repair', files: { ...TESTED, ...guide('pytest -k adds') }, level: 3, next: 'format' },
    { name: 'one test and a formatter', files: { ...TESTED, ...guide('pytest -k adds', 'ruff format') }, level: 4 },
    {
      name: 'a file left to the reader',
      files: { ...TESTED, ...guide('pytest <test-file>', 'ruff format') },
      level: 4,
    },
    {
      name: 'a task that forwards its arguments',
      files: { ...TESTED, 'tox.ini': '[testenv]\ncommands = pytest {posargs}\n' },
      level: 3,
    },
    {
      name: 'a suite that holds the slower one',
      files: { ...TESTED, ...guide('pytest', 'pytest -m integration') },
      level: 2,
    },
    {
      name: 'a filter in a variable',
      files: {
        ...TESTED,
        Makefile: 'test:\n\tTEST_FILTER="$(F)" pytest\n',
        ...guide('make test F=adds', 'ruff format'),
      },
      level: 4,
    },
    {
      name: 'a variable that picks no test',
      files: { ...TESTED, ...guide('ruff check', 'TEST_VERBOSE=true pytest', 'TEST=1 pytest', 'ruff format') },
      level: 3,
    },
    {
      name: "a runner's own filter, and a way to accept snapshots",
      files: {
        ...TESTED,
        ...guide('pytest --name-filter adds', '# Accept snapshots', 'mv a.received.txt a.approved.txt'),
      },
      level: 4,
    },
    { name: 'a hook that rewrites the changed files', files: { ...TESTED, ...HOOKS }, level: 4 },
  ],
});

test.run();
