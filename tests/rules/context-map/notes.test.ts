import assert from 'node:assert/strict';
import { test } from 'uvu';
import { workflow } from '../../support/ci.js';
import { reportOf } from '../../support/claims.js';

const lines = (count, word) => Array.from({ length: count }, (_, index) => `- ${word} rule ${index}.\n`).join('');
const severitiesOf = async (ruleId, files) => (await reportOf(ruleId, files)).findings.map(({ severity }) => severity);

test('an AGENTS.md beside a full CLAUDE.md is a note', async () => {
  const beside = (count) =>
    severitiesOf('context-map/unloaded-agent-file', {
      'AGENTS.md': lines(9, 'Shared'),
      'CLAUDE.md': lines(count, 'Own'),
    });
  assert.deepEqual([await beside(3), await beside(30)], [['warn'], ['info']]);
});

test('a cut-off that loses a few lines is a note', async () => {
  const text = lines(200, 'Shared');
  const cutAt = (size) =>
    severitiesOf('context-map/cut-off-instructions', {
      '.codex/config.toml': `project_doc_max_bytes = ${size}\n`,
      'AGENTS.md': text,
    });
  assert.deepEqual([await cutAt(text.length - 1000), await cutAt(text.length - 50)], [['warn'], ['info']]);
});

test('a type check in a build that is deployed from the base branch is a note', async () => {
  const after = (command) =>
    severitiesOf('change-safety/validation-after-merge', {
      '.github/workflows/site.yml': workflow('{ push: { branches: [main] } }', [command]),
      'tsconfig.json': '{}',
      'src/main.ts': 'export const one = 1;\n',
    });
  assert.deepEqual(
    [await after('npx tsc --noEmit'), await after('npx tsc --noEmit && npx vite build')],
    [['warn'], ['info']],
  );
});

test('the empty stub that an app is generated with is no unrun test', async () => {
  const stub = (body) =>
    severitiesOf('fast-feedback/unrun-tests', {
      'ios/RunnerTests/RunnerTests.swift': `class RunnerTests: XCTestCase {\n  func testExample() {\n    ${body}\n  }\n}\n`,
    });
  assert.deepEqual([await stub('XCTAssertTrue(ready)'), await stub('// Add tests here.')], [['info'], []]);
});

test.run();
