import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createFolder, createRepository, git, writeFiles } from '../support/repository.js';
import { STALE } from '../support/samples.js';
import { attempt, execute, projectClone } from './support.js';

test('the real pre-commit program installs the hook, which stops only a commit that brings a finding', () => {
  const source = projectClone();
  const hooks = {
    repos: [
      {
        repo: source,
        rev: git(source, 'rev-parse', 'HEAD'),
        hooks: [{ id: 'fluency-lint', language_version: 'system' }],
      },
    ],
  };
  const root = createRepository({ ...STALE, '.pre-commit-config.yaml': JSON.stringify(hooks) });
  const env = { PRE_COMMIT_HOME: createFolder() };
  const commitAll = () =>
    attempt(root, ['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-am', 'Change'], env);
  execute(root, ['pre-commit', 'install'], env);

  writeFiles(root, { 'src/tax.js': 'export const tax = () => 0;\n' });
  const harmless = commitAll();
  assert.is(harmless.status, 0, harmless.output);
  assert.match(harmless.output, /fluency-lint\.+Passed/);

  git(root, 'mv', 'src/tax.js', 'src/vat.js');
  const breaking = commitAll();
  assert.is(breaking.status, 1);
  assert.match(breaking.output, 'AGENTS.md:8');
});

test.run();
