import assert from 'node:assert/strict';
import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/context-map/broken-command/rule.js';
import { reportOf } from '../../support/claims.js';
import { commit, createRepository } from '../../support/repository.js';

const PROJECT = {
  'go.mod': 'module ferry\n',
  'fares/fares_test.go': 'package fares\n\nfunc TestPeakFare(t *testing.T) {}\n',
  'pyproject.toml':
    '[project]\nname = "ferry"\n[project.optional-dependencies]\nweb_ui = []\n[dependency-groups]\ndev = []\n',
  'tests/test_tides.py': '@pytest.mark.slow\ndef test_spring_tide():\n    assert tide()\n',
  'package.json': JSON.stringify({ workspaces: ['apps/*'] }),
  'apps/kiosk/package.json': JSON.stringify({ name: '@ferry/kiosk', scripts: { test: 'vitest' } }),
  'Cargo.toml': '[package]\nname = "engine"\n',
};
const withCommand = (command) => ({ ...PROJECT, 'AGENTS.md': `Before you commit, run \`${command}\`.\n` });

const SOUND = [
  'go test ./... -run Peak',
  "go test ./fares -run '^TestPeakFare$/weekend'",
  'go test ./... -run TestName',
  'go test ./... -run <name>',
  'uv run pytest -m "slow and not live" -k spring',
  'pytest -m "not live"',
  'pytest tests/test_tides.py::test_spring_tide',
  'pip install -e ".[web-ui]"',
  'uv sync --group dev',
  'uv run ferry --group night',
  'pnpm --filter kiosk test',
  'pnpm --filter ./apps/kiosk test',
  'pnpm --filter <package> test',
  'npm ci --include dev',
  'cargo test -p engine',
];

const EMPTY = {
  'go test ./fares -run TestNightFare': 'no test `TestNightFare`',
  'python -m pytest -m live': 'marker `live`',
  'pytest -k neap': 'no test `neap`',
  'pytest tests/test_tides.py::test_neap_tide': 'no test `test_neap_tide`',
  'pip install -e ".[dev]"': 'no extra `dev`',
  'uv sync --group docs': 'no dependency group `docs`',
  'corepack yarn workspace office test': 'no package `office`',
  'npm test -w office': 'no package `office`',
  'yarn workspce kiosk test': 'no command `workspce`',
  'cargo clippy -p rudder': 'no package `rudder`',
};

new RuleTester({ test }).run('context-map/broken-command', rule, {
  valid: [
    ...SOUND.map((command) => ({ name: command, files: withCommand(command) })),
    {
      name: 'the name of a test in an example',
      files: { ...PROJECT, 'AGENTS.md': 'Run a single test with `go test ./... -run TestLogin`.\n' },
    },
  ],
  invalid: Object.entries(EMPTY).map(([command, includes]) => ({
    name: command,
    files: withCommand(command),
    findings: [{ messageId: 'selectsNothing', line: 1, includes }],
  })),
});

test('a slash command is reported when git shows its removal, and nothing defines it now', async () => {
  const root = createRepository({
    'CLAUDE.md': 'Use `/ship:fast now`, `/plan` and `/clear`.\n',
    '.claude/commands/ship/fast.md': 'Ship.\n',
    '.claude/commands/plan.md': 'Plan.\n',
  });
  commit(root, { '.claude/commands': null, '.claude/skills/plan/SKILL.md': '---\ndescription: Plans.\n---\nPlan.\n' });
  const { findings } = await reportOf('context-map/broken-command', root);
  assert.deepEqual(
    findings.map(({ severity, message }) => `${severity} ${message}`),
    ['warn The command `/ship:fast` was removed.'],
  );
});

test.run();
